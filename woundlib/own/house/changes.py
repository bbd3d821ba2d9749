"""House rules: a rule set with other switches, other numbers, or other words in its rows."""

from woundlib.core import registry
from woundlib.core.compat import Any, Values
from woundlib.core.faults import Faults
from woundlib.core.fields import Field, Text, in_order
from woundlib.core.ruleset import Action, RuleSet
from woundlib.core.table import Row, Table
from woundlib.core.text import as_key, quoted
from woundlib.own.format.heading import CREDIT, LONGEST_NAME, LONGEST_TEXT
from woundlib.own.house.quotes import renamed, requoted

_PARTS = ("rules", "switches", "numbers", "rows")


class Difference:
    """One thing that house rules change: its `label`, what is `written`, and the group's `now`.

    `place` is the keys that lead to it in the document.
    """

    def __init__(self, label: str, written: str, now: str, *place: str) -> None:
        self.label = label
        self.written = written
        self.now = now
        self.place = place

    def __str__(self) -> str:
        return f"{self.label}: {self.now} (as written, {self.written})"


def check(body: Values) -> Values:
    """House rules as clean JSON, holding only what differs from the rules as written."""
    faults = Faults({}, most=100)
    written: RuleSet = registry.find(Text("rules", longest=LONGEST_NAME).read(body["rules"]))
    clean = faults.fields("", CREDIT, body, _PARTS)
    switches = faults.fields("Switches", written.switches, body.get("switches", {}))
    numbers = faults.attempt("", written.numbers.changed, body.get("numbers", {}))
    # A row's words may quote a number, so they are compared with the words under these numbers.
    tables = written.declared(numbers) if numbers and body.get("rows") else written
    rows = _reworded(faults, tables, body.get("rows", {}))
    faults.finish()
    parts = {"switches": switches, "numbers": numbers.dump(), "rows": rows}
    return clean | {"rules": written.key} | {name: part for name, part in parts.items() if part}


def rule_set(document: Values) -> RuleSet:
    """The rule set that checked house rules describe."""
    written: RuleSet = registry.find(document["rules"])
    rules = written.declared(written.numbers.changed(document.get("numbers", {})))
    rules.name = document.get("name") or f"{written.name} (house rules)"
    switches = written.read_switches(document.get("switches"))
    rules.switches = tuple([field.but(default=switches[field.name]) for field in rules.switches])
    if "rows" in document:
        # Words that still quote one of the author's numbers are about the group's.
        rows = _requoted_rows(document["rows"], written, rules, unless_new=True)
        _cite_new_names(rules, written, rows)
        for key, reworded in rows.items():
            for row in rules.table(key).rows:
                _reword(row, reworded.get(str(row.key), {}))
        _name_rows_in_forms(rules)
    return rules


def with_quotes_following(before: Values, after: Values) -> Values:
    """House rules `after` a change of numbers, with their rows quoting the new ones."""
    numbers = [document.get("numbers", {}) for document in (before, after)]
    if "rows" not in after or numbers[0] == numbers[1]:
        return after
    written: RuleSet = registry.find(after["rules"])
    old, new = [written.declared(written.numbers.changed(each)) for each in numbers]
    shown = _requoted_rows(after["rows"], written, old, unless_new=True)
    return after | {"rows": _requoted_rows(shown, old, new, unless_new=False)}


def _requoted_rows(given: Values, old: RuleSet, new: RuleSet, *, unless_new: bool) -> Values:
    tables: Values = {key: rows.copy() for key, rows in given.items()}
    for key, rows in tables.items():
        for was, now in zip(old.table(key).rows, new.table(key).rows):
            name = str(was.key)
            if name in rows and was.declared != now.declared:
                rows[name] = {
                    part: requoted(
                        words, _parts(was, part), _parts(now, part), unless_new=unless_new
                    )
                    for part, words in rows[name].items()
                }
    return tables


def _parts(row: Row, first: str) -> list[str]:
    """All of a row's words, beginning with one part."""
    fields = row_fields(row)
    return [
        it.default for is_first in (True, False) for it in fields if (it.name == first) == is_first
    ]


def _cite_new_names(rules: RuleSet, written: RuleSet, rows: Values) -> None:
    """Have the author's words call each row what the group calls it."""
    for table in rules.tables:
        names = [
            (row.name, rows[key][str(row.key)]["name"])
            for key in table.cites
            for row in written.table(key).rows
            if "name" in rows.get(key, {}).get(str(row.key), {})
        ]
        for row in table.rows if names else ():
            # A row that is renamed itself must still differ from what was declared.
            if "name" not in rows.get(table.key, {}).get(str(row.key), {}):
                row.name = renamed(row.name, names)
            row.text = renamed(row.text, names)
            row.notes = [(label, renamed(note, names)) for label, note in row.notes]
            row.declared = (row.name, row.text, row.notes)


def row_fields(row: Row) -> tuple[Field, ...]:
    """A field for each part of a row that can be reworded, with its present words as default."""
    fields: dict[str, Field] = {
        "name": Text("Name", row.name, longest=LONGEST_NAME),
        "text": Text("Words", row.text, longest=LONGEST_TEXT),
    }
    for label, note in row.notes:
        fields[_note_key(label)] = Text(label, note, longest=LONGEST_TEXT)
    return in_order(fields)


def _note_key(label: str) -> str:
    return "note_" + as_key(label)


def _reword(row: Row, words: Values) -> None:
    row.name, row.text = words.get("name", row.name), words.get("text", row.text)
    row.notes = [(label, words.get(_note_key(label), note)) for label, note in row.notes]


def _name_rows_in_forms(rules: RuleSet) -> None:
    actions: list[Action] = list(rules.actions) + list(rules.rollers)
    for action in actions + [roller.stage for roller in rules.rollers if roller.stage]:
        action.fields = tuple([field.under(rules) for field in action.fields])
    rules.choices = tuple([field.under(rules) for field in rules.choices])


def differences(old: RuleSet, new: RuleSet) -> list[Difference]:
    """What differs between two versions of one rule set."""
    found = []
    for part, fields, before, after in (
        ("switches", old.switches, old.read_switches(), new.read_switches()),
        ("numbers", old.numbers.FIELDS, old.numbers.values(), new.numbers.values()),
    ):
        for field in fields:
            was, now = field.show(before[field.name]), field.show(after[field.name])
            if was != now:
                found.append(Difference(field.label, was, now, part, field.name))
    for table in old.tables:
        rows = _rows_of(old, table.key), _rows_of(new, table.key)
        for row in table.rows:
            parts = rows[0].get(str(row.key), {}) | rows[1].get(str(row.key), {})
            if parts:
                found += _row_differences(table, row, new.table(table.key)[row.key], parts)
    return found


def _rows_of(rules: RuleSet, table: str) -> Values:
    rows: Values = (rules.document or {}).get("rows", {}).get(table, {})
    return rows


def _row_differences(table: Table, old: Row, new: Row, parts: Values) -> list[Difference]:
    labels = {"name": f"{table.title} {old.band()}".strip(), "text": new.name}
    found = []
    for was, now in zip(row_fields(old), row_fields(new)):
        if was.name in parts and was.default != now.default:
            label = labels.get(was.name) or f"{new.name} ({was.label.lower()})"
            place = ("rows", table.key, str(old.key), was.name)
            found.append(Difference(label, was.default, now.default, *place))
    return found


def _reworded(faults: Faults, rules: RuleSet, given: Any) -> Values:
    tables = {}
    for key, rows in faults.object("Rows", given).items():
        table = faults.attempt("Rows", rules.table, key)
        by_key = {str(row.key): row for row in table.rows} if table else {}
        changed = {}
        for name, words in faults.object(table.title, rows).items() if table else ():
            row = by_key.get(str(name))
            if row is None:
                faults.add(table.title, f"it has no row {quoted(name)}.")
                continue
            clean = faults.fields(f"{table.title}, {row.name}", row_fields(row), words)
            changed[str(name)] = {k: text for k, text in clean.items() if text}
        if any(changed.values()):
            tables[table.key] = {name: words for name, words in changed.items() if words}
    return tables
