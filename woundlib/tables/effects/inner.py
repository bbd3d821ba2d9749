"""Rows that lead on: to dice within the row, or to another table by its title."""

import re

from woundlib.core.compat import Sequence, Values
from woundlib.core.ranges import Coverage
from woundlib.tables.common.notation import dice_or_none
from woundlib.tables.common.ranges import DIGITS, read_range
from woundlib.tables.effects.language import PUNCTUATION, Language
from woundlib.tables.effects.sentences import Sentence

_DASHES = ("-", "–", "—")
_BETWEEN_ROWS = ("|", "/") + _DASHES
_FIRST_FACE = re.compile("[ (]1[^0-9d]")
_MOST_SIDES = 100
_MOST_KEYS_IN_TITLES = 8


def inner_table(text: str, language: Language) -> tuple[str, Values | None]:
    """A text without its `Roll 1d6. 1-3: wrist, 4-6: ankle.`, and that as an effect."""
    if not _FIRST_FACE.search(text):
        return text, None
    raw = text.split(" ")
    for at, word in enumerate(raw):
        dice = (
            word[-1:] in DIGITS + ":.,)"
            and "d" in word.lower()
            and dice_or_none(word.strip("():.,").lower())
        )
        if dice and dice.is_sum() and 0 < dice.lowest() < dice.highest() <= _MOST_SIDES:
            rows, end = _rows(raw, at + 1, dice.lowest(), dice.highest(), language)
            if len(rows) > 1 and not Coverage([(r["low"], r["high"]) for r in rows], dice).gaps:
                start = at
                while start and raw[start - 1].lower().lstrip("(") in language.words("ROLLING"):
                    start -= 1
                effect = {"kind": "table", "dice": repr(dice), "rows": rows}
                return " ".join(raw[:start] + raw[end:]), effect | {
                    "words": " ".join(raw[start:end])
                }
    return text, None


def _rows(
    raw: list[str], start: int, lowest: int, highest: int, language: Language
) -> tuple[list[Values], int]:
    """Rows whose ranges follow one another from `lowest`, and the index after the last."""
    marks: list[tuple[int, int, int]] = []
    between = language.words("BETWEEN_ROWS")
    for at in range(start, len(raw)):
        if lowest > highest or (not marks and at > start + 8):
            break
        word = raw[at].lstrip("(")
        faces = word[:1] in DIGITS and read_range(word.rstrip(",="))
        is_marked = word[-1:] in ":)=." or raw[at - 1][-1] in ".,;:|/" or raw[at - 1] in between
        if faces and faces[0] == lowest and (is_marked or faces[0] != faces[1]):
            marks.append((at, lowest, min(faces[1] or highest, highest)))
            lowest = marks[-1][2] + 1
    if not marks:
        return [], start
    end = marks[-1][0] + 2
    while end < len(raw) and raw[end - 1][-1] not in ".!)":
        end += 1
    rows = []
    for (at, low, high), after in zip(marks, [mark[0] for mark in marks[1:]] + [end]):
        words = raw[at + 1 : after]
        words = words[1:] if words and words[0] in _DASHES else words
        while words and (words[-1] in _BETWEEN_ROWS or words[-1].lower() in between):
            words.pop()
        rows.append({"low": low, "high": high, "text": " ".join(words).strip(".,;:=) ")})
    return (rows if all(row["text"] for row in rows) else []), end


def tables_named(sentence: Sentence, titles: Sequence[str]) -> list[Values]:
    """`Roll on the Grave wounds table`, or a sentence that is only titles."""
    language, keys = sentence.language, sentence.keys
    leads_on = language.words("LEADS_ON") & set(keys)
    if not leads_on and len(keys) > _MOST_KEYS_IN_TITLES:
        return []
    said, named = _stems(sentence), []
    # The longest first, so that `Old scars` is not taken for `Scars`.
    for _, title in sorted([(-len(title), title) for title in titles]):
        if title not in language.titles:
            language.titles[title] = _stems(Sentence(title, language))
        stems = language.titles[title]
        if stems.strip() and stems in said:
            said = said.replace(stems, " ")
            named.append(title)
    if not set(said.split()) <= language.words("JOINER"):
        named = named[:1] if leads_on else []
    words = sentence.quote(0, len(keys) - 1)
    return [{"kind": "table", "table": title, "words": words} for title in named]


def _stems(sentence: Sentence) -> str:
    """Words to compare, so that `the minor injury chart` finds `Minor Injuries`."""
    language, stems = sentence.language, []
    spare = language.words("UNTITLED")
    # A number's key does not tell `Wounds 2` from `Wounds 3`.
    keys = [
        sentence.quote(at, at + 1) if it[0] == "<" else it for at, it in enumerate(sentence.keys)
    ]
    for key in [key for key in keys if key not in spare and key not in PUNCTUATION]:
        cuts = [cut for cut in (3, 2, 1) if key[-cut:] in language.words("PLURAL_ENDING")]
        stems.append(key[: -cuts[0]] if cuts and len(key) > 3 else key)
    return " " + " ".join(stems) + " "
