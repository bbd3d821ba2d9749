"""Cuts a document down to what one roll needs, so that the roll's link fits a chat message."""

from woundlib.core.compat import Any, Values
from woundlib.core.errors import WoundError
from woundlib.core.reading import of_kind
from woundlib.core.result import Call, Result
from woundlib.core.roller_call import roller_call
from woundlib.core.ruleset import Roller, RuleSet
from woundlib.own.documents import open_document
from woundlib.own.format.heading import LONGEST_NAME, without_lineage
from woundlib.own.format.walking import titles_named
from woundlib.own.play.rules import OwnRules

_KEPT_OF_A_ROW = ("low", "high", "name", "text", "effects", "worse")


def excerpt(result: Result) -> Result:
    """The same roll, told in the same words, under a document with only the rows that it used."""
    rules = of_kind("result", result, Result, "a Result").finished().character.rules
    document = rules.document
    if document is None:
        return result
    is_house = rules.is_house_rules()
    cut = _house_excerpt(result, document) if is_house else _own_excerpt(result, rules)
    try:
        shorter = _replayed(result, open_document(without_lineage(cut)))
        return shorter if str(shorter) == str(result) else result
    except WoundError:
        # The roll depends on a row that it did not land on, so the link needs the whole document.
        return result


def _house_excerpt(result: Result, document: Values) -> Values:
    told, rows = str(result), {}
    for table, reworded in document.get("rows", {}).items():
        used = {key: [k for k in words if words[k] in told] for key, words in reworded.items()}
        rows[table] = {key: {k: reworded[key][k] for k in parts} for key, parts in used.items()}
    return document | {"rows": rows}


def _own_excerpt(result: Result, rules: Any) -> Values:
    rolled: list[Any] = [roll.table[roll.row] for roll in result.rolls() if roll.table]
    landed = [row.given for row in rolled]
    landed += [rules.table(key)[row].given for key, row in result.marks if key != "row"]
    used = {id(row): row for row in landed}
    tables = []
    for table in rules.tables:
        rows = [row for row in table.rows if id(row.given) in used]
        tables.append(table.given | {"rows": [_cut_row(row.given, used) for row in rows]})
    titles = [tables[0]["title"], rules.procedure.trigger["location"]]
    titles += [title for table in tables for title in titles_named(table)]
    needed = [table for table in tables if table["title"] in titles]
    # A table that was not rolled on must still be there for a row or the trigger to name it.
    needed = [table | {"rows": table["rows"] or [{"low": 1}]} for table in needed]
    document: Values = rules.document | {"name": rules.name[:LONGEST_NAME], "tables": needed}
    return document


def _cut_row(row: Values, used: dict[int, Values]) -> Values:
    cut = {name: row[name] for name in _KEPT_OF_A_ROW if name in row}
    return cut | {"effects": [_cut_effect(effect, used) for effect in row.get("effects", ())]}


def _cut_effect(effect: Values, used: dict[int, Values]) -> Values:
    # The words of a further roll tell whether its row is a wound as well.
    leads_on = effect["kind"] == "table"
    cut = {name: value for name, value in effect.items() if name != "words" or leads_on}
    if "rows" in effect:
        rows = [_cut_row(row, used) for row in effect["rows"] if id(row) in used]
        cut["rows"] = rows or [{"low": 1}]
    for verdict in ("fail", "pass"):
        if verdict in effect:
            cut[verdict] = [_cut_effect(inner, used) for inner in effect[verdict]]
    return cut


def _replayed(result: Result, rules: RuleSet) -> Result:
    call = result.call
    before, staged = call.staging or (call.who, {})
    who = rules.take_over(before, before.switches)
    if isinstance(rules, OwnRules):
        # Of earlier wounds, a roll needs only where they came from and their clocks.
        for wound in who.wounds:
            wound.text = ""
        who.lasting = []
    is_roller = isinstance(call.action, Roller)
    action = rules.roller(call.action.name) if is_roller else rules.action(call.action.name)
    names = [field.name for field in action.fields + rules.choices]
    given = {k: value for k, value in call.values.items() if k in names and value is not None}
    if isinstance(action, Roller):
        ready = roller_call(who, action, staged | given, staged=call.staging is not None)
    else:
        ready = Call(who, action, given)
    return ready.run(None, result.answers).finished()
