"""Tables as Markdown, CSV and Foundry's JSON. Each reads back with the same words and chances."""

from woundlib.core.compat import Any, Sequence, Values, json_text
from woundlib.core.dice import parse_dice
from woundlib.core.errors import InputError
from woundlib.core.reading import named, one_of
from woundlib.core.table import Table
from woundlib.own.play.leads import leads_in_words
from woundlib.tables.common.formulas import formula, from_nought, without_division
from woundlib.tables.common.notation import ends_of
from woundlib.tables.common.ranges import FROM, range_text
from woundlib.tables.formats.cells import needs_apostrophe
from woundlib.tables.formats.columns import DAMAGE_HEADING
from woundlib.tables.formats.foundry import roll_table
from woundlib.tables.formats.markup import tidy

FORMS = ("markdown", "csv", "foundry")
# Excel takes a file for UTF-8 only if it begins with this mark.
FOR_EXCEL = "\ufeff"
_LOOKED_UP = "Damage"
# What Markdown or Obsidian would act on. The backslash comes first, since it is the escape.
_MARKDOWN_MARKS = "\\`*_[]<&|~=$#%^"


def export(tables: Sequence[Values], form: str) -> str:
    """The text of a file in one of `FORMS`. Foundry takes one table a file."""
    form = named("form", one_of, form, FORMS)
    tables = [table | {"rows": [_written(row) for row in table["rows"]]} for table in tables]
    if form == "markdown":
        return "\n".join([_markdown(table, place) for place, table in enumerate(tables, 1)])
    if form == "csv":
        return FOR_EXCEL + "\n".join([_csv(table) for table in tables])
    if len(tables) != 1:
        raise InputError("Foundry imports one table from a file, so choose one.")
    table = without_division(tables[0]) if tables[0].get("dice") else tables[0]
    ends = _ends(table)
    return json_text(roll_table(table, _formula(table) or f"1d{max(ends[1], 1)}", ends)) + "\n"


def table_of(table: Table) -> Values | None:
    """A rule set's table in a document's form, or None if it is not rolled on."""
    if not table.dice:
        return None
    rows: list[Values] = []
    for row in table.rows:
        if row.faces:
            text = " ".join([row.text] + [f"{label}: {note}" for label, note in row.notes]).strip()
            words = {"name": row.name, "text": text} if text else {"text": row.name}
            rows.append({"low": row.faces[0], "high": row.faces[1], "effects": []} | words)
    return {"title": table.title, "dice": repr(table.rolled_on()), "rows": rows}


def _written(row: Values) -> Values:
    """A row with every key, and among its words its worse form and the rolls that it leads to."""
    name, text = tidy(row.get("name", "")), _followed(row.get("text", ""), leads_in_words(row))
    worse = row.get("worse", {})
    again = tidy(": ".join(filter(None, [worse.get("name"), worse.get("text")])))
    again = _followed(again, leads_in_words(worse))
    if again not in text:
        text = _followed(text, f"If rolled again: {again}")
    if not text:
        name, text = "", name
    lead = name and name + ("" if name[-1] in "!?" else ":")
    return {
        "low": row.get("low"),
        "high": row.get("high"),
        "name": name,
        "lead": lead,
        "text": text.strip(),
    }


def _followed(text: str, more: str) -> str:
    text = tidy(text)
    return tidy(text + ("" if text[-1:] in ".!?" else ".") + " " + more) if more else text


def _formula(table: Values) -> str:
    return formula(parse_dice(table["dice"])) if table.get("dice") else ""


def _ends(table: Values) -> tuple[int, int]:
    """Where open ranges stop, for tools that have none."""
    low, high = ends_of(table["rows"])
    if not table.get("dice"):
        return min(low, 1), high
    dice = parse_dice(table["dice"])
    return min(low, dice.lowest()), max(high, dice.highest())


def _result_heading(table: Values) -> str:
    return table["damage"].join(DAMAGE_HEADING) if table.get("damage") else "Result"


def _markdown(table: Values, place: int) -> str:
    """Dice Roller looks a roll up in two columns, the first headed `dice:`, under a block id."""
    lines = [f"## {_escaped(table['title'])}", ""]
    own_dice = table.get("dice")
    if own_dice:
        table = from_nought(without_division(table))
    if table.get("dice") != own_dice:
        lines += ["The rows are renumbered for Dice Roller, and keep their chances.", ""]
    faces = f"dice: {_formula(table)}" if own_dice else _LOOKED_UP
    lines += [f"| {faces} | {_escaped(_result_heading(table))} |", "|---|---|"]
    ends = _ends(table)
    # Dice Roller sees no minus sign and takes the first row that fits, so -1 must come after 1.
    below = [row for row in table["rows"] if row["high"] is not None and row["high"] < 0]
    others = [row for row in table["rows"] if row["high"] is None or row["high"] >= 0]
    for row in others + below:
        lead = f"**{_escaped(row['lead'])}** " if row["lead"] else ""
        lines.append(
            f"| {_both_ends(row['low'], row['high'], ends)} | {lead}{_escaped(row['text'])} |"
        )
    # Obsidian wants a blank line on each side of a table's block id.
    return "\n".join(lines + ["", f"^table-{place}", ""])


def _both_ends(low: Any, high: Any, ends: tuple[int, int]) -> str:
    """Dice Roller sees only the numbers, and would take `10+` for 10 alone."""
    if low is None:
        return range_text(ends[0] if high < 0 else max(ends[0], 0), high, "-") + " or less"
    if low < 0 and (high is None or high >= 0):
        return f"{_both_ends(0, high, (0, max(ends[1], 0)))}{FROM}{low})"
    return (
        range_text(low, ends[1], "-") + " or more" if high is None else range_text(low, high, "-")
    )


def _escaped(text: str) -> str:
    for mark in _MARKDOWN_MARKS:
        text = text.replace(mark, "\\" + mark)
    return text


def _csv(table: Values) -> str:
    lines = [
        [table["title"], "", ""],
        [table.get("dice") or _LOOKED_UP, "Name", _result_heading(table)],
    ]
    # A spreadsheet would make a date of `1-2`.
    lines += [
        [range_text(row["low"], row["high"], " to "), row["name"], row["text"]]
        for row in table["rows"]
    ]
    return "".join([",".join([_cell(cell) for cell in line]) + "\n" for line in lines])


def _cell(text: str) -> str:
    text = "'" + text if needs_apostrophe(text) else text
    is_quoted = any(mark in text for mark in ',;"')
    return '"' + text.replace('"', '""') + '"' if is_quoted else text
