"""Puts members under another version of their rules, and says what that changes for whom."""

from woundlib.core import registry
from woundlib.core.character import Character
from woundlib.core.errors import InputError, RefusedError
from woundlib.core.fields import dump_fields
from woundlib.core.ruleset import RuleSet
from woundlib.party.changes import state_changes
from woundlib.party.member import Member
from woundlib.party.roster import Roster


def under_new_rules(roster: Roster, old: str, new: RuleSet) -> Roster:
    """The roster with everyone whose rules have the key `old` under `new`.

    The party's switches carry over, but for those that the new rules set differently.
    """
    moving = [member for member in roster.members if member.character.rules.key == old]
    if not moving:
        raise RefusedError("Nobody here is played under those rules.")
    before = moving[0].character.rules
    if before.base != new.base and not moving[0].unplayable:
        raise RefusedError(f"{new.name} is not a version of {before.name}, so no wound would fit.")
    switches = dict(roster.switches)
    if old != new.key and not [m for m in roster.members if m.character.rules.key == new.key]:
        defaults, chosen = before.read_switches(), switches.pop(old, {})
        alike = [field for field in new.switches if field.default == defaults.get(field.name)]
        switches[new.key] = switches.get(new.key, {}) | dump_fields(alike, chosen)
    switches = {key: values for key, values in switches.items() if values}
    members, faults = [], []
    for member in moving:
        try:
            who = new.take_over(member.character, switches.get(new.key))
            members.append(member.with_character(who))
        except InputError as error:
            faults += error.at(member.name)
    if faults:
        raise InputError(*faults)
    return roster.but(switches=switches).replacing(members)


def rule_changes(before: Roster, after: Roster) -> list[tuple[str, list[str]]]:
    """What `under_new_rules` has changed: first in the rules, and then for each member."""
    pairs = [(old, after.by_id[old.id]) for old in before.members]
    pairs = [(old, new) for old, new in pairs if old != new]
    if not pairs:
        return []
    old, new = pairs[0][0].character, pairs[0][1].character
    lines = _differences(old, new) if not pairs[0][0].unplayable else []
    changes = [(new.rules.name, lines)] if lines else []
    return changes + [(new.name, _for_member(old, new)) for old, new in pairs]


def _differences(old: Character, new: Character) -> list[str]:
    # Late, since most parties have no document.
    from woundlib.own.house.changes import differences
    from woundlib.own.lineage import table_changes, told

    if old.rules.base not in registry.keys():  # noqa: SIM118 - no dict
        changes = table_changes(old.rules.document or {}, new.rules.document or {})
        return changes + ["New wounds come from these tables."]

    labels = [field.label for field in new.rules.switches]
    found = [it for it in differences(old.rules, new.rules) if it.label not in labels]
    return [
        f"{field.label}: {field.show(was)} → {field.show(now)}."
        for field in new.rules.switches
        for was, now in [(old.switches[field.name], new.switches[field.name])]
        if was != now
    ] + [told(it) for it in found]


def _for_member(old: Member, new: Member) -> list[str]:
    lines = [f"Now played under {new.character.rules.name}."]
    if old.unplayable:
        return lines
    lines += state_changes(old.character, new.character)
    return lines + (["Open wounds stay as they were given."] if new.character.wounds else [])
