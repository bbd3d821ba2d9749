"""The steps that change a member and ask no question. Each returns them as they are afterwards."""

from woundlib.core.compat import Any, Values
from woundlib.core.errors import InputError, RefusedError
from woundlib.core.registry import family
from woundlib.core.ruleset import RuleSet
from woundlib.party.play import chronicle
from woundlib.party.play.chronicle import News
from woundlib.party.play.edits import editable_fields, with_fields
from woundlib.party.play.step import Step, shaped
from woundlib.party.state.ailment import Ailment
from woundlib.party.state.checks import NAME, NOTE
from woundlib.party.state.history import CAUSE, DAY, HEALED, SCAR, WOUND
from woundlib.party.state.member import HIDDEN, TEMP_HP, Member
from woundlib.plain_hp import PLAIN

_OWN_FIELDS = (NAME, NOTE, TEMP_HP, HIDDEN)


def with_values(member: Member, given: Values) -> Member:
    """The member with a `name`, `note`, `temp_hp`, `hidden`, HP or scores set, and no rule run."""
    own = {it.name: it.read(given[it.name]) for it in _OWN_FIELDS if it.name in given}
    who, fields = member.character, {k: value for k, value in given.items() if k not in own}
    if fields or not member.unplayable:
        who = with_fields(who, editable_fields(who), fields)
    return member.but(character=who, **own)


def changed_values(old: Member, given: Values) -> Values:
    """Those of some values that would change a member, as plain JSON. Forms send them all."""
    new = with_values(old, given)
    own = {it.name: getattr(new, it.name) for it in _OWN_FIELDS}
    changed = {name: value for name, value in own.items() if value != getattr(old, name)}
    was, now = old.character.values(), new.character.values()
    for field in editable_fields(new.character):
        is_changed = was[field.name] != now[field.name]
        if field.name == "hp":
            # HP that only followed its maximum was not set by anyone, and HP that did not was.
            is_changed = "hp" in given and (is_changed or now["max_hp"] > was["max_hp"])
        if is_changed:
            changed[field.name] = None if now[field.name] is None else field.dump(now[field.name])
    return changed


def set_values(member: Member, step: Step) -> Member:
    new = with_values(member, step.part["fields"])
    news = chronicle.follow(member.character, new.character, (), -1)
    return chronicle.written(new, news + chronicle.advances(member.character, new.character), step)


def new_character(rules: RuleSet, fields: Values, switches: Any) -> Any:
    """A character made from typed fields, as if the GM had taken them there from full HP."""
    who = rules.character(fields, switches)
    who.reconcile(rules.assemble(who.copy().values() | {"hp": None}, who.switches))
    return who


def put_under(member: Member, rules: RuleSet, fields: Values | None = None) -> Member:
    """The member under another version of their rules or, with `fields`, out of plain HP."""
    old = member.character
    if fields is None:
        if family(old.rules.base) != family(rules.base) and not member.unplayable:
            why = "so no wound would fit"
            raise RefusedError(f"{rules.name} is not a version of {old.rules.name}, {why}.")
        return member.with_character(rules.take_over(old))
    if old.rules is not PLAIN:
        raise RefusedError(f"{member.name} is under {old.rules.name} already.")
    who = new_character(rules, {"max_hp": old.max_hp, "hp": old.hp} | fields, None)
    who.dead = old.dead
    return member.with_character(who)


def set_ailment(member: Member, step: Step) -> Member:
    """Add the part's `ailment`, put it in the place of the one with its `id`, or end that one."""
    ailments, ids = list(member.ailments), [ailment.id for ailment in member.ailments]
    new = Ailment.restore(step.part["ailment"]) if "ailment" in step.part else None
    if new and "id" not in step.part:
        new.id = -1
        news = [] if new.rounds else [News(SCAR if new.permanent else WOUND, new.text, new.id)]
        return chronicle.written(member.but(ailments=ailments + [new]), news, step)
    if step.part.get("id") not in ids:
        raise InputError("There is no such wound.")
    at = ids.index(step.part["id"])
    old = ailments.pop(at)
    if new is None:
        news = [] if old.rounds else [News(HEALED, old.text, old.id)]
    else:
        new.id = old.id
        ailments.insert(at, new)
        member = chronicle.retitled(member, old.id, old.text, new.text)
        news = [News(SCAR, new.text, new.id)] if new.permanent and not old.permanent else []
    return chronicle.written(member.but(ailments=ailments), news, step)


def set_history(member: Member, step: Step) -> Member:
    """Each of `lines` is an id, and a new `day`, `cause` or `told`, or None to delete it."""
    changes = {}
    for line in step.part["lines"]:
        id_, change = shaped(line, (int, None), "There is no such line.")
        changes[id_] = None if change is None else _line_changes(change)
    lines = [line for line in member.history if changes.get(line.id, {}) is not None]
    return member.but(history=[line.but(**(changes.get(line.id) or {})) for line in lines])


def _line_changes(change: Any) -> Values:
    if type(change) is not dict:
        raise InputError("There is no such line.")
    changes = {it.name: it.read(change[it.name]) for it in (DAY, CAUSE) if it.name in change}
    return changes | {"told": True} if change.get("told") else changes
