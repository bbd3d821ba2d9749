"""A language's phrases, and finding them in a sentence.

A phrase is a line, `meaning: steps`. At each word the first phrase that fits is taken, and the
search goes on after it. So `nothing` above another phrase makes an exception to it.

| Step | Fits |
|---|---|
| `a|b|NAME` | One of these words, or of a named list |
| `a?`, `a*` | That word or none; any number of them |
| `...` | A few words of the same clause |
| `>a`, `!a`, `$` | Nothing, if that word is next; if it is not; if the clause ends |
| `^`, `^^`, `@` | First only: a clause begins; a sentence does; it is said of the victim |
| `<length>`, `<amount>`, `<score>`, `<state>` | A value for the effect |
| `<minus>`, `<plus>`, `<minus_dice>`, `<odds>`, `<each>` | `-2`, `+2`, `-1d4`, `50%`, `a round` |
"""

from woundlib.core.compat import Any, Callable, Values

END = "."
PUNCTUATION = (",", ":", "-", "(", ")", END)
_SLOTS = ("length", "amount", "score", "state", "minus", "plus", "minus_dice")
_LONGEST_GAP = 8
_MOST_MARKS = 60


class Mark:
    """A phrase that was found. `caught` has the place of each of its values."""

    def __init__(self, phrase: "_Phrase", start: int, end: int, caught: dict[str, int]) -> None:
        self.meaning, self.given, self.opens = phrase.meaning, phrase.given, phrase.opens
        self.start, self.end, self.caught = start, end, caught


class _Phrase:
    def __init__(self, line: str, step_of: Callable[[str], Any]) -> None:
        head, _, body = line.partition(": ")
        self.meaning, *self.given = head.split()
        written = body.split()
        self.opens = written.pop(0) if written[0] in ("^", "^^", "@") else ""
        self.steps = [step_of(step) for step in written]
        # What the second word must be, if anything. That rules most phrases out at once.
        is_fixed = self.steps[1:] and self.steps[1][1] in ("", ">")
        self.second = self.steps[1][0] if is_fixed else None


class Language:
    """`words` gives a named list as a set, and `values` what each word of a kind stands for."""

    def __init__(self, words: dict[str, str], values: dict[str, str], phrases: str) -> None:
        self._lists = words
        self._sets: dict[str, set[str]] = {}
        self.values = {kind: _values(text) for kind, text in values.items()}
        self.breaks = self._sets["BREAK"] = self.words("JOINER") | set(PUNCTUATION)
        self._sets["<length>"] = {"<length>", "<each>"}
        for kind in ("amount", "score", "state"):
            self._sets[f"<{kind}>"] = set(self.values[kind]) | {f"<{kind}>"}
        # Each table's title that has been looked for, in the form that is compared.
        self.titles: dict[str, str] = {}
        self._starting: dict[str, list[_Phrase]] = {}
        for phrase in [_Phrase(line, self._step) for line in phrases.split("\n") if line]:
            for word in phrase.steps[0][0]:
                self._starting.setdefault(word, []).append(phrase)

    def words(self, names: str) -> set[str]:
        """The words of `a|b|NAME`."""
        if names not in self._sets:
            found: set[str] = set()
            for name in self._lists[names].split() if names in self._lists else names.split("|"):
                if name in self._lists or name in self._sets:
                    found |= self.words(name)
                else:
                    found.add(name)
            self._sets[names] = found
        return self._sets[names]

    def marks(self, keys: list[str]) -> list[Mark]:
        """The phrases in a sentence's keys, in order."""
        found: list[Mark] = []
        starting, end = self._starting, 0
        for at in [at for at, key in enumerate(keys) if key in starting]:
            for phrase in starting[keys[at]] if at >= end else ():
                if phrase.second and keys[at + 1] not in phrase.second:
                    continue
                if phrase.opens in ("^", "^^"):
                    before = self.breaks if phrase.opens == "^" else (END, ":")
                    if keys[at - 1] not in before:
                        continue
                caught: dict[str, int] = {}
                reached = _follow(phrase.steps, 0, keys, at, caught)
                if reached > 0:
                    found.append(Mark(phrase, at, reached, caught))
                    end = reached
                    break
        return found[:_MOST_MARKS]

    def _step(self, step: str) -> tuple[set[str], str, str]:
        """The words of a step, how they are used, and the slot that it fills."""
        if step == "...":
            return self.words("STOP|" + "|".join(PUNCTUATION)), step, ""
        if step == "$":
            return self.breaks, ">", ""
        if step[0] in ">!":
            return self.words(step[1:]), step[0], ""
        if step[-1] in "?*":
            return self.words(step[:-1]), step[-1], ""
        slot = step.partition("|")[0][1:-1]
        slot = slot if step[0] == "<" and slot in _SLOTS else ""
        return self.words(step), "", slot if slot in ("", "length", "score", "state") else "amount"


def _values(text: str) -> Values:
    values: Values = {}
    for entry in text.split():
        first, _, rest = entry.partition("=")
        if rest.isdigit():
            values[first] = int(rest)
        else:
            values.update(dict.fromkeys((rest or first).split(","), first))
    return values


def _follow(steps: list[Any], first: int, keys: list[str], at: int, caught: dict[str, int]) -> int:
    """Where some steps end if they fit from a word on, and otherwise 0."""
    for index in range(first, len(steps)):
        words, how, slot = steps[index]
        fits = keys[at] in words
        if not how:
            if not fits:
                return 0
            caught[slot] = at
            at += 1
        elif how in ">!":
            if fits != (how == ">"):
                return 0
        elif fits != (how == "..."):
            for start in _places_after(words, how, keys, at):
                end = _follow(steps, index + 1, keys, start, caught)
                if end:
                    return end
            return 0
    return at


def _places_after(words: set[str], how: str, keys: list[str], at: int) -> range:
    """Where the next step may be, after the shortest gap or the longest run first."""
    last, most = at, at + (1 if how == "?" else _LONGEST_GAP)
    while last < most and (keys[last] in words) != (how == "..."):
        last += 1
    return range(at, last + 1) if how == "..." else range(last, at - 1, -1)
