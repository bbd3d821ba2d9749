"""A row's words, cut into sentences that can be searched for amounts and lengths of time."""

from woundlib.core.compat import Any, Values
from woundlib.tables.common.letters import is_ascii
from woundlib.tables.common.notation import SIGNS, dice_at, dice_or_none

# MicroPython strips bytes and not letters, so no `strip` in this package is given any but ASCII.
_PUNCTUATION = ".,;:!?()[]\"'*"
_FANCY = tuple(zip("‘’“”−–—", "''\"\"---"))
_CLAUSE_ENDS = ",;:)"
_JOINERS = ("and", "then", "-", "but", "so", "&")
_SHORT_FORMS = (" v.", " vs.", "e.g.", "i.e.", " ft.", " max.", " min.", "...")


def words_in(text: str) -> set[str]:
    """The words of a text, as a set."""
    return set(text.split())


_NUMBERS = {
    word: value
    for value, word in enumerate(
        [
            "one",
            "two",
            "three",
            "four",
            "five",
            "six",
            "seven",
            "eight",
            "nine",
            "ten",
            "eleven",
            "twelve",
        ],
        1,
    )
} | {"a": 1, "an": 1, "fourteen": 14, "fifteen": 15, "twenty": 20, "thirty": 30}
_UNITS = {
    word + ending: unit
    for unit, words in (
        ("rounds", "round rnd rd"),
        ("turns", "turn"),
        ("minutes", "minute min"),
        ("hours", "hour hr"),
        ("days", "day"),
        ("weeks", "week wk"),
        ("months", "month"),
    )
    for word in words.split()
    for ending in ("", "s", "(s")
}
_BEFORE_A_LENGTH = words_in("the next another about roughly just only")
_WITHIN_A_LENGTH = words_in("full more further combat melee game whole")


class Sentence:
    """`raw` has its words as written, and `words` the same in lower case with no punctuation.

    `has` is the set of them. It goes on the right of `&`, which is the side that MicroPython walks.
    """

    def __init__(self, raw: list[str], words: list[str] | None = None) -> None:
        text = " ".join(raw).lower()
        if not is_ascii(text):
            for fancy, ordinary in _FANCY:
                text = text.replace(fancy, ordinary)
        self.raw = raw
        self.words = words or [word.strip(_PUNCTUATION) for word in text.split()]
        self.has = set(self.words)
        self.has_signs = "-" in text or "+" in text or ":" in text

    def part(self, start: int, end: int | None = None) -> "Sentence":
        return Sentence(self.raw[start:end], self.words[start:end])

    def word(self, at: int) -> str:
        return self.words[at] if 0 <= at < len(self.words) else ""

    def find(self, wanted: Any, start: int = 0, end: int | None = None) -> int:
        """Where the first of some words is, or -1."""
        for at, word in enumerate(self.words[start:end]):
            if word in wanted:
                return start + at
        return -1

    def quote(self, start: int = 0, end: int | None = None) -> str:
        return " ".join(self.raw[start:end]).strip(".,;:() ")

    def breaks_before(self, at: int) -> bool:
        """Whether punctuation or a word such as `and` comes between a word and the one before."""
        if at <= 0 or at >= len(self.raw):
            return True
        joined = self.words[at] in _JOINERS or self.words[at - 1] in _JOINERS
        return joined or self.raw[at - 1][-1:] in _CLAUSE_ENDS or self.raw[at][:1] == "("

    def clause(self, at: int) -> tuple[int, int]:
        """Where the clause around a word starts and ends."""
        start, end = at, at + 1
        while not self.breaks_before(start) and at - start < 20:
            start -= 1
        while not self.breaks_before(end) and end - at < 20:
            end += 1
        return start, end

    def amount(self, at: int) -> tuple[Any, int]:
        """The number or dice at a word, or None, and the index after it."""
        word = self.word(at)
        if word in _NUMBERS:
            return _NUMBERS[word], at + 1
        if word.endswith("hp") and word[:-2].isdigit():
            return Sentence([word[:-2]]).amount(0)[0], at + 1
        if not word or word[0] in "+-":
            return None, at
        if word.startswith("1-") and word[2:].isdigit():
            # The oldest books write a d4 as 1-4.
            dice = dice_or_none("d" + word[2:])
            return (dice and repr(dice)), at + 1
        dice, end = dice_at(self.words, at)
        if dice and dice.terms:
            return repr(dice), end
        return (dice.modifier, end) if dice and dice.modifier > 0 and word.isdigit() else (None, at)

    def length(self, at: int) -> tuple[Values, int]:
        """The `after` and `unit` at a word, or nothing, and the index after them."""
        start = at
        while self.word(at) in _BEFORE_A_LENGTH and at < start + 3:
            at += 1
        after, end = self.amount(at)
        if after is None and self.word(at - 1) in ("the", "next") and self.word(at)[-1:] != "s":
            after, end = 1, at
        end += self.word(end) in _WITHIN_A_LENGTH
        unit = _UNITS.get(self.word(end))
        if after is None or not unit or self.word(end + 1) in ("per", "x"):
            return {}, start
        return {"after": after, "unit": unit}, end + 1

    def length_before(self, end: int) -> tuple[Values, int]:
        """The length that ends just before a word, and where it starts."""
        for start in range(max(0, end - 5), end - 1):
            length, after = self.length(start)
            if after == end and length and self.word(start - 1) not in SIGNS:
                return length, start
        return {}, end


def sentences_of(text: str) -> list[Sentence]:
    """A text's sentences."""
    for mark in ".!?;":
        text = text.replace(mark + " ", mark + "\n")
    lines: list[str] = []
    for line in text.split("\n"):
        if lines and lines[-1][-5:].lower().endswith(_SHORT_FORMS):
            lines[-1] += " " + line
        else:
            lines.append(line)
    return [Sentence(line.split()) for line in lines if line.strip()]
