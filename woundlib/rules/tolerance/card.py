"""A Wound Tolerance character at a glance."""

from woundlib.kit import (
    LIMBS,
    Card,
    Note,
    Offer,
    WoundNote,
    capital,
    counted,
    listed,
    number,
    signed,
)
from woundlib.rules.tolerance.character import WEEK, ToleranceCharacter
from woundlib.rules.tolerance.tables import MODERATE, SERIOUS, SLASHING
from woundlib.rules.tolerance.wound import ToleranceWound, row_name

_ANCHORS = {
    "disabled": "disabled",
    "dying": "dying",
    "collapsed": "overwhelming",
    "mute": "effects",
    "prone": "limbs",
}


def glance(who: ToleranceCharacter) -> Card:
    """What is urgent: their conditions, any danger, and what can be done now."""
    card = Card()
    if who.dead:
        return card
    card.conditions = [Note(capital(name), _ANCHORS[name]) for name in who.all_conditions()]
    card.danger = _danger(who)
    if who.has("dying"):
        card.offers += [Offer("first_aid", "First aid"), Offer("heal", "Heal")]
    elif who.has("disabled"):
        card.offers.append(Offer("strain", "Strain"))
        cost = f"Strain costs {who.numbers.strain_loss} HP."
        card.reminders.append(Note(f"One action a round, at half speed. {cost}", "disabled"))
    if who.has("collapsed"):
        card.reminders.append(Note("Down and half conscious until back at 1 HP.", "overwhelming"))
    if who.defiant and not (who.has("dying") or who.has("collapsed")):
        card.reminders.append(Note("Up through ferocity: each hit or strain risks dying.", "dying"))
    _add_limbs(who, card)
    for form in who.last_form:
        card.offers.append(Offer("change_form", f"Change back (Con {form.con})", **form.values()))
    return card


def card(who: ToleranceCharacter) -> Card:
    """Everything that the table needs to know about the character now."""
    card = glance(who)
    scores = who.scores()
    labels = {key: who.rules.table("severity")[key].name for key in (MODERATE, SERIOUS)}
    card.scores = [
        (labels.get(name) or capital(name), number(scores[name]))
        for name in ("moderate", "serious", "tolerance", "massive")
    ] + [("Fort", signed(who.fort_bonus()))]
    card.wounds = [
        WoundNote(w, "" if who.dead else w.text(), _time(who, w), "effects") for w in who.wounds
    ]
    if not who.dead:
        card.penalties = _penalties(who)
    return card


def _danger(who: ToleranceCharacter) -> Note | None:
    if who.hp > 0:
        return None
    if who.hp == 0:
        return Note("Out of HP: any hit wounds.", "hit")
    gap = f"{max(1, who.hp - who.numbers.death_hp)} HP from death."
    return Note(f"Dying, and {gap}" if who.has("dying") else gap, "dying")


def _time(who: ToleranceCharacter, wound: ToleranceWound) -> str:
    if wound.maims():
        return "for good"
    if who.dead:
        return ""
    return f"DC {who.numbers.recovery_dc(wound.severity)} save in {counted(WEEK - who.days, 'day')}"


def _penalties(who: ToleranceCharacter) -> list[Note]:
    by_size: dict[int, list[str]] = {}
    for task, penalty in sorted(who.penalties().items()):
        by_size.setdefault(penalty, []).append(task)
    notes = [Note(f"{signed(n)} {listed(by_size[n])}", "effects") for n in sorted(by_size)]
    if who.current_speed() != who.speed:
        notes.append(Note(f"Speed {who.current_speed()} ft", "effects"))
    return notes


def _add_limbs(who: ToleranceCharacter, card: Card) -> None:
    for limb in LIMBS:
        worst, name = who.worst_at(limb), row_name(who.rules, "location", limb)
        # A group's own words are on the wound, and may say otherwise.
        is_authors = worst and not who.wound_at(limb, worst, SLASHING).effect().own_words()
        if worst == SERIOUS and is_authors:
            card.reminders.append(Note(f"No use of the {name}.", "limbs"))
        elif worst == MODERATE:
            is_leg = limb.endswith("leg")
            when = "to walk on the {} with no crutch" if is_leg else "to work the {}"
            when = when if is_authors else "to use the {}"
            card.reminders.append(
                Note(f"Fort DC {who.numbers.limb_dc} each round {when.format(name)}.", "limbs")
            )
            if not who.has("dying"):
                card.offers.append(Offer("use", f"Use {name}", location=limb, crutch=False))
