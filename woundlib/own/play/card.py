"""A character under a group's own tables, at a glance."""

from woundlib.core.card import Card, Note, Offer, WoundNote
from woundlib.core.clock import LONGEST, ROUND, length, remaining, time_left
from woundlib.core.compat import Any
from woundlib.core.text import capital, counted, number, signed
from woundlib.own.format.keys import key_of
from woundlib.own.format.words import effect_words
from woundlib.own.play import cautions
from woundlib.own.play.character import BLEEDING, UNCONSCIOUS, OwnCharacter


def card(who: OwnCharacter) -> Card:
    """Everything that the table needs to know about the character now."""
    card, known = Card(), [score for score in who.SCORES if score.of(who) is not None]
    card.scores = [(it.label, _score(it.of(who), it.most(who))) for it in known]
    card.scores += [(change.score, signed(change.amount)) for change in who.changes]
    card.scores += [("Armour", str(who.armor))] if who.armor else []
    card.wounds = [WoundNote(w, w.text, "" if who.dead else _time(w)) for w in who.wounds]
    card.lasting = [WoundNote(wound, wound.text, "for good") for wound in who.lasting]
    card.conditions = _at_zero(who) + _conditions(who)
    card.conditions += [Note(capital(it.at_zero)) for it in known if it.at_zero and it.of(who) <= 0]
    card.penalties = [Note(f"{signed(amount)} to {to}") for to, amount in who.penalties()]
    card.reminders = [Note(text) for wound in who.wounds for text in _reminders(wound)]
    card.danger = _danger(who)
    card.offers = _offers(who)
    return card


def _score(value: int, most: int) -> str:
    return number(value) + (f" of {number(most)}" if most != value else "")


def _left(timed: Any) -> str:
    return length(timed.count, timed.counts) + " left" if timed.count else remaining(timed.seconds)


def _time(wound: Any) -> str:
    if wound.heals_in():
        return remaining(wound.heals_in())
    if wound.count:
        return _left(wound)
    return "for good" if wound.permanent else "untreated" if wound.awaits("treatment") else ""


def _reminders(wound: Any) -> list[str]:
    timed = [held for held in wound.penalties if held.seconds or held.count]
    timed += [held for held in wound.conditions if held.count]
    texts = [f"{capital(held.title())}: {_left(held)}." for held in timed]
    texts += [cautions.what_comes(wound, due) for due in wound.awaits("later")]
    others = [due for due in wound.pending if due not in wound.awaits("later")]
    return texts + [f"{wound.name}. {effect_words(due.effect())}." for due in others]


def _danger(who: OwnCharacter) -> Note | None:
    if who.is_dying():
        hp = who.rules.procedure.hp
        failures = counted(hp["failures"] - who.failures, "more failure")
        passes = counted(hp["successes"] - who.successes, "more passed save")
        return Note(f"Dies on {failures}, and is stable after {passes}.")
    if not who.dies_in():
        return None
    soon = who.dies_in() <= ROUND
    when = "as the next round begins" if soon else "after " + time_left(who.dies_in())
    return Note(f"Dies {when}, unless given first aid.")


def _offers(who: OwnCharacter) -> list[Offer]:
    needs_aid = who.is_dying() or who.failing or any(it.needs_first_aid() for it in who.wounds)
    offers = [cautions.FIRST_AID] if needs_aid else []
    offers += cautions.treatments(who) + cautions.mendings(who)
    if who.counts("sessions"):
        offers.append(Offer("end_session", "The game night is over"))
    if not who.rules.procedure.trigger["when"]:
        offers.append(Offer("wound", "Roll a wound"))
    return offers


def _pips(count: int, of: int) -> str:
    return "●" * count + "○" * (of - count)


def _at_zero(who: OwnCharacter) -> list[Note]:
    hp = who.rules.procedure.hp
    if who.is_dying():
        passed, failed = _pips(who.successes, hp["successes"]), _pips(who.failures, hp["failures"])
        return [Note(f"Dying (passed {passed}, failed {failed})"), Note("Unconscious")]
    wakes = f": wakes in {time_left(who.wakes_in)}" if who.wakes_in else ""
    holding = (
        ("Stable", who.stable),
        ("Unconscious" + wakes, who.down),
        (capital(hp["condition"]), who.failing),
    )
    return [Note(text) for text, holds in holding if holds]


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
        if not (who.down and key_of(name) == UNCONSCIOUS)
    ]
    bleeding = [str(wound.bleeding) for wound in who.wounds if wound.bleeding]
    if bleeding:
        notes.insert(0, Note(f"{capital(BLEEDING)}: {' + '.join(bleeding)} HP a round"))
    # A closed row in the tracker shows a note only as far as its colon.
    return ([Note(f"Dying ({remaining(who.dies_in())})")] if who.dies_in() else []) + notes
