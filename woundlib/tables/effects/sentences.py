"""A row's words as sentences, in which each number, roll and length of time is one key."""

from woundlib.core.compat import Any, Values
from woundlib.tables.common.letters import is_ascii
from woundlib.tables.common.memory import remembered
from woundlib.tables.common.notation import SIGNS, dice_at, dice_or_none
from woundlib.tables.common.ranges import DIGITS
from woundlib.tables.effects.language import END, Language

_FANCY = tuple(zip("‘’“”−–—→×（）：，＋－", "''\"\"----x():,+-"))
# CPython lowers `İ` to an `i` and a dot, and MicroPython leaves it.
_FANCY += (("i\u0307", "İ"),)
_AROUND = ".,;:!?()[]\"'*"
_DASHES = ("-", "--", "->", "=>", "=", "|")
_SMALL = "abcdefghijklmnopqrstuvwxyz"
_MOST_DIGITS = 4


class Sentence:
    """`keys` are its words in lower case, and its punctuation. The last is always `END`."""

    def __init__(self, text: str, language: Language) -> None:
        self.text, self.language = text, language
        self._raw = text.split()
        self.keys: list[str] = []
        # For each key, the first and last of the words as written that it came from.
        self._places: list[tuple[int, int]] = []
        self._values: dict[int, Any] = {}
        small = text.lower()
        if not is_ascii(small):
            for fancy, ordinary in _FANCY:
                small = small.replace(fancy, ordinary)
        self._read(small.split())
        if self.keys[-2:] == [":", "<amount>"] and self._values[len(self.keys) - 1]:
            self._take_unit_from_heading()
        self.keys.append(END)
        self.marks = language.marks(self.keys)

    def _read(self, words: list[str]) -> None:
        keys, places, units = self.keys, self._places, self.language.values["unit"]
        last = -1
        for at, word in enumerate(words):
            bare = word if word.isalpha() else word.rstrip(_AROUND)
            if at <= last:
                continue
            if bare.isalpha() and bare not in units:
                # Most words go this way, which is several times as quick.
                last = at
                keys.append(bare)
                places.append((at, at))
            else:
                last = self._add_written(words, at)
            if not words[last].isalpha():
                for mark in words[last][len(words[last].rstrip(_AROUND)) :]:
                    if mark in ",:)":
                        self._add(mark, last, last)

    def _add_written(self, words: list[str], at: int) -> int:
        """Add the keys of a word as it was written, and give the place of the last word used."""
        if words[at][0] == "(":
            self._add("(", at, at)
        bare, last = words[at].replace("(s)", "s").strip(_AROUND), at
        if at + 1 < len(words) and words[at + 1][0] in SIGNS and dice_or_none(bare):
            bare, last = _sum_at(words, at, bare)
        for piece in bare.replace("/", " / ").split() if "/" in bare or not bare else (bare,):
            self._add_word(piece, at, last)
        return last

    def _add(self, key: str, first: int, last: int, value: Any = None) -> None:
        self._values[len(self.keys)] = value
        self.keys.append(key)
        self._places.append((first, last))

    def _add_word(self, word: str, first: int, last: int) -> None:
        if word in self.language.values["unit"] and self._add_length(word, last):
            return
        sign = word[0] if word[0] in "+-" else ""
        figure = word[len(sign) :].rstrip(_SMALL)
        amount = _amount(figure) if figure else None
        if amount:
            kind = "minus_dice" if sign == "-" and type(amount) is str else "minus"
            kind = {"": "amount", "+": "plus", "-": kind}[sign]
            self._add(f"<{kind}>", first, last, amount)
            # As in `2hp` and `24h`.
            if word[len(sign + figure) :]:
                self._add_word(word[len(sign + figure) :], first, last)
        elif word[0] in DIGITS and (word[-1] == "%" or "-in-" in word):
            self._add("<odds>", first, last)
        else:
            self._add("-" if word in _DASHES else "<amount>" if word == "0" else word, first, last)

    def _add_length(self, unit: str, last: int) -> bool:
        """Make one key of a unit and the count before it, if there is one."""
        keys, language = self.keys, self.language
        at = len(keys) - 1
        at -= at > 0 and keys[at] in language.words("FULL")
        if at < 0 or keys[at] not in language.words("<amount>|ONE"):
            return False
        length = {"after": self.value(at, "amount") or 1, "unit": language.values["unit"][unit]}
        is_each = keys[at] in language.words("ONCE_A") and length["unit"] == "rounds"
        while at and keys[at - 1] in language.words("ABOUT"):
            at -= 1
        first = self._places[at][0]
        del keys[at:], self._places[at:]
        self._add("<each>" if is_each else "<length>", first, last, length)
        return True

    def _take_unit_from_heading(self) -> None:
        """Make a length of the number in `Healing (days): 2d6`."""
        at, language = len(self.keys) - 1, self.language
        for unit in [key for key in self.keys[-6:] if key in language.words("UNITS")][:1]:
            self._values[at] = {"after": self._values[at], "unit": language.values["unit"][unit]}
            self.keys[at] = "<length>"

    def value(self, at: int, kind: str) -> Any:
        """What a key stands for."""
        return self.language.values.get(kind, {}).get(self.keys[at]) or self._values.get(at)

    def length(self, at: int) -> Values:
        """The `after` and `unit` at a key, if it is a length."""
        return self._values[at] if self.keys[at] in ("<length>", "<each>") else {}

    def quote(self, start: int, end: int) -> str:
        """Some keys as they were written."""
        if start >= end:
            return ""
        words = self._raw[self._places[start][0] : self._places[end - 1][1] + 1]
        return " ".join(words).strip(".,;:() ")

    def after(self, end: int) -> str:
        """All that was written after some keys."""
        return " ".join(self._raw[self._places[end - 1][1] + 1 :])

    def clause_start(self, at: int) -> int:
        """Where the clause around a key begins."""
        while self.keys[at - 1] not in self.language.breaks:
            at -= 1
        return at

    def clause_end(self, at: int) -> int:
        """Where the first break is, from a key on."""
        while self.keys[at] not in self.language.breaks:
            at += 1
        return at


def _sum_at(words: list[str], at: int, first: str) -> tuple[str, int]:
    """`1d3 + 1` as one word, and the place of its last part. `2 -1` is two things."""
    if "d" not in first or words[at][-1] in _AROUND:
        return first, at
    parts = [first] + [word.rstrip(_AROUND) for word in words[at + 1 : at + 7]]
    count = dice_at(parts, 0)[1]
    return "".join(parts[:count]), at + count - 1


@remembered
def _amount(figure: str) -> Any:
    """A number, dice in their usual spelling, or None."""
    if not figure.strip(DIGITS):
        return int(figure) if len(figure) <= _MOST_DIGITS else None
    low, _, high = figure.partition("-")
    if low and high and not (low + high).strip(DIGITS) and len(figure) <= 2 * _MOST_DIGITS:
        # The oldest books write a d4 as 1-4, and a d4+1 as 2-5.
        figure = f"d{int(high) - int(low) + 1}+{int(low) - 1}"
    dice = dice_or_none(figure)
    return repr(dice) if dice and dice.terms else None


def _unglued(line: str) -> list[str]:
    """A line, cut where a stop has lost its space, as in `Arm broken.Heals in a month`."""
    parts, start, at = [], 0, line.find(".", 2, len(line) - 2)
    while at > 0:
        if line[at - 1] in _SMALL + ")" and line[at + 1].isupper() and line[at + 2] in _SMALL:
            parts.append(line[start : at + 1])
            start = at + 1
        at = line.find(".", at + 1, len(line) - 2)
    return parts + [line[start:] if start else line]


def sentences_of(text: str, language: Language) -> list[Sentence]:
    """A text's sentences."""
    for mark in ".!?;":
        text = text.replace(mark + " ", mark + "\n")
    lines: list[str] = []
    goes_on, short_forms = False, language.words("SHORT_FORM")
    for line in [part for whole in text.split("\n") for part in _unglued(whole)]:
        lines.append(lines.pop() + " " + line if goes_on else line)
        last = line[line.rfind(" ") + 1 :].lower().lstrip("(")
        goes_on = last in short_forms or last.endswith("...")
    return [Sentence(line, language) for line in lines if line.strip()]
