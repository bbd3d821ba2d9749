"""What putting members under another version of their rules changes, and for whom."""

from woundlib.core.character import Character
from woundlib.party.state.member import Member
from woundlib.party.state.roster import Roster
from woundlib.party.telling.changes import state_changes


def rule_changes(before: Roster, after: Roster) -> list[tuple[str, list[str]]]:
    """What differs between two rosters: first in the rules, and then for each member."""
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
    from woundlib.own.play.rules import OwnRules

    if isinstance(old.rules, OwnRules) and isinstance(new.rules, OwnRules):
        changes = table_changes(old.rules.source, new.rules.source)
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
