"""How a character or a party has changed, in words."""

from woundlib.core.card import Card
from woundlib.core.character import Character
from woundlib.core.compat import Any, Values
from woundlib.core.fields import Field
from woundlib.core.ruleset import RuleSet
from woundlib.core.text import capital, listed, spoken
from woundlib.party.play.edits import editable_fields
from woundlib.party.state.catalogue import Catalogue
from woundlib.party.state.member import Member
from woundlib.party.state.roster import Roster
from woundlib.party.state.unplayable import AbsentRules


def character_changes(old: Character, new: Character) -> list[str]:
    """One short sentence for each difference that a player would notice."""
    if old.rules.key != new.rules.key:
        is_version = old.rules.base == new.rules.base and type(old) is type(new)
        changes = state_changes(old, new) if is_version else []
        return [f"Now played under {new.rules.name}."] + changes
    return state_changes(old, new)


def state_changes(old: Character, new: Character) -> list[str]:
    """`character_changes` under one rule set, or two versions of one."""
    changes, cards = [], (old.rules.card(old), new.rules.card(new))
    if old.dead != new.dead:
        changes.append("Dead." if new.dead else "Alive again.")
    changes += _number_changes(old, new, *cards)
    had, has = old.all_conditions(), new.all_conditions()
    for prefix, names in (("Now", _unmatched(has, had)), ("No longer", _unmatched(had, has))):
        if names:
            changes.append(f"{prefix}: {listed([spoken(name) for name in names])}.")
    changes += _timed_changes(_wound_times(cards[0]), _wound_times(cards[1]))
    if not changes and (new.wounds or has) and old.dump() != new.dump():
        changes.append("Only timers and counters change.")
    return changes


def _number_changes(old: Character, new: Character, old_card: Card, new_card: Card) -> list[str]:
    earlier = dict(old_card.scores)
    scores = [
        (label, earlier[label], now)
        for label, now in new_card.scores
        if earlier.get(label, now) != now
    ]
    on_card, before, after = [label for label, _, _ in scores], old.values(), new.values()
    # A change to a score is told once, as the card has it, and not again by the fields behind it.
    fields = [
        (field.label, _shown(field, before), _shown(field, after))
        for field in editable_fields(new)
        if before.get(field.name, after[field.name]) != after[field.name]
        and not (field.label in on_card or (field.state and scores))
    ]
    return [f"{label} {was} → {now}." for label, was, now in fields + scores]


def _timed_changes(before: list[tuple[str, str]], after: list[tuple[str, str]]) -> list[str]:
    left, changed = _unmatched(before, after), _unmatched(after, before)
    # A wound that differs, but has its title on both sides, has changed only its time.
    gone = _unmatched([title for title, _ in left], [title for title, _ in changed])
    earlier = _counts([title for title, _ in left])
    changes = [f"Gone: {title}." for title in gone]
    for title, time in changed:
        earlier[title] = earlier.get(title, 0) - 1
        prefix = "New: " if earlier[title] < 0 else ""
        changes.append(prefix + title + (f" ({time})." if time else "."))
    return changes


def _counts(items: list[Any]) -> dict[Any, int]:
    counts: dict[Any, int] = {}
    for item in items:
        counts[item] = counts.get(item, 0) + 1
    return counts


def _unmatched(items: list[Any], others: list[Any]) -> list[Any]:
    """The items that are left once each of the others has cancelled one that equals it."""
    counts, left = _counts(others), []
    for item in items:
        counts[item] = counts.get(item, 0) - 1
        if counts[item] < 0:
            left.append(item)
    return left


def _wound_times(card: Card) -> list[tuple[str, str]]:
    return [(note.wound.title(), note.time) for note in card.wounds + card.lasting]


def member_changes(old: Member, new: Member) -> list[str]:
    """`character_changes`, and any to the name or note."""
    changes = [] if old.name == new.name else [f"Renamed from {old.name} to {new.name}."]
    if old.note != new.note:
        changes.append("The note changes.")
    if old.foe != new.foe:
        changes.append("Now a foe." if new.foe else "No longer a foe.")
    if old.hidden != new.hidden:
        changes.append("Hidden from the players." if new.hidden else "Shown to the players.")
    changes += extra_changes(old, new) + character_changes(old.character, new.character)
    return changes or (["The history changes."] if old.history != new.history else [])


def extra_changes(old: Member, new: Member) -> list[str]:
    """The changes to temporary HP, and to the wounds that are in the GM's own words."""
    same_hp = old.temp_hp == new.temp_hp
    before, after = [[(it.title(), it.time()) for it in m.ailments] for m in (old, new)]
    temp_hp = [] if same_hp else [f"Temporary HP {old.temp_hp} → {new.temp_hp}."]
    return temp_hp + _timed_changes(before, after)


def switch_differences(rules: RuleSet, old: Values, new: Values) -> list[tuple[str, str, str]]:
    """The label of each switch that differs, and how the old and the new have it."""
    if isinstance(rules, AbsentRules):
        names = [name for name in sorted(old | new) if old.get(name) != new.get(name)]
        return [(capital(spoken(name)), _raw(old, name), _raw(new, name)) for name in names]
    before, after = rules.read_switches(old), rules.read_switches(new)
    return [
        (field.label, _shown(field, before), _shown(field, after))
        for field in rules.switches
        if before[field.name] != after[field.name]
    ]


def _raw(switches: Values, name: str) -> str:
    value = switches.get(name, "as written")
    return "yes" if value is True else "no" if value is False else str(value)


def rules_for(key: str, *rosters: Roster) -> RuleSet:
    """The rule set that a key stands for in some rosters."""
    used = [m.character.rules for roster in rosters for m in roster.members]
    return next((rules for rules in used if rules.key == key), None) or Catalogue().find(key)


def roster_changes(old: Roster, new: Roster) -> list[tuple[str, list[str]]]:
    """For the party and for each member who differs, a name and the changes."""
    whole = [] if old.name == new.name else [f"Renamed from {old.name}."]
    for key in sorted(old.switches | new.switches):
        differences = switch_differences(
            rules_for(key, new, old), old.switches.get(key, {}), new.switches.get(key, {})
        )
        whole += [f"{label}: {was} → {now}." for label, was, now in differences]
    if old.day != new.day:
        whole.append(f"Day {old.day} → {new.day}.")
    if old.fight != new.fight:
        whole.append("The fight's order or turn changes.")
    shared = [member.id for member in old.members if member.id in new.by_id]
    if shared != [member.id for member in new.members if member.id in old.by_id]:
        whole.append("The order changes.")
    changes = [(new.name, whole)]
    for member in new.members:
        mine = old.by_id.get(member.id)
        if mine is not member:
            changes.append((member.name, member_changes(mine, member) if mine else ["Joins."]))
    changes += [(m.name, ["Is removed."]) for m in old.members if m.id not in new.by_id]
    return [pair for pair in changes if pair[1]]


def _shown(field: Field, values: dict[str, Any]) -> str:
    return "unset" if values[field.name] is None else field.show(values[field.name])
