"""Keeps the numbers and names that a row's words quote in step with the rules."""

from woundlib.core.compat import Any, Sequence
from woundlib.core.table import mid_sentence
from woundlib.core.text import MINUS, capital

_DIGITS = "0123456789"
_LETTERS = _DIGITS + "%abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
_SIGNS = "+-–" + MINUS
# A shorter word, such as "a" or "half", is as likely to be about something else.
_TELLING_LENGTH = 5


class _Wording:
    """A text in `pieces`. `words` are those that are not spaces, each in a form for comparing."""

    def __init__(self, text: str) -> None:
        self.pieces = _pieces(text)
        self.places = [at for at, piece in enumerate(self.pieces) if piece.strip()]
        self.words = [_compared(self.pieces[at]) for at in self.places]

    def find(self, phrase: list[str]) -> list[int]:
        size = len(phrase)
        return [
            at
            for at, word in enumerate(self.words)
            if word == phrase[0] and self.words[at : at + size] == phrase
        ]

    def word(self, at: int) -> str:
        """A word without any plural ending, or "" past either end."""
        return self.words[at].rstrip("s") if 0 <= at < len(self.words) else ""

    def text(self, start: int, end: int) -> str:
        return "".join(self.pieces[self.places[start] : self.places[end - 1] + 1])

    def replace(self, start: int, end: int, text: str) -> None:
        first, last = self.places[start], self.places[end - 1]
        self.pieces[first : last + 1] = [text] + [""] * (last - first)


def _pieces(text: str) -> list[str]:
    """Words and single marks. `−2` and `d4+1` are words, and `1-2` is not."""
    pieces: list[str] = []
    letters, in_word = list(text), False
    for letter, following in zip(letters, letters[1:] + [" "]):
        is_sign = letter in _SIGNS and following in _DIGITS and (letter == "+" or not in_word)
        belongs = is_sign or letter in _LETTERS
        if belongs and in_word:
            pieces[-1] += letter
        else:
            pieces.append(letter)
        in_word = belongs
    return pieces


def _compared(piece: str) -> str:
    word = piece.lower() if piece[0] in _LETTERS else piece.replace(MINUS, "-").replace("–", "-")
    return word[1:] if word.startswith("1d") else word


def _changes(old: _Wording, new: _Wording) -> list[tuple[int, int, int, int]]:
    """Where each run of differing words starts and ends in both. MicroPython has no `difflib`."""
    ours, theirs = old.words, new.words
    if ours == theirs:
        return []
    alike = [[0] * (len(theirs) + 1) for _ in range(len(ours) + 1)]
    for i in range(len(ours) - 1, -1, -1):
        for j in range(len(theirs) - 1, -1, -1):
            is_same = ours[i] == theirs[j]
            alike[i][j] = (
                alike[i + 1][j + 1] + 1 if is_same else max(alike[i + 1][j], alike[i][j + 1])
            )
    found, i, j, start, begin = [], 0, 0, 0, 0
    while i <= len(ours):
        if ours[i : i + 1] == theirs[j : j + 1]:
            if i > start and j > begin:
                found.append((start, i, begin, j))
            start, begin = i, j = i + 1, j + 1
        elif j == len(theirs) or (i < len(ours) and alike[i + 1][j] >= alike[i][j + 1]):
            i += 1
        else:
            j += 1
    return found


def _likeness(text: _Wording, at: int, source: _Wording, start: int, size: int) -> int:
    """How surely a phrase in the text means what it does in the source. 0 is not at all."""
    before = text.word(at - 1) == source.word(start - 1)
    following = text.word(at + size)
    after = following == source.word(start + size)
    is_unit = following[:1].isalpha()
    phrase = "".join(text.words[at : at + size])
    has_digit = phrase != "".join([letter for letter in phrase if letter not in _DIGITS])
    is_telling = not phrase.isdigit() and (has_digit or len(phrase) >= _TELLING_LENGTH)
    is_labelled = before and (text.word(at - 1) == "dc" or not is_unit)
    if not (is_telling or is_labelled or (after and is_unit)):
        return 0
    return (
        1 + before + after + (after and text.word(at + size + 1) == source.word(start + size + 1))
    )


def requoted(
    words: str, old: Sequence[str], new: Sequence[str], *, unless_new: bool = False
) -> str:
    """A group's words, with each number that they quote from the `old` parts of a row made `new`.

    The part that they stand for is first. With `unless_new`, a number that they give already in
    its new form is left alone, since the old form is then about something else.
    """
    text, sources = _Wording(words), [_Wording(part) for part in old]
    changed: dict[tuple[int, int], str] = {}
    phrases: list[list[str]] = []
    for part, source in enumerate(sources):
        target = _Wording(new[part])
        for start, end, first, last in _changes(source, target):
            if not (unless_new and _quotes(text, target, first, last)):
                changed[part, start] = target.text(first, last)
            phrases.append(source.words[start:end])
    # Where a row has one value twice, each mention goes with the place that it is most like.
    matches: list[Any] = [
        (-likeness, part, start, at, len(phrase))
        for phrase in phrases
        for at in text.find(phrase)
        for part, source in enumerate(sources)
        for start in source.find(phrase)
        for likeness in [_likeness(text, at, source, start, len(phrase))]
        if likeness > (1 if part else 0)
    ]
    used: list[Any] = []
    for _, part, start, at, size in sorted(matches):
        if (part, start) not in used and at not in used:
            used += [(part, start)] + list(range(at, at + size))
            if (part, start) in changed:
                text.replace(at, at + size, changed[part, start])
    return "".join(text.pieces)


def _quotes(text: _Wording, source: _Wording, start: int, end: int) -> bool:
    found = text.find(source.words[start:end])
    return any(
        _likeness(text, at, source, start, end - start) > _rival(text, at, source, start, end)
        for at in found
    )


def _rival(text: _Wording, at: int, source: _Wording, start: int, end: int) -> int:
    """How like a phrase is to any other place where the source has it."""
    others = [other for other in source.find(source.words[start:end]) if other != start]
    return max([0] + [_likeness(text, at, source, other, end - start) for other in others])


def renamed(words: str, names: Sequence[tuple[str, str]]) -> str:
    """The author's words, with the new name for each (old, new) that they mention."""
    text = _Wording(words)
    used: list[int] = []
    # The longest first, since "Torso skills" is a name and so is "Torso".
    for _, old, new in sorted([(-len(old), old, new) for old, new in names]):
        phrase = _Wording(old).words
        for at in text.find(phrase):
            if at not in used:
                used += range(at, at + len(phrase))
                is_capital = text.text(at, at + 1)[0].isupper()
                text.replace(
                    at, at + len(phrase), capital(new) if is_capital else mid_sentence(new)
                )
    return "".join(text.pieces)
