"""The GM's last word: actions that change a character without running the rules."""

from woundlib.core.ask import Ask
from woundlib.core.character import Character
from woundlib.core.compat import Any, Callable, Sequence, Values
from woundlib.core.errors import InputError
from woundlib.core.fields import Field, Flag, Number, Option, read_fields
from woundlib.core.reading import named, one_of, with_clean_keys
from woundlib.core.record import Record
from woundlib.core.ruleset import Action, RuleSet
from woundlib.core.text import spoken
from woundlib.core.wound import Wound


def editable_fields(who: Character) -> list[Field]:
    """The fields that the GM may set directly. Conditions and wounds have edits of their own."""
    return [field for field in who.FIELDS if field.label and field.name != "conditions"]


def wound_fields(rules: RuleSet) -> list[Field]:
    """The fields of a wound that the GM may set."""
    return [field for field in rules.wound_kind.fields_under(rules) if field.label]


def changed_values(record: Record, fields: Sequence[Field], given: Any) -> Values:
    """Clean values for the fields given. What is given as it was need not be within limits."""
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
    return {name: values[name] for name in same if name in given} | read_fields(changed, news)


def with_fields(who: Character, fields: Sequence[Field], given: Any) -> Character:
    """A character with some fields set. Unless it is set too, HP follows its maximum.

    It rises by as much, for anyone who has some left, and falls only to stay within it.
    """
    changed = changed_values(who, fields, given)
    values = who.copy().values() | changed
    if "hp" not in changed and who.hp > 0 and not who.dead:
        values["hp"] += max(0, values["max_hp"] - who.max_hp)
    if values["hp"] == who.hp:
        values["hp"] = min(who.hp, values["max_hp"])
    edited: Character = who.rules.assemble(values, who.switches)
    if edited != who:
        edited.reconcile(who)
    return edited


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


def add_wound(who: Character, ask: Ask, fields: Values) -> None:
    """Add a wound, with all that it would bring if it were rolled."""
    clean = read_fields(wound_fields(who.rules), fields)
    wound = who.inflict(ask, {name: clean[name] for name in clean if fields.get(name) is not None})
    ask.tell("edit", change=f"wound added: {wound.title()}")


def change_wound(who: Character, ask: Ask, wound: int, fields: Values) -> None:
    """Set some of an open wound's fields, such as its location."""
    old = _open_wound(who, wound)
    title = old.title()
    new = who.correct(ask, old, changed_values(old, wound_fields(who.rules), fields))
    was = "" if title == new.title() else f" (it was: {title})"
    ask.tell("edit", change=f"wound changed: {new.title()}{was}")


def ease_wound(who: Character, ask: Ask, wound: int) -> None:
    """Make a wound one step better."""
    chosen = _open_wound(who, wound)
    title = chosen.title()
    who.ease(chosen)
    ask.tell("edit", change=f"wound {'eased' if chosen in who.wounds else 'closed'}: {title}")


def close_wound(who: Character, ask: Ask, wound: int) -> None:
    """End a wound, leaving any scar."""
    chosen = _open_wound(who, wound)
    who.close(chosen)
    ask.tell("edit", change=f"wound closed: {chosen.title()}")


def make_permanent(who: Character, ask: Ask, wound: int) -> None:
    """Make a wound permanent, with any dice that this calls for."""
    chosen = _open_wound(who, wound)
    ask.tell("edit", change=f"made permanent: {chosen.title()}")
    who.make_permanent(ask, chosen)


def remove_scar(who: Character, ask: Ask, wound: int) -> None:
    """Remove a lasting wound."""
    chosen = _open_wound(who, wound, lasting=True)
    who.lasting.remove(chosen)
    ask.tell("edit", change=f"lasting wound removed: {chosen.title()}")


def set_condition(who: Character, ask: Ask, condition: str, on: bool) -> None:
    """Set or clear a condition."""
    who.set_condition(condition, on=on)
    ask.tell("edit", change=f"condition {'set' if on else 'cleared'}: {spoken(condition)}")


def mark_dead(who: Character, ask: Ask) -> None:
    """Mark a death."""
    who.dead = True
    ask.tell("edit", change="marked dead")


def revive(who: Character, ask: Ask) -> None:
    """Reverse a death, easing whatever would kill again at once."""
    if who.dead:
        who.revive()
    ask.tell("edit", change="alive again")


class _Edit(Action):
    """An edit, after which the character is brought to a state that the rules could reach."""

    def __init__(
        self, rules: RuleSet, procedure: Callable[..., None], label: str, **fields: Field
    ) -> None:
        def edit(who: Character, ask: Ask, **arguments: Any) -> None:
            before = who.copy()
            procedure(who, ask, **arguments)
            who.validate()
            who.reconcile(before)

        super().__init__(edit, label, "", **fields)
        self.name = procedure.__name__
        self.for_the_dead = True
        self._rules = rules

    def __reduce__(self) -> tuple[Any, ...]:
        return edit_action, (self._rules, self.name)


def edit_action(rules: RuleSet, name: Any) -> Action:
    """One of the GM's edits, for a rule set."""
    wound, fields = Number("Wound", low=0), _Anything("Fields")
    condition = Option("Condition", rules.conditions)
    edits = (
        _Edit(rules, add_wound, "Add a wound", fields=fields),
        _Edit(rules, change_wound, "Change a wound", wound=wound, fields=fields),
        _Edit(rules, ease_wound, "Ease a wound", wound=wound),
        _Edit(rules, close_wound, "Close a wound", wound=wound),
        _Edit(rules, make_permanent, "Make a wound permanent", wound=wound),
        _Edit(rules, remove_scar, "Remove a lasting wound", wound=wound),
        _Edit(
            rules,
            set_condition,
            "Change a condition",
            condition=condition,
            on=Flag("On", default=True),
        ),
        _Edit(rules, mark_dead, "Mark a death"),
        _Edit(rules, revive, "Reverse a death"),
    )
    by_name = {edit.name: edit for edit in edits}
    return by_name[named("edit", one_of, name, sorted(by_name))]
