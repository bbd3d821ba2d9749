"""A grid of cells as tables: which column holds the faces, and what the others are."""

from woundlib.core.compat import Iterator
from woundlib.core.errors import InputError
from woundlib.core.text import quoted
from woundlib.tables.common.notation import dice_in
from woundlib.tables.common.ranges import DIGITS, Range, is_date, range_text, read_range
from woundlib.tables.formats.columns import add_rows, names_a_roll
from woundlib.tables.formats.found import Above, Found
from woundlib.tables.formats.markup import unmarked

_HIGHS = ("", "max", "to", "high", "maximum", "end", "upper", "bis")
_LOWS = ("min", "from", "low", "minimum", "start", "lower", "von")


def tables_in(grid: list[list[str]], above: Above) -> Iterator[Found]:
    """The tables in a grid. One that is not rolled on has none."""
    grid = _squared([row for row in grid if not _is_rule(row)])
    if len(grid) < 2 or len(grid[0]) < 2:
        return
    if _is_sideways(grid):
        grid = [list(column) for column in zip(*grid[_title_rows(grid, above) :])]
    at = _faces_column(grid)
    if at is None:
        return
    for header, rows in _sections(grid, at, above):
        for part_header, part in _halves(header, rows, at):
            yield from add_rows(above, *_ranges_joined(part_header, part))
    above.head("")


def numbered(grid: list[list[str]]) -> list[list[str]]:
    """A table of one column with a face for each row, as Obsidian's Dice Roller rolls it."""
    rows = [_filled(row) for row in grid if not _is_rule(row)]
    if len(rows) < 3 or any(len(row) != 1 for row in rows):
        return grid
    return [[str(face) if face else f"d{len(rows) - 1}"] + row for face, row in enumerate(rows)]


def _is_rule(row: list[str]) -> bool:
    return not "".join(row).replace("–", "").replace("—", "").strip("-:=+ ")


def _squared(grid: list[list[str]]) -> list[list[str]]:
    """Rows of one length, with no empty column."""
    used = sorted({index for row in grid for index, cell in enumerate(row) if cell})
    return [[row[index] if index < len(row) else "" for index in used] for row in grid]


def _filled(row: list[str]) -> list[str]:
    return [cell for cell in row if cell]


def _is_low(heading: str) -> bool:
    words = heading.lower().replace("_", " ").split()
    return len(words) < 3 and any(word in _LOWS for word in words)


def _title_rows(grid: list[list[str]], above: Above) -> int:
    count = 0
    while len(_filled(grid[count])) == 1:
        above.add(_filled(grid[count])[0])
        count += 1
    return count


def _is_sideways(grid: list[list[str]]) -> bool:
    rows = [row for row in grid[:8] if len(_filled(row)) > 1]
    if len(rows) < 2 or len(rows[0]) < 3 or read_range(rows[1][0]):
        return False
    return all(read_range(cell) for cell in rows[0][1:])


def _faces_column(grid: list[list[str]]) -> int | None:
    """The column headed by dice, or else the first if it holds ranges."""
    top = [row for row in grid[:8] if len(_filled(row)) > 1][:1]
    cells = top[0] if top else []
    headed = [at for at, cell in enumerate(cells) if _is_low(cell) or names_a_roll(cell)]
    headed = [at for at in headed if _is_low(cells[at])] + headed
    for at in headed + [0]:
        column = [row[at] for row in grid[:200] if row[at] and len(_filled(row)) > 1]
        others = [cell for cell in column if not read_range(cell)]
        dates = [cell for cell in others if is_date(cell)]
        if dates and (at in headed or len(others) < len(column)):
            raise InputError(
                f"A spreadsheet has turned ranges into dates, such as {quoted(dates[0])}. "
                "Format that column as text and type them again, or write them like “1 to 2”."
            )
        if len(others) < len(column) and (at in headed or 2 * len(others) <= len(column) + 1):
            return at
    return None


def _sections(
    grid: list[list[str]], at: int, above: Above
) -> Iterator[tuple[list[str], list[list[str]]]]:
    """Each header and its rows, since a sheet may hold one table under another."""
    rows: list[list[str]] = []
    last: Range = None
    header, between = [""] * len(grid[0]), []
    for row in grid:
        faces = read_range(row[at])
        if not faces:
            between.append(row)
            continue
        mistyped = [] if rows else _mistyped(between, at, faces)
        between = between[: len(between) - len(mistyped)]
        headers = [other for other in between if len(_filled(other)) > 1]
        restarts = last and (faces[0] is None or (last[0] is not None and faces[0] <= last[0]))
        is_new = headers and headers[-1] != header and names_a_roll(headers[-1][at])
        if between and (not rows or is_new or (restarts and between[-1][at])):
            if rows:
                yield header, rows
                above.head("")
            _note_above([other for other in between if [other] != headers[-1:]], above)
            header, rows = [unmarked(cell) for cell in headers[-1]] if headers else header, []
        elif restarts and 0 < at < len(row) - 1 and row[0] and row[0] != rows[0][0]:
            yield header, rows
            rows = []
        else:
            rows += [other for other in between if other != header and _is_row(other, at)]
        rows += mistyped + [row]
        between, last = [], faces
    yield header, rows + [other for other in between if _is_row(other, at)]


def _mistyped(top: list[list[str]], at: int, first: Range) -> list[list[str]]:
    """The first rows under a header, if their ranges cannot be read. They are no header."""
    heads = [i for i, row in enumerate(top) if _is_low(row[at]) or names_a_roll(row[at])]
    under = top[heads[-1] + 1 :] if heads and len(_filled(top[heads[-1]])) > 1 else []
    starts = ["".join(row[at : at + (2 if _is_low(top[heads[-1]][at]) else 1)]) for row in under]
    dice = dice_in(top[heads[-1]][at]) if under else []
    starts_late = first[0] is not None and first[0] > (dice[0].lowest() if dice else 3)
    return under if starts_late or all(set(start) & set(DIGITS) for start in starts) else []


def _note_above(rows: list[list[str]], above: Above) -> None:
    """The first line over a sheet's header is its title."""
    for row in rows:
        if above.heading or above.lines:
            above.add(" ".join(_filled(row)))
            if row is not rows[0] or not row[0]:
                above.set_aside(" ".join(_filled(row)))
        else:
            above.head(" ".join(_filled(row)))


def _is_row(row: list[str], at: int) -> bool:
    """Whether cells with no range are more than a label or a footnote across the table."""
    return not row[at] or len(_filled(row)) > 1


def _halves(
    header: list[str], rows: list[list[str]], at: int
) -> list[tuple[list[str], list[list[str]]]]:
    """Each table that stands side by side with its faces first. Halves of one are put together."""
    if at:
        order = [at] + [i for i, cell in enumerate(header) if cell and cell.lower() in _HIGHS]
        order += [index for index in range(len(header)) if index not in order]
        return [([header[i] for i in order], [[row[i] for i in order] for row in rows])]
    starts = [0]
    for index in range(2, len(header) - 1):
        alike = header[index] == header[0] or names_a_roll(header[index])
        if alike and index > starts[-1] + 1 and read_range(rows[0][index]):
            starts.append(index)
    parts: list[tuple[list[str], list[list[str]]]] = []
    for start, end in zip(starts, starts[1:] + [len(header)]):
        part = [row[start:end] for row in rows if any(row[start:end])]
        goes_on = parts and header[start:end] == parts[-1][0] and part[0][0] != parts[-1][1][0][0]
        if goes_on:
            parts[-1][1].extend(part)
        else:
            parts.append((header[start:end], part))
    return parts


def _ranges_joined(header: list[str], rows: list[list[str]]) -> tuple[list[str], list[list[str]]]:
    """The same, with ranges that came in two columns put in one."""
    if len(header) < 3:
        return header, rows
    is_named = _is_low(header[0])
    has_highs = is_named and header[1].lower() in _HIGHS[1:]
    if not (has_highs or all(not row[1] or read_range(row[1]) for row in rows)):
        return header, rows
    joined = [[_range_from(row[0], row[1])] + row[2:] for row in rows]
    ranges = [read_range(row[0]) for row in joined]
    chained = all(ranges) and all(a[1] == b[0] - 1 for a, b in zip(ranges, ranges[1:]) if b[0])
    if not (is_named or (chained and header[1].lower() in _HIGHS)):
        return header, rows
    if is_named and not rows[-1][1] and all(row[1] for row in rows[:-1]):
        joined[-1][0] = rows[-1][0].rstrip("+") + "+"
    if is_named and not rows[0][0] and ranges[0]:
        joined[0][0] = range_text(None, ranges[0][1])
    return [header[0] + (" range" if is_named else "")] + header[2:], joined


def _range_from(low: str, high: str) -> str:
    first, last = read_range(low), read_range(high)
    if first and last and first[0] is not None:
        return range_text(first[0], last[1])
    return f"{low} to {high}" if low and high and not (first and last) else low or high
