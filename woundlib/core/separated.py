"""Reads CSV and TSV. Neither MicroPython nor a browser has a reader."""

from woundlib.core.compat import Callable

_MOST_LINES_IN_A_ROW = 40


def rows_of(text: str, separator: str) -> list[list[str]]:
    """The cells of each row of a text whose lines end in a line feed. They keep their padding."""
    lines, rows, at = text.split("\n"), [], 0

    def ahead(index: int) -> str | None:
        return lines[at + index + 1] if at + index + 1 < len(lines) else None

    while at < len(lines):
        cells, more = row_at(lines[at], separator, ahead)
        rows.append(cells)
        at += more + 1
    return rows


def row_at(line: str, separator: str, ahead: Callable[[int], str | None]) -> tuple[list[str], int]:
    """The cells of the row that a line begins, and how many more lines a quoted cell took.

    `ahead(0)` is the next line, or None. Quotes that no spreadsheet would write are only text.
    """
    if '"' not in line:
        return line.split(separator), 0
    cells, is_sound = _cells(line, separator)
    lines, quotes = [line], line.count('"')
    while not is_sound and quotes % 2 and len(lines) <= _MOST_LINES_IN_A_ROW:
        lines.append(ahead(len(lines) - 1) or "")
        quotes += lines[-1].count('"')
    if lines[1:] and quotes % 2 == 0:
        longer, is_sound = _cells("\n".join(lines), separator)
        if is_sound:
            return longer, len(lines) - 1
    return cells, 0


def _cells(text: str, separator: str) -> tuple[list[str], bool]:
    """The cells, and whether each that opens with a quote closes with one."""
    parts: list[str] = []
    cells, quotes, is_sound = [], 0, True
    for part in text.split(separator):
        if not parts and not part.lstrip(" ").startswith('"'):
            cells.append(part)
            continue
        parts.append(part)
        quotes += part.count('"')
        if quotes % 2 == 0:
            cell = separator.join(parts).strip()
            is_quoted = cell.endswith('"') and '"' not in cell[1:-1].replace('""', "")
            cells += [cell[1:-1].replace('""', '"')] if is_quoted else parts
            parts, is_sound = [], is_sound and is_quoted
    return cells + parts, is_sound and not parts
