"""Carries the corrections made in the editor over to a fresh reading of the pasted text."""

from woundlib.core.compat import Any, Values


def is_same_text(before: list[Values], now: list[Values]) -> bool:
    """Whether two readings are of one text that has been touched up, or is still being typed."""
    had = [row.get("text") for table in before for row in table["rows"]]
    words = set(had)
    return not had[1:] or any(row.get("text") in words for table in now for row in table["rows"])


class Corrections:
    """A three-way merge of the last reading, the corrections made to it, and a new reading.

    `tables` is the result. `overrules` is true if the new reading replaced a correction.
    """

    def __init__(self, before: list[Values], corrected: list[Values], now: list[Values]) -> None:
        self.overrules = False
        self.tables: list[Values] = self._merged(before, corrected, now)

    def _merged(self, before: Any, corrected: Any, now: Any) -> Any:
        if before == now:
            return corrected
        if corrected in (before, now):
            return now
        kinds = {type(part) for part in (before, corrected, now)}
        if kinds == {dict}:
            parts = [
                (name, self._merged(before.get(name), corrected.get(name), now.get(name)))
                for name in set(corrected) | set(now)
            ]
            return {name: part for name, part in parts if part is not None}
        if kinds == {list} and len(before) in (len(corrected), len(now)):
            return self._merged_list(before, corrected, now)
        self.overrules = True
        return now

    def _merged_list(self, before: list[Any], corrected: list[Any], now: list[Any]) -> list[Any]:
        if len(before) == len(corrected) == len(now):
            return [self._merged(*parts) for parts in zip(before, corrected, now)]
        # One side has added or removed items, and the other has changed some where they stand.
        in_place, resized = (corrected, now) if len(corrected) == len(before) else (now, corrected)
        items = list(resized)
        for old, new in zip(before, in_place):
            if old != new and old in resized:
                items[resized.index(old)] = new
            elif old != new:
                self.overrules = True
        return now if self.overrules and resized is corrected else items
