"""What a character's wounds are waiting for, and what a rest will do to them if it is not given."""

from woundlib.core.card import Caution, Offer
from woundlib.core.clock import length, time_left
from woundlib.core.compat import Any, Values
from woundlib.own.format.procedure import has_numbers
from woundlib.own.format.words import all_of

FIRST_AID = Offer("first_aid", "First aid")


def treatments(who: Any) -> list[Offer]:
    """An offer for each wound that waits for a treatment."""
    return [_treatment(who, wound) for wound in who.wounds if wound.awaits("treatment")]


def _treatment(who: Any, wound: Any) -> Offer:
    effect = wound.awaits("treatment")[0].effect()
    label = effect.get("name", "Treat")
    is_alone = len([it for it in who.wounds if it.awaits("treatment")]) == 1
    label += "" if is_alone else f" {who.wounds.index(wound) + 1} ({wound.name})"
    # With no bonus to ask for, it takes one tap.
    given = {} if has_numbers(effect.get("check", {})) else {"bonus": 0}
    return Offer("treat", label, wound=who.wounds.index(wound) + 1, **given)


def mendings(who: Any) -> list[Offer]:
    """An offer for each wound that only the GM's word will end, under rules where that matters."""
    is_declared = "mend" in [action.name for action in who.rules.actions]
    return [
        Offer("mend", f"Mend ({wound.name})", wound=place)
        for place, wound in enumerate(who.wounds, 1)
        if (is_declared or wound.awaits("ending")) and wound.can_be_mended()
        if not (wound.days_left or wound.count or wound.awaits("treatment"))
    ]


def what_comes(wound: Any, due: Any) -> str:
    """`Gash, in 1 day unless treated: it festers, CON falls by 1`."""
    effect = due.effect()
    when = length(due.count, due.counts) if due.count else time_left(due.seconds)
    when = when if when == "this round" else "in " + when
    unless = " unless treated" if wound.awaits("treatment") and "regardless" not in effect else ""
    what = [effect.get("name", ""), all_of(effect.get("effects", ()))]
    return f"{wound.name}, {when}{unless}: {', '.join([part for part in what if part])}."


def untended(who: Any) -> list[Caution]:
    """What will kill or worsen during a rest."""
    is_fatal = who.fails_in or any(it.kills_in() and it.needs_first_aid() for it in who.wounds)
    found = [Caution("Will die without first aid.", FIRST_AID)] if is_fatal else []
    for wound in [wound for wound in who.wounds if _will_worsen(wound)]:
        clocks = _stopped_by_treatment(wound)
        text = what_comes(wound, clocks[0]) if clocks else f"{wound.name} kills unless treated."
        found.append(Caution(text, _treatment(who, wound)))
    return found


def _stopped_by_treatment(wound: Any) -> list[Any]:
    return [
        due for due in wound.awaits("later") if due.seconds and "regardless" not in due.effect()
    ]


def _will_worsen(wound: Any) -> bool:
    return bool(wound.awaits("treatment") and (wound.kills_in() or _stopped_by_treatment(wound)))


def stalled(who: Any, conditions: Values) -> Caution | None:
    """Why days of rest will not heal them, unless `untended` says so already."""
    for wound in [] if conditions.get("treated") else who.wounds:
        if wound.awaits("treatment") and not (wound.days_left or _will_worsen(wound)):
            return Caution(f"{wound.name} will not heal until treated.", _treatment(who, wound))
    if who.is_denied_rest() and not any(wound.days_left for wound in who.wounds):
        condition = who.rules.procedure.rests["unless"]
        return Caution(f"Rest gives nothing back while they are {condition}.")
    return None
