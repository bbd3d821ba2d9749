"""Reads several characters: a typed line each, or rows that are pasted from a spreadsheet."""

from woundlib.core.compat import Any, Sequence, Values
from woundlib.core.errors import InputError
from woundlib.core.fields import REQUIRED, Field, Flag, Sides, Text
from woundlib.core.reading import named
from woundlib.core.ruleset import RuleSet
from woundlib.core.text import as_key, listed, normalised, one_line, quoted, trimmed
from woundlib.party.state.roster import MOST_MEMBERS
from woundlib.party.typed import typed_lines
from woundlib.party.typed.grid import grid_of
from woundlib.party.typed.typed_lines import is_amount

LINES = Text("Characters, one on each line", longest=40_000, lines=True).but(name="lines")
# The headings that are no field of a rule set.
_HEADINGS = {
    "name": ("name", "character", "character_name", "pc", "hero", "who"),
    "rules": ("rules", "rule_set", "ruleset", "system"),
    "note": ("note", "notes"),
}
_TICKS = ("x", "✓", "✔", "✔️")
_BLANKS = ("", "-", "n/a")


def columns(rules: RuleSet) -> list[Field]:
    """What the bare numbers after a name stand for, in order: first those that must be given."""
    fields = [field for field in typed_lines.numeric(rules.fields) if field.default is not None]
    needed = [field for field in fields if field.default is REQUIRED]
    shown = [field for field in fields if field not in needed and not field.folded]
    return needed + shown + [field for field in fields if field not in needed + shown]


def read_characters(text: Any, rules: RuleSet, others: Sequence[RuleSet] = ()) -> list[Values]:
    """Rows for `Party.add_many`. A line is under `rules`, unless it names one of the `others`."""
    every = [rules] + list(others)
    typed = text.replace("\r\n", "\n").replace("\r", "\n")
    grid = grid_of(LINES.read(typed))
    known = _headings([field for each in every for field in each.fields])
    if grid and _is_header([row[0] for row in grid], known) and not _is_header(grid[0], known):
        # A sheet that has a column for each character.
        width = max([len(row) for row in grid])
        grid = [[(row + [""] * width)[at] for row in grid] for at in range(width)]
    header = grid.pop(0) if grid and _is_header(grid[0], known) else []
    if len(grid) > MOST_MEMBERS:
        raise InputError(f"That is {len(grid):,} lines. A party holds at most {MOST_MEMBERS}.")
    read = _headed if header else _bare
    return [named(quoted(" ".join(row).strip()), read, row, every, header) for row in grid]


def _headings(fields: Sequence[Field]) -> dict[str, str]:
    own = {key: name for name, keys in _HEADINGS.items() for key in keys}
    return typed_lines.labels_of(fields) | own | {"max": "max_hp", "current": "hp"}


def _key(heading: str) -> str:
    return as_key(heading.replace("(", " ").replace(")", " ").replace(".", " ").strip("*: "))


def _is_header(cells: Sequence[str], known: Values) -> bool:
    if [cell for cell in cells if is_amount(cell)]:
        return False
    return len([cell for cell in cells if _key(cell) in known]) >= 2 - (cells[0] == "")


def _rules_called(text: str, every: Sequence[RuleSet]) -> RuleSet | None:
    key = as_key(text)
    return next((it for it in every if key in (as_key(it.key), as_key(it.name))), None)


def _headed(cells: list[str], every: Sequence[RuleSet], header: list[str]) -> Values:
    """A row under headings. Whatever its rules have no use for goes into the note."""
    if len(cells) > len(header) and "".join(cells[len(header) :]):
        raise InputError("it has more cells than there are headings.")
    keys = [_key(heading) for heading in header]
    given = [
        (key, it) for key, it in zip(keys, zip(header, cells)) if normalised(it[1]) not in _BLANKS
    ]
    rules = every[0]
    for _, (_, cell) in [pair for pair in given if pair[0] in _HEADINGS["rules"]]:
        found = _rules_called(cell, every)
        if found is None:
            names = listed([it.name for it in every], "or")
            raise InputError(f"there are no rules called {quoted(cell)}; use {names}.")
        rules = found
    labels = _headings(rules.fields)
    if [key for key in keys if key != "hp" and labels.get(key) == "max_hp"]:
        labels["hp"] = "hp"
    flags = [field.name for field in rules.fields if isinstance(field, Flag)]
    has_name = bool([key for key in keys if key in _HEADINGS["name"]])
    values: Values = {}
    notes = []
    for key, (heading, cell) in given:
        name = labels.get(key) or ("name" if key == keys[0] and not has_name else "")
        if name == "note":
            notes.append(cell)
        elif not name or name in values:
            notes.append(f"{heading} {cell}".strip())
        else:
            values[name] = True if name in flags and cell.lower() in _TICKS else cell
    return _row(typed_lines.with_needed(values, rules.fields, " ".join(header)), rules, notes)


def _bare(cells: list[str], every: Sequence[RuleSet], _header: list[str]) -> Values:
    """`Brin, 16, 12` or `Brin 16 hp con 12`. An empty cell keeps its column."""
    cells, rules = _take_rules(cells, every)
    cells = [typed_lines.without_workings(cell, dice=False) for cell in cells]
    labels = typed_lines.labels_of(typed_lines.numeric(rules.fields))
    words = typed_lines.words_of(cells[0], labels)
    values, left = typed_lines.take_labelled(words, labels)
    name = cells[0]
    numbers, notes = _sorted_out([])
    # In a cell of its own, `Guard 2` is a name.
    if values or len(cells) == 1 or len([word for word in words if is_amount(word)]) > 1:
        first, *rest = typed_lines.phrases(left) or [[]]
        end = len(first)
        lacking = [it for it in columns(rules) if it.default is REQUIRED and it.name not in values]
        while lacking and end > 1 and is_amount(first[end - 1]):
            end -= 1
        name = trimmed(" ".join(first[:end]), " -–—")
        numbers, notes = _sorted_out([first[end:]] + rest)
    for cell in cells[1:]:
        more, left = typed_lines.take_labelled([","] + typed_lines.words_of(cell, labels), labels)
        found, said = _sorted_out(typed_lines.phrases(left))
        values |= more
        numbers += [""] if normalised(cell) in _BLANKS else found
        notes += [] if normalised(cell) in _BLANKS else said if more or found else [cell]
    values = _with_dice_split(values, rules)
    _fill_columns(values, numbers, rules)
    values = typed_lines.with_needed(values, rules.fields, " ".join(cells))
    return _row(values | {"name": name}, rules, notes)


def _take_rules(cells: list[str], every: Sequence[RuleSet]) -> tuple[list[str], RuleSet]:
    """The rules that a later cell or a later word names, and the cells without that."""
    for at, cell in enumerate(cells):
        words = cell.split()
        for size in (len(words), 2, 1):
            for start in range(0 if at else 1, len(words) - size + 1):
                rules = _rules_called(" ".join(words[start : start + size]).strip("()"), every)
                if rules:
                    rest = " ".join(words[:start] + words[start + size :])
                    return cells[:at] + ([rest] if rest else []) + cells[at + 1 :], rules
    return cells, every[0]


def _sorted_out(phrases: list[list[str]]) -> tuple[list[str], list[str]]:
    """The bare numbers, and the phrases that say something else."""
    numbers, notes = [], []
    for phrase in phrases:
        if [word for word in phrase if not is_amount(word)]:
            notes.append(" ".join(phrase))
        else:
            numbers += phrase
    return numbers, notes


def _fill_columns(values: Values, numbers: list[str], rules: RuleSet) -> None:
    free = [field for field in columns(rules) if field.name not in values]
    for number in numbers:
        if not free and number:
            labels = listed([field.label for field in columns(rules)])
            raise InputError(f"it has more numbers than {rules.name} takes: {labels}.")
        if free and number:
            values.update(_with_dice_split({free[0].name: number}, rules))
        free = [field for field in free[1:] if field.name not in values]


def _with_dice_split(values: Values, rules: RuleSet) -> Values:
    """`3d8` for a count of dice gives the size of die that follows it too."""
    for at, field in enumerate(rules.fields):
        if at and isinstance(field, Sides):
            name = rules.fields[at - 1].name
            count, is_dice, sides = normalised(str(values.get(name, ""))).partition("d")
            if is_dice and count:
                return values | {name: count, field.name: sides}
    return values


def _row(values: Values, rules: RuleSet, notes: list[str]) -> Values:
    values = typed_lines.with_hp_split(_with_dice_split(values, rules))
    name = " ".join(one_line(values.get("name", "")).split())
    return values | {"name": name, "rules": rules, "note": ", ".join(notes)}
