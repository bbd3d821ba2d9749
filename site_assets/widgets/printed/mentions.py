"""The named numbers, the names of rows and the chances that a page's prose quotes."""

from site_assets.widgets.odds.job import in_slices
from woundlib.core.compat import Generator
from woundlib.core.errors import InputError
from woundlib.core.ruleset import RuleSet
from woundlib.odds.figures import figure_text, figure_work


def known_text(rules: RuleSet, name: str, form: str = "") -> str:
    """A named number in print, or the name of the row `TABLE_KEY`. Otherwise ""."""
    if hasattr(rules.numbers, name):
        return str(rules.numbers.text(name, form))
    for table in rules.tables:
        for row in table.rows if name.startswith(table.key) else ():
            if name == f"{table.key}_{row.key}":
                return row.name
    return ""


def quoting(rules: RuleSet, name: str, form: str) -> Generator[None, None, str]:
    """The text for a name that the prose quotes. A chance may take several slices."""
    known = known_text(rules, name, form)
    if known:
        return known
    work = figure_work(rules, name)
    if work is None:
        raise InputError(f"{rules.name} has no number or figure named {name}.")
    yield from in_slices(work)
    return figure_text(work)
