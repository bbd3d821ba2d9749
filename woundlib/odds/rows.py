"""The chance of each row of a table."""

from woundlib.core.compat import Any
from woundlib.core.ranges import closed
from woundlib.core.reading import of_kind
from woundlib.core.ruleset import RuleSet, read_rules
from woundlib.core.table import Table
from woundlib.core.text import signed
from woundlib.odds.chance import Chance
from woundlib.odds.outcomes import Outcomes
from woundlib.odds.risks import call_of, risks_of


def row_chances(rules: RuleSet, table: Table) -> list[tuple[str, dict[Any, Chance]]]:
    """A (label, chance by row key) for each way of rolling a table. Some tables have none."""
    rules = read_rules("rules", rules)
    of_kind("table", table, Table, "what a rule set's table() gives")
    return chances_from(table, row_work(rules, table))


def row_work(rules: RuleSet, table: Table) -> list[tuple[str, Outcomes]]:
    """A label and the work, not yet begun, for each procedure that lands on a table's rows."""
    return [
        (label, Outcomes(call_of(rules.character(rules.sample), procedure), watch=[table]))
        for label, procedure in risks_of(rules).rows.get(table.key, ())
    ]


def chances_from(
    table: Table, work: list[tuple[str, Outcomes]]
) -> list[tuple[str, dict[Any, Chance]]]:
    """The chances on a table's own dice, and then those of its `row_work`, which this finishes."""
    columns = [(table.dice_name(dice), _chances(table.ways(dice))) for dice in table.dice]
    for label, outcomes in work:
        found = outcomes.finish()
        columns.append((label, {key: _landing(found, table, key) for key in table.keys}))
    return columns


def modifier_needed(faces: tuple[Any, Any], lowest: int, highest: int) -> str:
    """`needs +3` for a row past the dice, where 0% would say that it never comes up. Else ""."""
    low, high = closed(faces)
    gap = max(low - highest, 0) or min(high - lowest, 0)
    return f"needs {signed(gap)}" if gap else ""


def _chances(ways: list[tuple[Any, int]]) -> dict[Any, Chance]:
    throws = sum([count for _, count in ways])
    return {key: Chance(count, throws) for key, count in ways}


def _landing(found: Outcomes, table: Table, key: Any) -> Chance:
    return found.chance(lambda outcome: outcome.landed(table, key))
