"""The parts of the events that change a party's rules, or their switches."""

from woundlib.core.compat import Values
from woundlib.core.errors import InputError, RefusedError
from woundlib.core.fields import dump_fields
from woundlib.core.ruleset import RuleSet
from woundlib.party.play.bookkeeping import put_under
from woundlib.party.play.step import PUT, RULES
from woundlib.party.state.roster import Roster, switch_states


def rule_parts(roster: Roster, old: str, new: RuleSet) -> list[tuple[str, Values]]:
    """The parts that put everyone whose rules have the key `old` under `new`.

    The party's switches carry over, but for those that the new rules set differently.
    """
    moving = [member for member in roster.members if member.character.rules.key == old]
    if not moving:
        raise RefusedError("Nobody here is played under those rules.")
    faults = []
    for member in moving:
        try:
            put_under(member, new)
        except InputError as error:
            faults += error.at(member.name)
    if faults:
        raise InputError(*faults)
    switches = dict(roster.switches)
    if new.key not in roster.rule_keys():
        defaults, chosen = moving[0].character.rules.read_switches(), switches.pop(old, {})
        alike = [field for field in new.switches if field.default == defaults.get(field.name)]
        switches[new.key] = switches.get(new.key, {}) | dump_fields(alike, chosen)
    changing = [member for member in moving if old != new.key or member.unplayable]
    return [(it.id, {"do": RULES, "to": new.key}) for it in changing] + switch_parts(
        roster, switches
    )


def switch_parts(roster: Roster, switches: Values) -> list[tuple[str, Values]]:
    """The parts that give a party these switches, by rule set."""
    was, now = switch_states(roster.switches), switch_states(switches)
    items = [item for item in sorted(was | now) if was.get(item) != now.get(item)]
    return [(item, {"do": PUT, "state": now.get(item, {})}) for item in items]
