"""One item as each of two rosters has it, in the fewest words that tell them apart."""

from woundlib.core.card_text import card_lines, hp_text
from woundlib.core.compat import Any
from woundlib.core.text import capital, sentence, spoken
from woundlib.party.state.member import Member
from woundlib.party.state.roster import (
    DAY_COUNT,
    FIGHT,
    LINE_UP,
    PARTY_NAME,
    SWITCH,
    Roster,
    switch_of,
)
from woundlib.party.telling.changes import rules_for, switch_differences

_NAMES = {
    PARTY_NAME: "The party's name",
    DAY_COUNT: "The day",
    FIGHT: "The fight",
    LINE_UP: "The order",
}


def item_name(item: str, one: Roster, other: Roster) -> str:
    """A member's name, or a setting's."""
    if item.startswith(SWITCH):
        return _switch(item, one, other)[0]
    member = one.by_id.get(item) or other.by_id.get(item)
    return member.name if member else _NAMES.get(item, "A character")


def version_of(item: str, side: Roster, other: Roster) -> list[str]:
    """The item as one side has it."""
    if item.startswith(SWITCH):
        return [sentence(_switch(item, side, other)[1])]
    if item in _NAMES:
        order = ", ".join([member.name for member in side.members]) + "."
        words = {PARTY_NAME: side.name, DAY_COUNT: f"Day {side.day}.", FIGHT: _fight(side)}
        return [words.get(item, order)]
    member = side.by_id.get(item)
    return _described(member, other.by_id.get(item)) if member else ["Not in the party."]


def _switch(item: str, side: Roster, other: Roster) -> tuple[str, str, str]:
    key, name = switch_of(item)
    ours, theirs = [
        {name: it.state(item)["value"]} if it.state(item) else {} for it in (side, other)
    ]
    differences = switch_differences(rules_for(key, side, other), ours, theirs)
    return differences[0] if differences else (capital(spoken(name)), "as it is", "as it is")


def _fight(side: Roster) -> str:
    fight = side.fight
    if not fight.dump():
        return "No fight."
    scores = [
        f"{member.name} {fight.initiative[member.id]}"
        for member in fight.order(side.members)
        if member.id in fight.initiative
    ]
    turn = [f"{side.by_id[fight.turn].name} is acting"] if fight.turn else []
    return ", ".join([f"Round {fight.round or 1}"] + scores + turn) + "."


def _described(member: Member, other: Member | None) -> list[str]:
    """Their HP, and whatever else the other version does not say."""
    first = [hp_text(member.character) + "."]
    if other is None:
        return first + troubles(member)
    # Use the briefest description that tells the two versions apart.
    for words in (_outline, _card, _history, _counters):
        lines, others = words(member), words(other)
        if sorted(lines) != sorted(others):
            more = [line for line in lines if lines.count(line) > others.count(line)]
            return first + [line for line in more if line not in first]
    return first


def _history(member: Member) -> list[str]:
    return [sentence(str(line)) for line in member.history]


def _counters(member: Member) -> list[str]:
    """What is saved and no card shows, such as the days since a weekly save."""
    saved, label = member.character.dump(), {it.name: it.label for it in member.character.FIELDS}
    return [
        f"{label.get(name) or capital(spoken(name))}: {_plainly(saved[name])}."
        for name in sorted(saved)
    ]


def _plainly(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join([f"{spoken(name)} {_plainly(value[name])}" for name in sorted(value)])
    if isinstance(value, list):
        return "; ".join([_plainly(item) for item in value])
    return "yes" if value is True else "no" if value is False else spoken(str(value))


def _card(member: Member) -> list[str]:
    return card_lines(member.character)


def troubles(member: Member) -> list[str]:
    """Their conditions and wounds, a sentence for each."""
    card = member.character.rules.card(member.character)
    lines = [] if member.character.dead else [note.text for note in card.conditions]
    lines += [
        note.wound.title() + (f" ({note.time})" if note.time else "")
        for note in card.wounds + card.lasting
    ]
    return [sentence(line) for line in lines + [str(it) for it in member.ailments]]


def _outline(member: Member) -> list[str]:
    who = member.character
    lines = [hp_text(who) + "."] + troubles(member)
    lines += [f"{label} {value}." for label, value in who.rules.card(who).scores]
    lines += [f"{member.temp_hp} temporary HP."] if member.temp_hp else []
    lines += [f"Called {member.name}.", f"Played under {member.character.rules.name}."]
    lines += ["A foe."] if member.foe else []
    return lines + ([f"Note: {member.note}"] if member.note else [])
