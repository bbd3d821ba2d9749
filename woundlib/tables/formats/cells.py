"""Lines of text, and the cells in them."""

from woundlib.core.compat import Iterable, Iterator
from woundlib.core.separated import row_at
from woundlib.tables.common.ranges import is_date, leading_range, read_range
from woundlib.tables.formats.markup import has_markup

# Far longer than any row that is allowed, so cutting a line here loses nothing.
_LONGEST_LINE = 20_000
_LINES_SAMPLED = 40


class Lines:
    """The lines of a text that comes in pieces, whatever ends them, with a look ahead."""

    def __init__(self, pieces: Iterable[str]) -> None:
        self._lines = _split(pieces)
        self._ahead: list[str] = []

    def peek(self, index: int) -> str | None:
        while len(self._ahead) <= index:
            try:
                self._ahead.append(next(self._lines))
            except StopIteration:
                return None
        return self._ahead[index]

    def take(self) -> str | None:
        return None if self.peek(0) is None else self._ahead.pop(0)


def _split(pieces: Iterable[str]) -> Iterator[str]:
    rest, after_return = "", False
    for piece in pieces:
        whole = piece[1:] if after_return and piece.startswith("\n") else piece
        after_return = piece.endswith("\r")
        lines = whole.replace("\r\n", "\n").replace("\r", "\n").split("\n")
        lines[0] = (rest + lines[0])[:_LONGEST_LINE]
        rest = lines.pop()
        yield from lines
    yield rest


def separator_of(lines: Lines) -> str:
    """A comma or semicolon if the text opens as a spreadsheet's file does, and otherwise a tab."""
    sample = [(lines.peek(index) or "")[:200] for index in range(_LINES_SAMPLED)]
    best, most = "\t", 0
    for separator in "\t;,":
        split = [line for line in sample if separator in line and not line.startswith("|")]
        records = [line for line in split if _has_faces(line.split(separator))]
        if len(records) > most:
            listed = [line for line in sample if line not in records and leading_range(line)]
            if len(records) > len(listed):
                best, most = separator, len(records)
    return best


def _has_faces(cells: list[str]) -> bool:
    cells = [cell.strip("\"'= ") for cell in cells if cell.strip()]
    return any(read_range(cell) or is_date(cell) for cell in cells[:2] + cells[-1:])


def record(line: str, separator: str, lines: Lines) -> list[str]:
    """The cells of a line, taking further lines while a quoted cell is open."""
    cells, more = row_at(line, separator, lines.peek)
    for _ in range(more):
        lines.take()
    return cells


def piped(line: str) -> list[str]:
    """The cells of a line of a Markdown table."""
    line = line.replace("\\\\", "&#92;").replace("\\|", "&#124;")
    if "[[" in line:
        links = [piece.partition("]]") for piece in ("]]" + line).split("[[")]
        pieces = [
            (link.replace("|", "&#124;") if end else link) + end + rest for link, end, rest in links
        ]
        line = "[[".join(pieces)[2:]
    return (line[1:] if line.startswith("|") else line).split("|")


def needs_apostrophe(cell: str) -> bool:
    """Whether a spreadsheet would take a cell for a formula, or this reader would for markup."""
    return cell.lstrip("'")[:1] in ("=", "+", "-", "@") or has_markup(cell)
