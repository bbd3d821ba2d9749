"""What is amiss with a table's ranges, and the change that would mend each thing."""

from woundlib.core.compat import Any, Values, unshared
from woundlib.core.dice import Dice, parse_dice
from woundlib.core.ranges import Coverage, band, closed, first_at_least
from woundlib.tables.common.notation import fits, guess_dice


def in_order(rows: list[Values]) -> list[Values]:
    """Rows by range. Those that tie keep their order, which MicroPython's sort would not."""
    return [rows[at] for _, _, at in _spans(rows)]


def _spans(rows: list[Values]) -> list[tuple[int, int, int]]:
    return sorted([closed(faces_of(row)) + (at,) for at, row in enumerate(rows)])


def faces_of(row: Values) -> tuple[Any, Any]:
    """A row's range. A checked document leaves an open end out."""
    return row.get("low"), row.get("high")


def warning(kind: str, text: str, mend: Values | None = None) -> Values:
    """A warning. Its `mend` has a `label`, and is for `mended`."""
    return {"kind": kind, "text": text, "mend": mend}


def warnings(table: Values) -> list[Values]:
    """A warning for each `overlap` and `gap`, and one for the rows that are `unreached`.

    Each mend is for the table as it stands, so ask again after making one.
    """
    rows = table["rows"]
    if not rows:
        return []
    dice = parse_dice(table["dice"]) if table.get("dice") else None
    cover = Coverage([faces_of(row) for row in rows], dice)
    spans = _spans(rows)
    lows = [low for low, _, _ in spans]
    found = [_overlap(rows, spans, lows, faces) for faces in cover.overlaps]
    found += [_gap(rows, spans, lows, faces) for faces in cover.gaps]
    if dice and cover.unreached:
        found.append(_unreached(rows, cover.unreached, dice))
    return found


def mended(table: Values, mend: Values) -> Values:
    """A copy of a table with a warning's mend made."""
    table = dict(unshared(table))
    if "dice" in mend:
        table["dice"] = mend["dice"]
    if "row" in mend:
        table["rows"][mend["row"]].update({"low": mend["low"], "high": mend["high"]})
    gone = set(mend.get("remove", ()))
    table["rows"] = in_order([row for at, row in enumerate(table["rows"]) if at not in gone])
    table["warnings"] = warnings(table)
    return table


def _moved(rows: list[Values], at: int, low: int | None, high: int | None) -> Values:
    label = f"Make row {band(*faces_of(rows[at]))} into {band(low, high)}"
    return {"label": label, "row": at, "low": low, "high": high}


def _gap(rows: list[Values], spans: list[Any], lows: list[int], faces: Any) -> Values:
    above = first_at_least(lows, faces[0])
    at = spans[max(0, above - 1)][2]
    low, high = faces_of(rows[at])
    mend = _moved(rows, at, low, faces[1]) if above else _moved(rows, at, faces[0], high)
    return warning("gap", f"No row has {band(*faces)}.", mend)


def _overlap(rows: list[Values], spans: list[Any], lows: list[int], faces: Any) -> Values:
    # The overlap begins where a row does, inside the farthest-reaching of those before it.
    place = first_at_least(lows, closed(faces)[0])
    if place + 1 < len(spans) and lows[place + 1] == lows[place]:
        place += 1
    first = place - 1
    while spans[first][1] < lows[place]:
        first -= 1
    (low, high, earlier), (later_low, later_high, later) = spans[first], spans[place]
    if later_high > high:
        mend = _moved(rows, later, high + 1, rows[later].get("high"))
    elif low < later_low:
        mend = _moved(rows, earlier, rows[earlier].get("low"), later_low - 1)
    else:
        mend = {"label": f"Remove the second row {band(*faces_of(rows[later]))}", "remove": [later]}
    return warning("overlap", f"More than one row has {band(*faces)}.", mend)


def _unreached(rows: list[Values], places: list[int], dice: Dice) -> Values:
    named = ", ".join([band(*faces_of(rows[at])) for at in places[:10]])
    text = f"{dice} cannot roll {named}{' and more' if places[10:] else ''} without a modifier."
    better = guess_dice(in_order(rows))
    if better and better != dice and fits(better, in_order(rows)):
        return warning("unreached", text, {"label": f"Roll {better}", "dice": repr(better)})
    if len(places) == len(rows):
        return warning("unreached", text, {"label": "Look the row up", "dice": None})
    return warning("unreached", text, {"label": "Remove those rows", "remove": places})
