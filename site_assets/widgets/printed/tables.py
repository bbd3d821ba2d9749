"""A rule set's tables for its page, from the data that its procedures read."""

from site_assets.widgets.odds.job import in_slices
from site_assets.widgets.printed.changes import as_written, marked, marked_text
from site_assets.widgets.results.result_view import row_id
from site_assets.widgets.ui.html import Html, html
from woundlib.core.compat import Any, Generator, Sequence
from woundlib.core.errors import WoundError
from woundlib.core.ruleset import RuleSet
from woundlib.core.slices import finished
from woundlib.core.table import Row, Table
from woundlib.odds.rows import chances_from, modifier_needed, row_work


def table_view(rules: RuleSet, table: Table) -> Html:
    """At most two columns, with each row's chances under its text, so that it fits a phone."""
    markup = '<table class="wb-table" data-table="{} {}">{}</table>'
    return html(markup, rules.key, table.key, finished(table_contents(rules, table)))


def table_contents(rules: RuleSet, table: Table) -> Generator[None, None, Html]:
    """Work out the caption and the rows. Whatever house rules have changed is marked."""
    written = as_written(rules).table(table.key)
    try:
        work = row_work(rules, table)
        for _, outcomes in work:
            yield from in_slices(outcomes)
        # The reader of a pasted table wants to see its chances, even if they are all alike.
        is_own = "tables" in (rules.document or {})
        columns = [it for it in chances_from(table, work) if is_own or _differ(it[1])]
        if is_own and columns and table.dice:
            _note_modifiers(table, columns[0][1])
    except WoundError:
        # A group's own table may need mending first, or have dice with too many totals.
        columns = []
    faces = table.heading or (table.dice_name() if len(table.dice) == 1 else "Roll")
    banded = any(row.faces for row in table.rows)
    head = html(
        '<thead><tr>{}<th scope="col">Result{}</th></tr></thead>',
        html('<th scope="col">{} </th>', faces) if banded else None,
        html('<span class="wb-chance">{}</span>', _heading(columns)) if columns else None,
    )
    return html(
        "<caption>{}</caption> {}<tbody>{}</tbody>",
        table.title,
        head if banded or columns else None,
        [_row_view(table, row, written[row.key], columns) for row in table.rows],
    )


def _note_modifiers(table: Table, chances: dict[Any, Any]) -> None:
    dice = table.rolled_on()
    for row in table.rows:
        if row.faces and (needed := modifier_needed(row.faces, dice.lowest(), dice.highest())):
            chances[row.key] = needed


def _differ(chances: dict[Any, Any]) -> bool:
    """Whether the rows' chances differ. If not, the column is not worth showing."""
    return len({str(chance) for chance in chances.values()}) > 1


def _heading(columns: Sequence[tuple[str, dict[Any, Any]]]) -> str:
    if len(columns) > 1:
        return "Chances"
    label = columns[0][0]
    is_die = label[:1] == "d" and label[1:].isdigit()
    return "Chance" if is_die else f"Chance ({label[:1].lower()}{label[1:]})"


def _row_view(
    table: Table, row: Row, was: Row, columns: Sequence[tuple[str, dict[Any, Any]]]
) -> Html:
    id_, band = row_id(table.key, row.key), marked(row.band(), was.band())
    chances = [(label, chances[row.key]) for label, chances in columns if row.key in chances]
    beside = [html(' <span class="wb-chance">{}</span>', chance) for _, chance in chances]
    under = [html("<span><i>{}</i> {}</span> ", label, chance) for label, chance in chances]
    return html(
        '<tr id="{}">{}<td><a class="wb-row" href="#{}">{}</a>{} {}{}{}</td></tr>',
        id_,
        html('<th scope="row"><span>{}</span> </th>', band) if row.faces else None,
        id_,
        marked(row.name, was.name),
        beside if len(columns) == 1 else None,
        html("<p>{}</p> ", marked_text(row.text, was.text)) if row.text else None,
        [
            html("<p><em>{}:</em> {}</p> ", label, marked_text(text, written))
            for (label, text), (_, written) in zip(row.notes, was.notes)
        ],
        html('<p class="wb-chances">{}</p>', under) if len(columns) > 1 and under else None,
    )
