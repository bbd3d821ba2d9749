"""What a table's columns mean: parts of one row, or a table for each kind of damage."""

from woundlib.core.text import normalised
from woundlib.tables.common.letters import KINDS, words_in
from woundlib.tables.common.limits import LONGEST_NAME
from woundlib.tables.common.notation import dice_in
from woundlib.tables.common.ranges import leading_range, read_range
from woundlib.tables.formats.found import Above, Found
from woundlib.tables.formats.markup import BOLD_END, unmarked

# The heading that keeps a table's kind of damage when it is exported on its own.
DAMAGE_HEADING = ("Result for ", " damage")


_ROLLS = words_in("roll rolls rolled die dice range wurf würfel tirada jet")
_NOT_ROLLED = words_in(
    "level lvl levels cost price gp sp year age qty quantity rank tier xp cr hd page step version "
    "score weight distance date day week session chapter"
)
_PLAIN_HEADINGS = words_in(
    "result results effect effects description injury wound name text outcome notes details "
    "consequence consequences"
)
_NAME_HEADINGS = ("name", "injury", "wound")
_BLANKS = ("", "-", "–", "—", "n/a")


def _heading_words(heading: str) -> list[str]:
    return [word.strip("():.,") for word in normalised(heading[:200]).replace("/", " ").split()]


def names_a_roll(heading: str) -> bool:
    """Whether a cell heads a column of faces."""
    words = _heading_words(heading)
    return len(words) < 8 and (any(word in _ROLLS for word in words) or bool(dice_in(heading)))


def add_rows(above: Above, header: list[str], rows: list[list[str]]) -> list[Found]:
    """The tables of a header and rows, whose faces come first."""
    not_rolled = any(word in _NOT_ROLLED for word in _heading_words(header[0]))
    has_words = any(
        normalised(cell[:40]).strip("0123456789+-.,% ") for row in rows for cell in row[1:]
    )
    if not names_a_roll(header[0]) and (not_rolled or not has_words):
        return []
    every = list(range(1, len(header)))
    if every[1:] and rows[1:] and rows[0][1] and _is_group(header[1], [row[1] for row in rows]):
        table = _table(above, header, rows, every[1:])
        table.damage = unmarked(rows[0][1])[:LONGEST_NAME]
        return [table]
    kinds = [at for at in every if _is_kind(header[at])]
    if len(kinds) < 2:
        return [_table(above, header, rows, every)]
    shared = [at for at in every if at < kinds[0] or normalised(header[at]) in _PLAIN_HEADINGS]
    shared = [
        at
        for at in shared
        if not header[at] or at > 1 or _is_label(header[at]) or _is_grade(header[at])
    ]
    tables = []
    for at in [at for at in every if at not in shared]:
        blanked = ["" if index == at else cell for index, cell in enumerate(header)]
        tables.append(_table(above, blanked, rows, sorted(shared + [at])))
        tables[-1].damage = header[at][:LONGEST_NAME]
    return tables


def _is_group(heading: str, cells: list[str]) -> bool:
    """Whether a column only says which kind of damage all of its rows are for."""
    return bool({"type", "damage"} & set(_heading_words(heading))) and set(cells) <= {cells[0], ""}


def _unnumbered(heading: str) -> str:
    """`1-2. Arm` as `Arm`."""
    start = leading_range(heading)
    return start[1] if start else heading


def _is_kind(heading: str) -> bool:
    words = [
        word
        for word in _heading_words(_unnumbered(heading))
        if word not in ("damage", "weapon", "or")
    ]
    return 0 < len(words) < 4 and words[0] in KINDS


def _is_label(heading: str) -> bool:
    """Whether a heading says no more than that its column holds the results."""
    words = _heading_words(heading)
    return bool(words) and (
        words[0] == "result" or words[-1] in _PLAIN_HEADINGS or words == ["location"]
    )


def _is_grade(heading: str) -> bool:
    return normalised(heading) == "severity"


def _table(above: Above, header: list[str], rows: list[list[str]], used: list[int]) -> Found:
    table = Found(above, header[0], header[used[0]] if len(used) == 1 else "")
    opens, closes = DAMAGE_HEADING
    for at in used:
        if header[at].startswith(opens) and header[at].endswith(closes):
            table.damage, table.column = header[at][len(opens) : -len(closes)], ""
    if normalised(table.column) in _PLAIN_HEADINGS:
        table.column = ""
    if used[1:] and all(read_range(row[used[0]]) for row in rows):
        # A column of numbers, such as a severity, names nothing.
        used = used[1:] + used[:1]
    naming = [at for at in used if header[at].lower() in _NAME_HEADINGS][:1]
    used = naming + [at for at in used if at not in naming]
    # Past a name and its effect, a cell such as `2d6 days` or `No` means nothing unlabelled.
    labelled = [at for at in used[1:] if header[at] and not _is_label(header[at])]
    labels = {at: header[at] + ": " for at in labelled if len(used) > 2 or _is_terse(rows, at)}
    for faces, cells in _whole_rows(rows, table):
        parts = [labels.get(at, "") + cells[at] for at in used if cells[at].lower() not in _BLANKS]
        parts = parts or [cells[used[-1]]]
        is_named = len(parts) > 1 and parts[0] == cells[used[0]] and len(parts[0]) <= LONGEST_NAME
        name = unmarked(parts.pop(0)).rstrip(".:") if is_named else ""
        table.add(faces, _sentences(parts), name)
    return table


def _is_terse(rows: list[list[str]], at: int) -> bool:
    return all(len(row[at].split()) <= 2 for row in rows)


def _whole_rows(rows: list[list[str]], table: Found) -> list[tuple[object, list[str]]]:
    """Each row's faces and cells. Cells with no faces beside them carry on the row above."""
    whole: list[tuple[object, list[str]]] = []
    for row in rows:
        faces = read_range(row[0])
        if faces == (0, 0) and whole and whole[-1][0] == (9, 9):
            faces = (10, 10)
        if faces:
            whole.append((faces, list(row)))
        elif row[0] or not whole:
            table.unread.append(unmarked(" ".join(row)))
        else:
            cells = whole[-1][1]
            for at, cell in enumerate(row):
                if cell and cell != cells[at] and len(cells[at]) < 10_000:
                    cells[at] = (cells[at] + " " + cell).strip()
    return whole


def _sentences(parts: list[str]) -> str:
    ended = [part if part.rstrip(BOLD_END)[-1:] in ".!?:;。" else part + "." for part in parts[:-1]]
    return " ".join(ended + parts[-1:])
