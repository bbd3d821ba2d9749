"""Splits pasted rows into cells, by whichever separator they use."""

from woundlib.core.separated import rows_of

_BULLETS = ("- ", "* ", "• ")


def grid_of(text: str) -> list[list[str]]:
    """The rows that hold anything, split at tabs, or else at bars, semicolons or commas."""
    lines = [line for line in text.split("\n") if line.strip()]
    mark = "\t" if "\t" in text else ","
    for other in "|;" if mark == "," else "":
        if lines and not [line for line in lines if other not in line]:
            mark = other
    rows = [row for row in _rows(text, mark) if "".join(row).strip("-: ")]
    # A line may have been typed under the pasted ones.
    rows = [row if row[1:] or mark == "," else _rows(row[0], ",")[0] for row in rows]
    # A selection may begin with empty columns, as a Markdown table's rows do.
    while rows and not [row for row in rows if row[0]]:
        rows = [row[1:] for row in rows]
    return [[_without_bullet(row[0])] + row[1:] for row in rows]


def _rows(text: str, mark: str) -> list[list[str]]:
    return [[cell.strip() for cell in row] for row in rows_of(text, mark)]


def _without_bullet(cell: str) -> str:
    number, dot, rest = cell.partition(". ")
    if dot and number.isdigit():
        return rest
    return cell[2:] if cell[:2] in _BULLETS else cell
