"""A web page, or the clipboard's rich text: its tables as grids, and the rest as lines."""

from woundlib.core.compat import Any, Iterator
from woundlib.tables.common.limits import MOST_COLUMNS, MOST_ROWS, MOST_ROWS_IN_ALL, at_most
from woundlib.tables.formats.found import Above, Found
from woundlib.tables.formats.grids import tables_in
from woundlib.tables.formats.lists import Listing
from woundlib.tables.formats.markup import joined_lines, tidy, words_of
from woundlib.tables.formats.parsers import BREAKS, Parsers

_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6", "caption", "figcaption", "summary")
_INDENT = 4
_INLINE = ("span", "b", "strong")
_BOLD = ("bold", "6", "7", "8", "9")


def read_page(text: Any, parsers: Parsers, found: list[Found], above: Above) -> Iterator[int]:
    """Read a page's tables into `found`. Yields how much work each step was, in letters."""
    page = _Page(above, found)
    for tag, value in parsers.html(text):
        page.take(tag, value)
        yield 20 if tag else len(value)
    page.finish()


def _number(attribute: Any, name: str, most: int) -> int:
    digits = (attribute(name) or "").strip()[:4]
    return min(int(digits), most) if digits and not digits.strip("0123456789") else 1


class _Grid:
    """One `<table>`. A cell that spans rows is repeated in each, unless it is the first."""

    def __init__(self) -> None:
        self.rows: list[list[list[str]]] = []
        self.cell: list[str] | None = None
        self._spans: dict[int, tuple[int, list[str]]] = {}
        self._item: int | None = None

    def add_row(self) -> None:
        self._fill()
        self.rows.append([])
        self.cell = None
        at_most(2 * MOST_ROWS_IN_ALL, len(self.rows), "lines in a grid")

    def add_cell(self, attribute: Any) -> None:
        if not self.rows:
            self.add_row()
        self._fill()
        row, self.cell = self.rows[-1], []
        if len(row) < MOST_COLUMNS:
            last_row = len(self.rows) + _number(attribute, "rowspan", MOST_ROWS) - 1
            self._spans[len(row)] = (last_row, self.cell if row else [])
            row.append(self.cell)
            row.extend([[]] * (_number(attribute, "colspan", MOST_COLUMNS) - 1))

    def item_number(self, tag: str) -> str:
        """What a browser shows before an item of a numbered list in a cell."""
        if tag in ("ol", "/ol"):
            self._item = 0 if tag == "ol" else None
        elif tag == "li" and self._item is not None:
            self._item += 1
            return f"{self._item}: "
        return ""

    def _fill(self) -> None:
        row = self.rows[-1] if self.rows else []
        while len(row) in self._spans and self._spans[len(row)][0] >= len(self.rows):
            row.append(self._spans[len(row)][1])

    def cells(self) -> list[list[str]]:
        self._fill()
        # A cell may span a thousand rows, and is tidied only once.
        cells = {id(cell): cell for row in self.rows for cell in row}
        words = {key: joined_lines(cell) for key, cell in cells.items()}
        return [[words[id(cell)] for cell in row] for row in self.rows]


class _Page:
    def __init__(self, above: Above, found: list[Found]) -> None:
        self._above, self._found = above, found
        self._list = Listing(above, found)
        self._grids: list[_Grid] = []
        self._words: list[str] = []
        # The next number of each open list, or None for one with bullets.
        self._numbers: list[int | None] = []
        self._number = ""
        self._quotes = 0
        self._keeps_lines = False
        # Whether each inline element that is open is bold.
        self._bold: list[bool] = []

    def take(self, tag: str, value: Any) -> None:
        grid = self._grids[-1] if self._grids else None
        tag = self._by_style(tag, value)
        if tag == "table":
            self._end_line()
            self._list.close()
            self._grids.append(_Grid())
        elif grid and tag == "/table":
            self._end_grid()
        elif grid and tag == "tr":
            self._end_line()
            grid.add_row()
        elif grid and tag in ("td", "th"):
            grid.add_cell(value)
        elif grid and grid.cell is not None and tag != "caption":
            grid.cell.append(words_of(tag, value) + grid.item_number(tag))
        else:
            self._outside_cells(tag, value)

    def _by_style(self, tag: str, attribute: Any) -> str:
        """The tag, or `/b` at the end of whatever is bold. A word processor says so in `style`."""
        if tag in _INLINE:
            weight = (attribute("style") or "").replace(" ", "").partition("font-weight:")[2]
            self._bold.append(weight.startswith(_BOLD) if weight else tag != "span")
        elif tag[1:] in _INLINE and tag[0] == "/":
            return "/b" if self._bold and self._bold.pop() else "/span"
        return tag

    def _outside_cells(self, tag: str, value: Any) -> None:
        name = tag.lstrip("/")
        if not tag and self._keeps_lines:
            for line in value.split("\n")[:-1]:
                self._words.append(line)
                self._end_line()
            self._words.append(value.rpartition("\n")[2])
        elif name in _HEADINGS and tag != name:
            self._list.close()
            self._above.head(tidy("".join(self._words)))
            self._words = []
        elif name in BREAKS or name in _HEADINGS or name == "pre":
            self._end_line()
            self._begin_block(tag, value)
        else:
            self._words.append(words_of(tag, value))

    def _begin_block(self, tag: str, attribute: Any) -> None:
        if tag in ("pre", "/pre"):
            self._keeps_lines = tag == "pre"
        elif tag.endswith("blockquote"):
            self._quotes = max(0, self._quotes + (-1 if tag[0] == "/" else 1))
        elif tag in ("ol", "ul"):
            self._numbers.append(_number(attribute, "start", MOST_ROWS) if tag == "ol" else None)
        elif tag in ("/ol", "/ul") and self._numbers:
            self._numbers.pop()
            if not self._numbers:
                self._list.add("")
        elif tag == "li" and self._numbers and self._numbers[-1] is not None:
            self._number = f"{self._numbers[-1]}. "
            self._numbers[-1] += 1
        elif tag == "/p" and not self._numbers:
            self._list.add("")

    def _end_line(self) -> None:
        line = tidy("".join(self._words))
        self._words = []
        if line:
            depth = len(self._numbers) - (1 if self._number or None in self._numbers[-1:] else 0)
            if None in self._numbers[-1:] or self._quotes:
                self._above.set_aside(line)
            self._list.add(self._number + line, _INDENT * depth)
            self._number = ""

    def _end_grid(self) -> None:
        self._found.extend(tables_in(self._grids.pop().cells(), self._above))

    def finish(self) -> None:
        while self._grids:
            self._end_grid()
        self._end_line()
        self._list.close()
