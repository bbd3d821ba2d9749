"""Which version of its rules a document is, and what it changes."""

from woundlib.core.compat import Any, Values
from woundlib.core.faults import Faults
from woundlib.core.fields import Number, Text, in_order
from woundlib.core.ranges import band
from woundlib.core.ruleset import RuleSet
from woundlib.core.text import counted
from woundlib.own.format.heading import CREDIT
from woundlib.own.format.names import full_title, name_and_text
from woundlib.own.format.steps import steps
from woundlib.own.house.changes import Difference, differences

_FIELDS = in_order(
    {
        "id": Text("Id", longest=24),
        "number": Number("Number", low=1, high=1_000_000_000),
        "date": Text("Date", "", longest=10),
    }
)
_KEY = Text("Key", longest=120).but(name="replaces")
_MOST_REPLACED = 50
_MOST_TOLD = 30
_SILENT = ["format", "version", "lineage", "tables"] + [field.name for field in CREDIT]


def check(faults: Faults, given: Any) -> Values:
    """A lineage as clean JSON. `replaces` has the keys of earlier versions that had none."""
    clean = faults.fields("Lineage", _FIELDS, given, ("replaces",))
    listed = given.get("replaces") if type(given) is dict else None
    keys = faults.items("Lineage", listed, "keys", 0, _MOST_REPLACED)
    replaces = [faults.attempt("Lineage", _KEY.read, key) for key in keys]
    return clean | ({"replaces": replaces} if replaces else {})


def changes(old: RuleSet, new: RuleSet) -> list[str]:
    """What differs between two versions of the same rules, a line for each row or number."""
    if "tables" in (new.document or {}):
        return table_changes(old.document or {}, new.document or {})
    return [told(it) for it in differences(old, new)]


def told(change: Difference) -> str:
    """One difference between house rules, as a sentence."""
    return f"{change.label}: {change.written.rstrip('.')} → {change.now.rstrip('.')}."


def table_changes(old: Values, new: Values) -> list[str]:
    """`changes`, for two documents of own tables."""
    parts = [name for name in list(old) + list(new) if name not in _SILENT]
    is_alike = all(old.get(name) == new.get(name) for name in parts)
    lines = [] if is_alike else _procedure_changes(old, new)
    titles = [full_title(table) for table in new["tables"]]
    before = {full_title(table): table for table in old["tables"]}
    gone = [table for table in old["tables"] if full_title(table) not in titles]
    for title, table in zip(titles, new["tables"]):
        if title in before:
            lines += _in_table(title, before[title], table)
        elif gone:
            lines.append(f"{full_title(gone[0])} becomes {title}.")
            lines += _in_table(title, gone.pop(0), table)
        else:
            lines.append(f"{title} is a new table.")
    lines += [f"{full_title(table)} is taken out." for table in gone]
    untold = len(lines) - _MOST_TOLD
    return lines[:_MOST_TOLD] + ([f"And {counted(untold, 'more change')}."] if untold > 0 else [])


def _procedure_changes(old: Values, new: Values) -> list[str]:
    was, now = steps(old | {"tables": new["tables"]}), steps(new)
    lines = [f"{title}, now: {text}" for title, text in now if (title, text) not in was]
    lines += [f"{title}: no longer played." for title, _ in was if title not in dict(now)]
    return lines or ["When and how to roll changes."]


def _in_table(title: str, old: Values, new: Values) -> list[str]:
    was, now = old.get("dice", "a look-up"), new.get("dice", "a look-up")
    lines = [] if was == now else [f"{title}: {was} → {now}."]
    before = {_band(row): row for row in old["rows"]}
    for row in new["rows"]:
        earlier = before.pop(_band(row), None)
        if earlier != row:
            lines.append(f"{title}, row {_band(row)}: {_in_row(earlier, row)}.")
    gone = [row for row in old["rows"] if _band(row) in before]
    return lines + [f"{title}, row {_band(row)}: {_words(row)} is taken out." for row in gone]


def _in_row(old: Values | None, new: Values) -> str:
    if old is None:
        return f"{_words(new)} is new"
    if _words(old) == _words(new):
        return f"{name_and_text(new)[0]} has other effects"
    return f"{_words(old)} → {_words(new)}"


def _band(row: Values) -> str:
    return band(row.get("low"), row.get("high"))


def _words(row: Values) -> str:
    return "“" + ". ".join([row[part] for part in ("name", "text") if part in row]) + "”"
