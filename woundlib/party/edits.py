"""The GM's last word: actions that change a character without running the rules."""

from woundlib.core.ask import Ask
from woundlib.core.character import Character, Wound
from woundlib.core.compat import Any, Callable, Sequence, Values
from woundlib.core.errors import InputError
from woundlib.core.fields import Field, Flag, Number, Option, read_fields
from woundlib.core.reading import one_of, with_clean_keys
from woundlib.core.record import Record
from woundlib.core.ruleset import Action, RuleSet
from woundlib.core.text import spoken


def wound_kind(rules: RuleSet) -> type[Wound]:
    """The class of a rule set's wounds."""
    kind: type[Wound] = next(f for f in rules.kind.FIELDS if f.name == "wounds").kind  # type: ignore[attr-defined]
    return kind


def wound_fields(rules: RuleSet) -> list[Field]:
    """The fields of a wound that the GM may set."""
    return [field for field in wound_kind(rules).FIELDS if field.label]


def changed_values(record: Record, fields: Sequence[Field], given: Any) -> Values:
    """A record's values with some replaced. What is left as it was need not be within limits."""
    given, values = with_clean_keys(given), record.values()
    changed = [
        field.but(low=field.floor) if isinstance(field, Number) else field
        for field in fields
        if field.name in given and str(given[field.name]) != str(values[field.name])
    ]
    same = [field.name for field in fields if field.name not in [new.name for new in changed]]
    news = {name: value for name, value in given.items() if name not in same}
    if [name for name in news if name not in [field.name for field in fields]]:
        read_fields([field.but(default=None) for field in fields], news)
    return values | read_fields(changed, news)


def with_fields(who: Character, fields: Sequence[Field], given: Any) -> Character:
    """A character with some fields set. Lowering the maximum takes HP down with it."""
    values = changed_values(who, fields, given)
    if values["hp"] == who.hp:
        values["hp"] = min(who.hp, values["max_hp"])
    edited = type(who)(**values).copy()
    edited.validate()
    return who.rules.adopt(edited, who.switches)


class _Anything(Field):
    """A wound's fields, which the edit itself checks."""

    def parse(self, raw: Any) -> Values:
        return with_clean_keys(raw)


def _open_wound(who: Character, position: int, *, lasting: bool = False) -> Wound:
    wounds = who.lasting if lasting else who.wounds
    if position >= len(wounds):
        raise InputError("There is no such wound.")
    wound: Wound = wounds[position]
    return wound


def _done(who: Character, ask: Ask, change: str) -> None:
    who.validate()
    ask.tell("edit", change=change)


def add_wound(who: Character, ask: Ask, fields: Values) -> None:
    """Add a wound, with none of the dice that it would call for."""
    wound = wound_kind(who.rules)(**read_fields(wound_fields(who.rules), fields))
    wound.validate()
    who.add_wound(wound)
    _done(who, ask, f"wound added: {wound.title()}")


def change_wound(who: Character, ask: Ask, wound: int, fields: Values) -> None:
    """Set some of an open wound's fields, such as its location."""
    old = _open_wound(who, wound)
    new = type(old)(**changed_values(old, wound_fields(who.rules), fields))
    new.validate()
    who.change_wound(old, new)
    was = "" if old.title() == new.title() else f" (it was: {old.title()})"
    _done(who, ask, f"wound changed: {new.title()}{was}")


def ease_wound(who: Character, ask: Ask, wound: int) -> None:
    """Make a wound one step better."""
    chosen = _open_wound(who, wound)
    title = chosen.title()
    who.ease(chosen)
    _done(who, ask, f"wound {'eased' if chosen in who.wounds else 'closed'}: {title}")


def close_wound(who: Character, ask: Ask, wound: int) -> None:
    """End a wound, leaving any scar."""
    chosen = _open_wound(who, wound)
    who.close(chosen)
    _done(who, ask, f"wound closed: {chosen.title()}")


def make_permanent(who: Character, ask: Ask, wound: int) -> None:
    """Make a wound permanent, with any dice that this calls for."""
    chosen = _open_wound(who, wound)
    ask.tell("edit", change=f"made permanent: {chosen.title()}")
    who.make_permanent(ask, chosen)


def remove_scar(who: Character, ask: Ask, wound: int) -> None:
    """Remove a lasting wound."""
    chosen = _open_wound(who, wound, lasting=True)
    who.lasting.remove(chosen)
    _done(who, ask, f"lasting wound removed: {chosen.title()}")


def set_condition(who: Character, ask: Ask, condition: str, on: bool) -> None:
    """Set or clear a condition."""
    who.set_condition(condition, on=on)
    _done(who, ask, f"condition {'set' if on else 'cleared'}: {spoken(condition)}")


def mark_dead(who: Character, ask: Ask) -> None:
    """Mark a death."""
    who.dead = True
    _done(who, ask, "marked dead")


def revive(who: Character, ask: Ask) -> None:
    """Reverse a death, easing whatever would kill again at once."""
    if who.dead:
        who.revive()
    _done(who, ask, "alive again")


def _edit(procedure: Callable[..., None], label: str, **fields: Field) -> Action:
    action = Action(procedure, label, "", **fields)
    action.for_the_dead = True
    return action


def edit_action(rules: RuleSet, name: Any) -> Action:
    """One of the GM's edits, for a rule set."""
    wound, fields = Number("Wound", low=0), _Anything("Fields")
    condition = Option("Condition", rules.conditions)
    edits = (
        _edit(add_wound, "Add a wound", fields=fields),
        _edit(change_wound, "Change a wound", wound=wound, fields=fields),
        _edit(ease_wound, "Ease a wound", wound=wound),
        _edit(close_wound, "Close a wound", wound=wound),
        _edit(make_permanent, "Make a wound permanent", wound=wound),
        _edit(remove_scar, "Remove a lasting wound", wound=wound),
        _edit(
            set_condition, "Change a condition", condition=condition, on=Flag("On", default=True)
        ),
        _edit(mark_dead, "Mark a death"),
        _edit(revive, "Reverse a death"),
    )
    by_name = {edit.name: edit for edit in edits}
    try:
        return by_name[one_of(name, sorted(by_name))]
    except InputError as error:
        raise InputError(*error.at("edit")) from None
