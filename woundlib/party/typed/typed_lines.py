"""Finds the numbers in a line about somebody, as people type it: `Brin, 16 hp, CON 12`."""

from woundlib.core.compat import Any, Sequence, Values
from woundlib.core.errors import InputError
from woundlib.core.fields import REQUIRED, Field, Number, Option
from woundlib.core.text import as_key, normalised, quoted
from woundlib.party.state.initiative import is_decimal

COMMA = ","
_SEPARATORS = ",;()[]|\t，、（）"
_SPACERS = ":=@\u00a0\u202f\u3000："
_DIGITS = "0123456789"
_LONGEST_LABEL = 4
# What people write for a field, besides its name and its label.
_SHORT = {
    "max_hp": ("hit_points", "hitpoints", "hits", "health", "hps", "maxhp", "hp_max"),
    "hp": ("current_hp", "hp_now"),
    "level": ("lvl", "lv"),
    "hit_dice": ("hd", "level", "lvl"),
    "base_fort": ("fort", "fortitude", "base_fort_save"),
    "initiative": ("init", "ini"),
    "con": ("constitution",),
    "str": ("strength",),
    "dex": ("dexterity",),
    "int": ("intelligence",),
    "wis": ("wisdom",),
    "cha": ("charisma",),
}


def labels_of(fields: Sequence[Field]) -> dict[str, str]:
    """Each field's name, by every key that may stand for it. A bare `HP` is the maximum."""
    labels = {short: field.name for field in fields for short in _SHORT.get(field.name, ())}
    labels |= {as_key(field.label): field.name for field in fields}
    return labels | {field.name: field.name for field in fields} | {"hp": "max_hp"}


def is_amount(word: str) -> bool:
    """Whether a word is a number or dice: `4`, `+2`, `d8`, `2d6+1`, `9/16`, `14.5`."""
    text = normalised(word)
    is_whole = not text.strip(_DIGITS + "d+-/") and bool([c for c in text if c in _DIGITS])
    return is_whole or is_decimal(text)


def without_workings(line: str, *, dice: bool) -> str:
    """A line without the brackets in which a stat block says a number twice.

    Those are `CON 14 (+2)` and `Initiative +2 (12)`, and with `dice`, `19 hp (3d8 + 6)` too.
    Of `3d8+6 (19)`, the number is kept.
    """
    first, *pieces = line.split("(")
    kept = [first]
    for piece in pieces:
        inside, closed, after = piece.partition(")")
        words = [normalised(word) for word in kept[-1].replace(":", " ").split()]
        while words and words[-1] in ("hp", "hit", "points"):
            words.pop()
        aside, number = normalised("".join(inside.split())), "".join(words[-1:])
        if closed and is_amount(aside) and is_amount(number) and words[-2:-1] != ["x"]:
            if dice and "d" in number and "d" not in aside and kept[-1].rstrip()[-1] in _DIGITS:
                kept[-1] = f"{kept[-1].rstrip()[: -len(number)]}{aside} {after}"
                continue
            if (
                "+" in (aside[0], number[0])
                or "-" in (aside[0], number[0])
                or (dice and "d" in aside)
            ):
                kept[-1] += " " + after
                continue
        kept.append(piece)
    return "(".join(kept)


def words_of(line: str, labels: Values) -> list[str]:
    """The words, with `COMMA` for any separator, `4hp` as two words and `2d6 + 1` as one."""
    for mark in _SEPARATORS:
        line = line.replace(mark, " , ")
    for mark in _SPACERS:
        line = line.replace(mark, " ")
    words: list[str] = []
    for word in line.strip().rstrip(".").split():
        for part in _unglued(word, labels):
            if words and is_amount(words[-1] + part) and "+" in (words[-1][-1], part):
                words[-1] += part
            else:
                words.append(part)
    return words


def _unglued(word: str, labels: Values) -> list[str]:
    letters = word.lstrip(_DIGITS + "dD+-/")
    if letters.lower().rstrip(".") in labels and is_amount(word[: -len(letters)]):
        return [word[: -len(letters)], letters]
    for at in range(2, len(word)):
        if word[at] in _DIGITS + "+" and word[:at].lower() in labels and is_amount(word[at:]):
            return [word[:at], word[at:]]
    return [word]


def take_labelled(words: list[str], labels: Values) -> tuple[Values, list[str]]:
    """The values that have a label beside them, and the words left, with commas in their place."""
    items = _with_labels(words, labels)
    values: Values = {}
    left: list[str] = []
    # From the end, which settles `15 con 14` as well as `16 hp 12 con`.
    while items:
        pair = _pair_at_end(items, left[-1] if left else COMMA)
        if pair is None:
            left.append(items.pop()[0])
            continue
        (label, name), amount = pair
        if name in values:
            raise InputError(f"{quoted(label)} is given twice.")
        values[name] = amount
        left.append(COMMA)
        del items[-2:]
    left.reverse()
    return values, left


def _pair_at_end(items: list[tuple[str, str]], following: str) -> tuple[Any, str] | None:
    """The label and the amount that the last two items are, if they are."""
    before, first, last = ([("", "")] * 2 + items)[-3:]
    if last[1] and is_amount(first[0]):
        return last, first[0]
    # In `4 hp 13 AC`, the 13 is not the HP.
    is_taken = is_amount(before[0]) and following.lower() not in (COMMA, "each")
    return (first, last[0]) if first[1] and is_amount(last[0]) and not is_taken else None


def _with_labels(words: list[str], labels: Values) -> list[tuple[str, str]]:
    """Each word or label, with the name of the field that it is a label for."""
    keys = [as_key(word.rstrip(".")) for word in words]
    items, at = [], 0
    while at < len(words):
        size = min(_LONGEST_LABEL, len(words) - at)
        while size > 1 and "_".join(keys[at : at + size]) not in labels:
            size -= 1
        name = labels.get("_".join(keys[at : at + size]), "")
        # The first word is somebody's name, even if that is Dex.
        is_name = at == 0 and size == 1 and keys[0] != "hp"
        items.append((" ".join(words[at : at + size]), "" if is_name else name))
        at += size
    return items


def phrases(words: Sequence[str]) -> list[list[str]]:
    """The words between commas."""
    found: list[list[str]] = [[]]
    for word in words:
        if word == COMMA:
            found.append([])
        else:
            found[-1].append(word)
    return [phrase for phrase in found if phrase]


def with_hp_split(values: Values) -> Values:
    """`9/16` for the maximum is HP and the maximum."""
    now, slash, most = str(values.get("max_hp", "")).partition("/")
    return values | {"hp": now.strip(), "max_hp": most.strip()} if slash else values


def with_needed(values: Values, fields: Sequence[Field], said: str) -> Values:
    """`fort 2` is the base save, which must be given, unless that is given too or it is a total."""
    for field in fields:
        if (
            field.default is REQUIRED
            and field.name not in values
            and "total" not in normalised(said)
        ):
            for short in [it for it in _SHORT.get(field.name, ()) if it in values][:1]:
                values = {field.name if name == short else name: it for name, it in values.items()}
    return values


def numeric(fields: Sequence[Any]) -> list[Field]:
    """The fields that a number in a line can stand for."""
    return [
        field
        for field in fields
        if isinstance(field, Number)
        or (isinstance(field, Option) and {type(it) for it in field.options} == {int})
    ]
