"""Tables that are only lines: a numbered list, or text copied from a PDF with rows that wrap."""

from woundlib.tables.common.letters import starts_small
from woundlib.tables.common.limits import MOST_ROWS, at_most
from woundlib.tables.common.notation import dice_in
from woundlib.tables.common.ranges import Range, leading_range
from woundlib.tables.formats.found import Above, Found
from woundlib.tables.formats.markup import BOLD_END, unmarked

_MOST_LINES_BETWEEN_ROWS = 40
_WIDEST_GAP = 10
_FULL_LINE = 30


class Listing:
    """Takes lines one at a time, and puts each finished run of rows in `found`."""

    def __init__(self, above: Above, found: list[Found]) -> None:
        self._above, self._found = above, found
        self._rows: list[tuple[Range, list[str]]] = []
        # Lines since the last row began, with their indents. The next row shows whose they are.
        self._held: list[tuple[str, int]] = []
        self._indent = 0
        self._all_ones = False
        # The line that began the last row, if only a bare number says that it is one.
        self._bare = ""
        # The next number and the last of a list within the last row.
        self._within = (1, 0)

    def add(self, line: str, indent: int = 0) -> None:
        start = leading_range(line.replace(BOLD_END, ":", 1) if _is_bold_range(line) else line)
        if start and self._rows and indent <= self._indent + 1 and not self._is_within(start[0]):
            self._take_back_wrap(start[0])
            faces = self._following(*start)
            if faces:
                self._rows[-1][1].extend([text for text, _ in self._held if text])
                self._begin(faces, start[1])
                self._bare = "" if start[2] else line
                return
            if _opens(start[0]) and (start[2] or not starts_small(start[1])):
                self.close()
        if self._rows:
            self._held.append((line, indent))
            if len(self._held) > _MOST_LINES_BETWEEN_ROWS:
                self.close()
        elif start and (start[2] or _opens(start[0])):
            self._indent, self._all_ones = indent, True
            self._begin(start[0], start[1])
        elif line:
            self._above.add(line)

    def is_open(self) -> bool:
        return bool(self._rows)

    def _begin(self, faces: Range, text: str) -> None:
        self._rows.append((faces, [text]))
        self._held, self._bare, self._within = [], "", (1, 0)
        at_most(MOST_ROWS, len(self._rows), "rows in a table")

    def _is_within(self, faces: Range) -> bool:
        """Whether a line is an item of the list that follows `Roll d4:` in the last row."""
        following, last = self._within
        if faces[0] == following == 1:
            said = ([self._rows[-1][1][-1]] + [text for text, _ in self._held])[-1]
            dice = dice_in(" ".join(said.split()[-4:])) if said.endswith(":") else []
            last = dice[-1].highest() if dice else 0
        if faces[0] != following or following > last:
            return False
        self._within = ((faces[1] or last) + 1, last)
        return True

    def _take_back_wrap(self, faces: Range) -> None:
        """If a row's number comes again, `2 HP a round` was the end of the row before it."""
        if self._bare and faces == self._rows[-1][0] and self._rows[-2][1][-1][-1:] not in ".!?":
            self._rows.pop()
            self._rows[-1][1].append(self._bare)
            self._bare, self._within = "", (1, 0)

    def _following(self, faces: Range, text: str, marked: bool) -> Range:
        """The faces of the next row, if this line is one and not a wrapped `2 weeks`."""
        (low, high), words = self._rows[-1]
        if not marked and starts_small(text) and not starts_small(words[0]):
            return None
        if self._all_ones and marked and faces == (1, 1) == self._rows[0][0]:
            # Markdown numbers a list whose items are all `1.`.
            return None if any(line for line, _ in self._held) else (high + 1, high + 1)
        if faces[0] is None:
            return faces if low is not None and faces[1] == low - 1 else None
        rises = high is not None and (low is None or low < faces[0])
        falls = low is not None and faces[1] == low - 1 and self._rows[0][0][0] not in (None, 1)
        if falls or (rises and (marked or faces[0] <= high + (_WIDEST_GAP if text else 1))):
            self._all_ones = False
            return faces
        return (10, 10) if faces == (0, 0) and high == 9 else None

    def close(self) -> None:
        """End the run, if there is one."""
        if not self._rows:
            return
        rows, held, self._rows, self._held = self._rows, self._held, [], []
        words = rows[-1][1]
        if self._within[1]:
            items = [at for at, (line, _) in enumerate(held) if leading_range(line)]
            words += [line for line, _ in held[: items[-1] + 1] if line]
            held = held[items[-1] + 1 :]
        rows_wrap = any(len(lines) > 1 for _, lines in rows)
        while held and _wraps(words[-1], held, self._indent, rows_wrap=rows_wrap):
            words.append(held.pop(0)[0])
        if len(rows) > 1:
            table = Found(self._above)
            table.is_list = True
            for faces, lines in rows:
                table.add(faces, " ".join(filter(None, lines)))
            self._found.append(table)
            self._above.head("")
        for line, _ in held:
            if line:
                self._above.add(line)


def _is_bold_range(line: str) -> bool:
    return BOLD_END in line and line.partition(BOLD_END)[0][-1:] in "0123456789+"


def _opens(faces: Range) -> bool:
    return faces[0] is None or faces[0] <= 3 or faces[0] == 11


def _wraps(last: str, held: list[tuple[str, int]], row_indent: int, *, rows_wrap: bool) -> bool:
    """Whether the first held line belongs to the last row, and not to what follows the table."""
    line, indent = held[0]
    if not line:
        return len(held) > 1 and held[1][1] > row_indent + 1
    unfinished = len(last) > _FULL_LINE and unmarked(last)[-1:] not in ".!?)"
    is_sentence = rows_wrap and line.endswith(".")
    return indent > row_indent + 1 or not last or starts_small(line) or unfinished or is_sentence
