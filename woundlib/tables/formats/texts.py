"""Markdown, plain text, CSV and TSV: sorts each line into a grid, a list or the words above one."""

from woundlib.core.compat import Iterable, Iterator
from woundlib.core.text import normalised
from woundlib.tables.common.limits import MOST_COLUMNS, MOST_ROWS_IN_ALL, at_most
from woundlib.tables.common.ranges import DIGITS, leading_range, read_range
from woundlib.tables.formats.cells import Lines, needs_apostrophe, piped, record, separator_of
from woundlib.tables.formats.found import Above, Found
from woundlib.tables.formats.grids import numbered, tables_in
from woundlib.tables.formats.lists import Listing
from woundlib.tables.formats.markup import tidy, visible
from woundlib.tables.formats.pages import read_page
from woundlib.tables.formats.parsers import Parsers

_MOST_LOOSE_LINES = 10
# An HTML table is joined into one string, which must fit in a page's memory.
_LONGEST_HTML_TABLE = 500_000
_LONGEST_TITLE_LINE = 120
_ROOM_FOR_A_RANGE = 16
_LONGEST_FRONT_MATTER = 40


class Text:
    """Reads a text's tables into `found`."""

    def __init__(self, pieces: Iterable[str], parsers: Parsers, found: list[Found]) -> None:
        self._lines, self._parsers, self._found = Lines(pieces), parsers, found
        self._above = Above()
        self._list = Listing(self._above, found)
        self._grid: list[list[str]] = []
        self._separator = separator_of(self._lines)

    def read(self) -> Iterator[int]:
        """Yields how much work each step was, in letters."""
        self._front_matter()
        is_quote = False
        while (line := self._lines.take()) is not None:
            is_quote = line.startswith("> ") and (is_quote or not self._is_last_row(line))
            bare = line.strip().lstrip("> ") if is_quote else line.strip()
            if bare[:6].lower() == "<table":
                yield from self._html_table(bare)
            elif self._is_record(line):
                self._add_record(line)
            elif "|" in bare and _is_piped(bare):
                self._add_cells([visible(cell, self._parsers) for cell in piped(bare)])
            elif not self._carries_on(bare):
                self._close_grid(has_id=(bare or self._lines.peek(0) or "").startswith("^"))
                indent = len(line.replace("\t", "    ").rstrip()) - len(bare)
                self._add_line(bare, indent, is_quote=is_quote)
            yield len(line) + 40
        self._close()

    def _front_matter(self) -> None:
        """Pass over a post's settings, or the line that tells Excel a separator."""
        top = [(self._lines.peek(index) or "").rstrip() for index in range(_LONGEST_FRONT_MATTER)]
        if top[0].startswith("sep="):
            self._lines.take()
        elif (
            top[0] == "---"
            and "---" in top[1:]
            and top[1].partition(":")[0].replace("_", "").isalpha()
        ):
            for line in top[: top.index("---", 1) + 1]:
                self._lines.take()
                if line.startswith("title:"):
                    self._above.head(tidy(line[6:]).strip("\"'"))

    def _is_last_row(self, line: str) -> bool:
        """Whether `> 10 Dead` goes on from the rows above it, and so is no quotation."""
        return self._list.is_open() and line[2:].partition(" ")[0].rstrip(":").isdigit()

    def _is_record(self, line: str) -> bool:
        if self._separator != "\t":
            return self._separator in line or line.startswith('"')
        # A tab may only be an indent, or the padding of a Markdown table.
        has_cells = "\t" in (line if self._grid else line.lstrip())
        return has_cells and not line.lstrip().startswith("|")

    def _add_record(self, line: str) -> None:
        cells = []
        for padded in record(line, self._separator, self._lines)[:MOST_COLUMNS]:
            cell = padded.strip()
            if cell.startswith('="') and cell.endswith('"'):
                cell = cell[2:-1]
            is_literal = cell[:1] == "'" and (needs_apostrophe(cell[1:]) or read_range(cell[1:]))
            cells.append(tidy(cell[1:]) if is_literal else visible(cell, self._parsers))
        self._add_cells(cells)

    def _add_cells(self, cells: list[str]) -> None:
        self._list.close()
        self._grid.append(cells[:MOST_COLUMNS])
        at_most(2 * MOST_ROWS_IN_ALL, len(self._grid), "lines in a grid")

    def _carries_on(self, line: str) -> bool:
        """Take in a line with no cells, if it is blank or wraps and more of the grid follows."""
        if not self._grid or line.startswith("#"):
            return False
        ahead = [line] + [self._lines.peek(index) or "" for index in range(_MOST_LOOSE_LINES)]
        for count, other in enumerate(ahead):
            first, is_record, _ = other.partition(self._separator)
            if is_record:
                faces = read_range(first.strip('"'))
                if not faces or not read_range(self._grid[-1][0]) or faces[0] in (None, 1):
                    return bool(faces) and not any(ahead[:count])
                self._grid[-1][-1] += (" " + visible(line, self._parsers)).rstrip()
                return True
        return False

    def _add_line(self, line: str, indent: int, *, is_quote: bool) -> None:
        if line.startswith("#") and line.lstrip("#").startswith(" "):
            self._list.close()
            self._above.head(visible(line.lstrip("#").rstrip("# "), self._parsers))
        elif line and (not line.strip("-=*_ ") or line.startswith("```") or line[0] == "^"):
            if line.strip("-= ") or not self._above.lines:
                self._list.close()
        elif not self._list.is_open() and _is_prose(line):
            # This line is only searched for dice, so its markup can stay.
            self._above.add(line)
        elif not _is_roller(line):
            is_bullet = line[:2] in ("- ", "* ", "+ ", "• ")
            words = visible(line[2:] if is_bullet else line, self._parsers)
            if is_bullet or is_quote or line.startswith(("[!", "!!! ", ":::")):
                self._above.set_aside(words)
            self._list.add(words, indent)

    def _html_table(self, line: str) -> Iterator[int]:
        self._close()
        lines, size = [line], len(line)
        while "</table" not in lines[-1].lower() and self._lines.peek(0) is not None:
            lines.append(self._lines.take() or "")
            size += len(lines[-1])
            at_most(_LONGEST_HTML_TABLE, size, "letters in an HTML table within Markdown")
            yield len(lines[-1])
        yield from read_page("\n".join(lines), self._parsers, self._found, self._above)

    def _close_grid(self, *, has_id: bool = False) -> None:
        if self._grid:
            grid, self._grid = self._grid, []
            self._found.extend(tables_in(numbered(grid) if has_id else grid, self._above))

    def _close(self) -> None:
        self._close_grid()
        self._list.close()


def _is_piped(line: str) -> bool:
    """Whether a line's bars part cells, and are not in a link or in the words of a list's item."""
    if line.startswith("|"):
        return True
    cells = piped(line)
    is_item = leading_range(line) and not read_range(cells[0].strip("* "))
    return len(cells) > 1 and not is_item and not line.startswith("#")


def _is_prose(line: str) -> bool:
    return len(line) > _LONGEST_TITLE_LINE and not set(normalised(line[:_ROOM_FOR_A_RANGE])) & set(
        DIGITS
    )


def _is_roller(line: str) -> bool:
    """Whether a line is only a button of Obsidian's Dice Roller, perhaps with a label."""
    return "`dice: [[" in line and line.endswith("`") and not leading_range(line)
