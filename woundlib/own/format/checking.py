"""Checks an own-tables document, and reports every fault with its table and row."""

from woundlib.core.compat import Any, Sequence, Values
from woundlib.core.faults import Faults
from woundlib.core.fields import Field
from woundlib.core.ranges import OPEN_END, band
from woundlib.core.text import quoted
from woundlib.own.format import procedure, schema
from woundlib.own.format.heading import CREDIT
from woundlib.own.format.keys import key_of
from woundlib.own.format.names import full_title

_ROW = schema.RANGE + schema.WORDS


def check(body: Values) -> Values:
    """Own tables as clean JSON: rows in order, and nothing that is at its default."""
    return _Checker().document(body)


def check_held(effect: Any) -> Values:
    """An effect that a wound has kept. The tables that it names need not be there any more."""
    return _Checker().held(effect)


class _Checker:
    def __init__(self) -> None:
        self._faults = Faults({}, most=100)
        self._titles: list[str] | None = None
        self._scores: set[str] = set()
        self._rows_left = schema.MOST_ROWS_IN_ALL

    def document(self, body: Values) -> Values:
        faults = self._faults
        clean = faults.fields("", CREDIT, body, procedure.PARTS + ("tables",))
        given = faults.items("The document", body.get("tables"), "tables", 1, schema.MOST_TABLES)
        tables = [
            faults.fields(f"Table {place}", schema.TABLE, table, ("rows", "warnings"))
            for place, table in enumerate(given, 1)
        ]
        self._titles = [table.get("title", "") for table in tables]
        parts = self._procedure(body, self._titles)
        for place, table in enumerate(tables):
            if table:
                self._check_title_is_distinct(table, tables[:place])
                table["rows"] = self._rows(full_title(table), given[place].get("rows"), 1)
        if len(self._scores) > schema.MOST_SCORES:
            faults.add("The document", f"it names more than {schema.MOST_SCORES} scores.")
        faults.finish()
        return clean | {"tables": tables} | {name: part for name, part in parts.items() if part}

    def held(self, given: Any) -> Values:
        effect = self._effect("", given, 1)
        if effect and effect["kind"] not in schema.WAITING:
            self._faults.add("", "this kind of effect does not wait.")
        self._faults.finish()
        return effect

    def _procedure(self, body: Values, titles: list[str]) -> Values:
        faults = self._faults
        trigger = self._part("Trigger", "trigger", procedure.TRIGGER, ("check",), body)
        is_sized = "damage" in trigger or "share" in trigger
        if procedure.is_in_use("trigger", "damage", trigger) and not is_sized:
            faults.add("Trigger", "say how big a hit must be, in damage or as a share of HP.")
        if "location" in trigger and trigger["location"] not in titles:
            faults.add("Trigger", f"there is no table named {quoted(trigger['location'])}.")
        hp = self._part("HP", "hp", procedure.HP, ("check", "aid"), body)
        listed = faults.items("Scores", body.get("scores"), "scores", 0, schema.MOST_SCORES)
        scores = [faults.fields("Scores", procedure.SCORE, score) for score in listed]
        keys = [key_of(score["name"]) for score in scores if score]
        if len(set(keys)) < len(keys):
            faults.add("Scores", "two have the same name.")
        self._scores.update(keys)
        rests = faults.fields("Rests", procedure.REST, body.get("rests", {}))
        return {"trigger": trigger, "hp": hp, "rests": rests, "scores": scores}

    def _part(
        self, place: str, key: str, fields: Sequence[Field], checks: Sequence[str], body: Values
    ) -> Values:
        """The trigger or `hp`, without whatever its other choices leave unused."""
        given = body.get(key, {})
        part = self._faults.fields(place, fields, given, checks)
        for name in checks if type(given) is dict else ():
            part |= self._check(place, name, given)
        return {name: it for name, it in part.items() if procedure.is_in_use(key, name, part)}

    def _check(self, place: str, key: str, holder: Values) -> Values:
        if holder.get(key) is None:
            return {}
        check = self._faults.fields(f"{place}, {key}", procedure.CHECK, holder[key])
        if "score" in check:
            self._scores.add(key_of(check["score"]))
        return {key: check}

    def _check_title_is_distinct(self, table: Values, earlier: list[Values]) -> None:
        kind = key_of(table.get("damage", ""))
        for other in [other for other in earlier if other.get("title") == table["title"]]:
            if not (kind and "damage" in other) or kind == key_of(other["damage"]):
                fault = "two tables have this title, and no kinds of damage to tell them apart."
                self._faults.add(table["title"], fault)
                return

    def _rows(self, place: str, given: Any, depth: int) -> list[Values]:
        listed = self._faults.items(place, given, "rows", 1, schema.MOST_ROWS)
        self._rows_left -= len(listed)
        if self._rows_left < 0:
            self._faults.add("", f"The document has more than {schema.MOST_ROWS_IN_ALL:,} rows.")
            self._faults.finish()
        rows = [self._row(place, number, row, depth) for number, row in enumerate(listed, 1)]
        order = sorted([(row.get("low", -OPEN_END), index) for index, row in enumerate(rows)])
        return [rows[index] for _, index in order]

    def _row(self, table: str, number: int, given: Any, depth: int) -> Values:
        faults, place = self._faults, f"{table}, line {number}"
        before = len(faults.found)
        row = faults.fields(place, _ROW, given, ("effects", "worse"))
        if type(given) is not dict:
            return row
        low, high = row.get("low"), row.get("high")
        if low is not None or high is not None:
            place = f"{table}, row {band(low, high)}"
        elif len(faults.found) == before:
            faults.add(place, "it has no range.")
        if low is not None and high is not None and low > high:
            faults.add(place, "its range runs backwards.")
        row |= self._effects(place, "effects", given, depth)
        worse = given.get("worse")
        if worse is not None:
            place += ", worse form"
            row["worse"] = faults.fields(place, schema.WORDS, worse, ("effects",))
            row["worse"] |= self._effects(place, "effects", worse, depth)
        return row

    def _effects(self, place: str, key: str, holder: Any, depth: int) -> Values:
        given = holder.get(key) if type(holder) is dict else None
        listed = self._faults.items(place, given, "effects", 0, schema.MOST_EFFECTS)
        if listed and depth > schema.DEEPEST:
            self._faults.add(place, f"effects go more than {schema.DEEPEST} deep.")
            return {}
        return {key: [self._effect(place, effect, depth) for effect in listed]} if listed else {}

    def _effect(self, place: str, given: Any, depth: int) -> Values:
        faults = self._faults
        named = faults.object(place, given).get("kind")
        kind = faults.attempt(place, schema.KIND.read, named) if type(given) is dict else None
        if kind is None:
            return {}
        place += f", {schema.KIND.show(kind)}"
        before = len(faults.found)
        fields = (schema.KIND, schema.SOURCE_WORDS) + schema.EFFECT_FIELDS[kind]
        effect = faults.fields(place, fields, given, schema.NESTED.get(kind, ()))
        if len(faults.found) > before:
            return {}
        if kind in schema.HELD and ("after" in effect) != ("unit" in effect):
            faults.add(place, "a length needs both a number and a unit.")
        elif kind == "score":
            self._scores.add(key_of(effect["score"]))
        elif kind == "table":
            effect |= self._further(place, effect, given, depth)
        for name in schema.NESTED.get(kind, ()):
            if name == "check":
                effect |= self._check(place, name, given)
            elif name != "rows":
                effect |= self._effects(place, name, given, depth + 1)
        return effect

    def _further(self, place: str, effect: Values, given: Values, depth: int) -> Values:
        if ("table" in effect) == ("dice" in effect):
            self._faults.add(place, "it needs either a table's title, or dice and rows.")
        elif "dice" in effect:
            return {"rows": self._rows(place, given.get("rows"), depth + 1)}
        elif self._titles is not None and effect["table"] not in self._titles:
            self._faults.add(place, f"there is no table named {quoted(effect['table'])}.")
        return {}
