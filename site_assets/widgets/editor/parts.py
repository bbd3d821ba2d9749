"""The parts of a draft that open in a panel: where each sits, its fields, and reading its form."""

from site_assets.widgets.ui import forms
from woundlib.core.compat import Any, Sequence, Values
from woundlib.core.errors import InputError
from woundlib.core.fields import Field, Option, dump_fields, read_fields
from woundlib.own.format import procedure, schema
from woundlib.own.format.heading import CREDIT

_KINDS = {"tables": "table", "rows": "row", "scores": "score"}
_SIZES = ("damage", "share")
_NAME, _TEXT = schema.WORDS
_WORDS = (_NAME, _TEXT.but(lines=True))
_FIELDS = {
    "credit": CREDIT,
    "rests": procedure.REST,
    "score": procedure.SCORE,
    "check": procedure.CHECK,
    "table": schema.TABLE,
    "row": schema.RANGE + _WORDS,
    "worse": _WORDS,
}
# Each meaning of 0 HP starts with the checks that its games usually have.
_DEATH_SAVES = {"check": procedure.DEATH_SAVE, "aid": {"name": "Medicine check", "target": 10}}


def kind_at(path: list[Any]) -> str:
    """`trigger`, `hp`, `effect`, or one of those in `_FIELDS`."""
    if type(path[-1]) is int:
        return _KINDS.get(path[-2], "effect")
    return "check" if path[-1] == "aid" else str(path[-1])


def holder_of(path: list[Any]) -> list[Any]:
    """The path of the part that holds this one."""
    return path[:-2] if type(path[-1]) is int else path[:-1]


def opened_from(path: list[Any]) -> list[Any]:
    """The place that closing this part returns to. A table's rows are in the overview."""
    holder = holder_of(path)
    return [] if holder and kind_at(holder) == "table" else holder


def nesting(path: list[Any]) -> int:
    """How many effects a path goes through."""
    return len([step for step in path if step in ("effects", "fail", "pass")])


def path_text(path: list[Any]) -> str:
    """A path for a button's value."""
    return "-".join([str(step) for step in path])


def read_path(text: str) -> list[Any]:
    """The path that `path_text` wrote."""
    return [int(step) if step.isdigit() else step for step in text.split("-") if step]


def titles_of(tables: list[Values]) -> list[str]:
    """Each title once, in order."""
    titles = [table["title"] for table in tables]
    return [title for at, title in enumerate(titles) if title not in titles[:at]]


def fields_of(path: list[Any], part: Values, tables: list[Values]) -> Sequence[Field]:
    """The fields of a part's form."""
    kind = kind_at(path)
    if kind == "hp":
        return [field for field in procedure.HP if procedure.is_in_use(kind, field.name, part)]
    if kind == "trigger":
        # The form is not redrawn while a score is typed, so `subtract` is always there.
        given = part | {"add_score": ""}
        fields = [field for field in procedure.TRIGGER if field.name != "location"]
        return [field for field in fields if procedure.is_in_use(kind, field.name, given)]
    if kind != "effect":
        return _FIELDS[kind]
    if part["kind"] != "table":
        return schema.EFFECT_FIELDS[part["kind"]]
    if "rows" in part:
        return [schema.TableDice("Dice").but(name="dice")]
    # A title is somebody's own words, and an option is a key, so the menu goes by position.
    titles = titles_of(tables)
    menu = Option("Table", range(1, len(titles) + 1), labels=dict(enumerate(titles, 1)))
    return [menu.but(name="table")]


def shown_values(path: list[Any], part: Values, tables: list[Values]) -> Values:
    """A part's values, as its form shows them."""
    if path == ["trigger"]:
        return procedure.full_trigger(part)
    return part | {"table": titles_of(tables).index(part["table"]) + 1} if "table" in part else part


def with_form(path: list[Any], part: Values, tables: list[Values], form: Values) -> Any:
    """The part with every value in its form that can be used, and a fault for each that cannot."""
    changed, faults = part.copy(), []
    fields = fields_of(path, part, tables)
    typed = forms.typed_values(fields, form)
    for field in [field for field in fields if field.name in typed]:
        raw = typed[field.name]
        if isinstance(raw, str):
            raw = " ".join(raw.split()) or None
        try:
            clean = dump_fields([field], read_fields([field], {field.name: raw}))
        except InputError as error:
            faults += error.faults
        else:
            changed.pop(field.name, None)
            changed.update(clean)
    if "table" in part:
        changed["table"] = titles_of(tables)[changed["table"] - 1]
    agreeing = {"trigger": _agreeing_trigger, "hp": _agreeing_hp}.get(kind_at(path), _agreeing)
    return agreeing(changed, part, faults), faults


def _agreeing(part: Values, before: Values, faults: list[str]) -> Values:
    """Settle the values that depend on more than one field."""
    if "low" in before or "high" in before:
        low, high = part.get("low"), part.get("high")
        if low is None and high is None:
            faults.append("A row needs a number in From or To.")
        elif low is not None and high is not None and low > high:
            faults.append("From is higher than To.")
        else:
            return part
        return part | {"low": before.get("low"), "high": before.get("high")}
    if part.get("kind") in schema.HELD:
        if "after" not in part:
            part.pop("unit", None)
        elif "unit" not in part:
            part["unit"] = "rounds"
    return part


def _agreeing_trigger(part: Values, before: Values, faults: list[str]) -> Values:
    was_sized, is_sized = [procedure.is_in_use("trigger", "share", it) for it in (before, part)]
    if is_sized and not [size for size in _SIZES if size in part]:
        if was_sized:
            faults.append("Say how big a hit must be, in damage or as a share of HP.")
        return part | ({size: before[size] for size in _SIZES if size in before} or {"share": 50})
    return {name: it for name, it in part.items() if is_sized or name not in _SIZES}


def _agreeing_hp(part: Values, before: Values, _faults: list[str]) -> Values:
    meaning, score = part.get("zero"), procedure.with_defaults(procedure.HP, part)["score"]
    if meaning != before.get("zero"):
        save = {"check": {"score": score, "under": True, "naturals": True}}
        part |= _DEATH_SAVES if meaning == procedure.TRACK else save
    elif (
        part.get("check", {}).get("score") == procedure.with_defaults(procedure.HP, before)["score"]
    ):
        part["check"] = part["check"] | {"score": score}
    return {name: it for name, it in part.items() if procedure.is_in_use("hp", name, part)}
