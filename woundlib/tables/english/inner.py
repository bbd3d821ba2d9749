"""Rows that lead on: to dice within the row, or to another table by its title."""

import re

from woundlib.core.compat import Sequence, Values
from woundlib.core.ranges import Coverage
from woundlib.tables.common.memory import remembered
from woundlib.tables.common.notation import dice_or_none
from woundlib.tables.common.ranges import DIGITS, read_range
from woundlib.tables.english.clauses import Sentence, words_in

_LEADS_ON = words_in("roll rolls reroll see consult go")
_DASHES = ("-", "–", "—")
_BETWEEN_ROWS = ("on", "a", "an", "and", "or", "|", "/") + _DASHES
_FIRST_FACE = re.compile("[ (]1[^0-9d]")
_MOST_SIDES = 100


def inner_table(text: str) -> tuple[str, Values | None]:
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
            rows, end = _rows(raw, at + 1, dice.lowest(), dice.highest())
            if len(rows) > 1 and not Coverage([(r["low"], r["high"]) for r in rows], dice).gaps:
                start = at - 1 if at and raw[at - 1].lower().lstrip("(") == "roll" else at
                start -= 2 * (raw[max(0, at - 2)].lower() == "roll" and raw[at - 1] == "a")
                effect = {"kind": "table", "dice": repr(dice), "rows": rows}
                return " ".join(raw[:start] + raw[end:]), effect | {
                    "words": " ".join(raw[start:end])
                }
    return text, None


def _rows(raw: list[str], start: int, lowest: int, highest: int) -> tuple[list[Values], int]:
    """Rows whose ranges follow one another from `lowest`, and the index after the last."""
    marks: list[tuple[int, int, int]] = []
    for at in range(start, len(raw)):
        if lowest > highest or (not marks and at > start + 8):
            break
        word = raw[at].lstrip("(")
        faces = word[:1] in DIGITS and read_range(word.rstrip(",="))
        is_marked = word[-1:] in ":)=" or raw[at - 1][-1] in ".,;:|/" or raw[at - 1] in ("a", "on")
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
        while words and words[-1].lower() in _BETWEEN_ROWS:
            words.pop()
        rows.append({"low": low, "high": high, "text": " ".join(words).strip(".,;:=) ")})
    return (rows if all(row["text"] for row in rows) else []), end


def table_named(sentence: Sentence, titles: Sequence[str]) -> Values | None:
    """`Roll on the Grave wounds table`, or a row that is only a title. The longest title wins."""
    leads_on = _LEADS_ON & sentence.has
    if not leads_on and not 0 < len(sentence.words) < 6:
        return None
    said = _key(sentence.words)
    named = []
    for title in titles:
        key: str = _title_key(title)
        if key.strip() and (key in said if leads_on else key == said):
            named.append((len(key), title))
    return {"kind": "table", "table": max(named)[1], "words": sentence.quote()} if named else None


@remembered
def _title_key(title: str) -> str:
    return _key(Sentence(title.split()).words)


def _key(words: list[str]) -> str:
    """Words to compare, so that `the minor injury chart` finds `Minor Injuries`."""
    text = " " + " ".join(words) + " "
    for spare in (" the ", " table ", " chart ", " sub-table "):
        text = text.replace(spare, " ")
    return text.replace("ies ", "y ").replace("s ", " ")
