"""A character under a group's own tables, at a glance."""

from woundlib.core.card import Card, Note, Offer, WoundNote
from woundlib.core.compat import Any
from woundlib.core.text import capital, number, signed
from woundlib.own.format.clock import LONGEST, ROUND, remaining, time_left
from woundlib.own.format.keys import key_of
from woundlib.own.play.character import BLEEDING, OwnCharacter


def card(who: OwnCharacter) -> Card:
    """Everything that the table needs to know about the character now."""
    card, values = Card(who), who.values()
    card.scores = [
        (f.label, number(values[f.name])) for f in who.SCORES if values[f.name] is not None
    ]
    card.scores += [(change.score, signed(change.amount)) for change in who.changes]
    card.wounds = [WoundNote(w, w.text, "" if who.dead else _time(w)) for w in who.wounds]
    card.lasting = [WoundNote(wound, wound.text, "for good") for wound in who.lasting]
    card.conditions = _conditions(who)
    card.penalties = [Note(f"{signed(amount)} to {to}") for to, amount in who.penalties()]
    timed = [held for wound in who.wounds for held in wound.penalties if held.seconds]
    card.reminders = [Note(f"{held.title()}: {remaining(held.seconds)}.") for held in timed]
    if who.dies_in():
        when = "as the next round begins"
        if who.dies_in() > ROUND:
            when = "after " + time_left(who.dies_in())
        card.danger = Note(f"Dies {when}, unless given first aid.")
    if [wound for wound in who.wounds if wound.dies_in or wound.bleeding]:
        card.offers.append(Offer("first_aid", "First aid"))
    if who.rules.trigger["when"] == "asked":
        card.offers.append(Offer("wound", "Roll a wound"))
    return card


def _time(wound: Any) -> str:
    seconds = wound.heals_in()
    if not seconds:
        return "for good" if wound.permanent else ""
    return remaining(seconds)


def _conditions(who: OwnCharacter) -> list[Note]:
    longest: dict[str, tuple[int, str]] = {}
    for wound in who.wounds:
        for held in wound.conditions:
            ends = min(held.seconds or LONGEST, wound.heals_in() or LONGEST)
            key = key_of(held.name)
            longest[key] = max(longest.get(key, (0, "")), (ends, held.name))
    notes = [
        Note(capital(name) + ("" if ends == LONGEST else ": " + time_left(ends)))
        for ends, name in [longest[key] for key in sorted(longest)]
    ]
    bleeding = [str(wound.bleeding) for wound in who.wounds if wound.bleeding]
    if bleeding:
        notes.insert(0, Note(f"{capital(BLEEDING)}: {' + '.join(bleeding)} HP a round"))
    # A closed row in the tracker shows a note only as far as its colon.
    return ([Note(f"Dying ({remaining(who.dies_in())})")] if who.dies_in() else []) + notes
