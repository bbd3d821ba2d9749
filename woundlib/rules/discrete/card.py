"""A Discrete Injury character at a glance."""

from woundlib.kit import (
    LIMBS,
    Card,
    Note,
    Offer,
    WoundNote,
    capital,
    counted,
    number,
    rounds_left,
    signed,
)
from woundlib.rules.discrete.numbers import WEEK
from woundlib.rules.discrete.patient import Patient
from woundlib.rules.discrete.tables import DAMAGED
from woundlib.rules.discrete.wording import sense_text
from woundlib.rules.discrete.wound import DiscreteWound

_ANCHORS = {"unconscious": "consciousness", "coma": "coma", "bleeding": "bleeding"}
_LOST_LEG = (
    "Half speed on crutches. A pegleg gives half, or two-thirds after {} of practice. "
    "Hopping needs a DEX check each round."
)


def glance(who: Patient) -> Card:
    """What is urgent: their conditions, any danger, and what can be done now."""
    card = Card()
    if who.dead:
        return card
    card.conditions = [_condition(who, name) for name in who.all_conditions()]
    card.danger = _danger(who)
    card.offers = _offers(who)
    return card


def card(who: Patient) -> Card:
    """Everything that the table needs to know about the character now."""
    card = glance(who)
    scores = who.scores()
    card.scores = [(name.upper(), number(scores[name])) for name in ("con", "int", "wis", "dex")]
    card.wounds = [_wound_note(who, wound) for wound in who.wounds]
    card.lasting = [
        WoundNote(wound, _scar_text(wound), "for good", "lost-limbs") for wound in who.lasting
    ]
    if who.dead:
        return card
    if who.penalty():
        card.penalties.append(Note(f"{signed(who.penalty())} to all actions", "effects"))
    card.reminders = _wound_reminders(who) + _calendar(who)
    return card


def _condition(who: Patient, name: str) -> Note:
    text = capital(name)
    if who.timer(name):
        text += ": " + rounds_left(who.timer(name))
    elif name == "bleeding":
        text += f": {who.bleeds()} HP a round"
    return Note(text, _ANCHORS.get(name, "effects"))


def _danger(who: Patient) -> Note | None:
    if who.hp > 0 and not who.bleeds():
        return None
    fatal = who.death_line() - 1
    gap = max(1, who.hp - fatal)
    text = f"{gap} HP from death, which comes at {number(fatal)}"
    if who.bleeds():
        text += ". That is " + counted(-(-gap // who.bleeds()), "round") + " of this bleeding"
    return Note(text + ".", "death-line")


def _wound_note(who: Patient, wound: DiscreteWound) -> WoundNote:
    if who.dead:
        return WoundNote(wound, wound.effect().harm(), anchor="effects")
    time = counted(wound.days_left, "day") + " left"
    return WoundNote(wound, _wound_text(wound), time, "effects")


def _wound_text(wound: DiscreteWound) -> str:
    # The head's row describes the day of the blow; what lingers is among the reminders.
    text = _scar_text(wound) or wound.effect().harm()
    if wound.stump_days:
        text += f" {signed(wound.penalty())} for {counted(wound.stump_days, 'more day')}."
    if wound.bleeding:
        text += " Bleeding inside." if wound.location == "torso" else " Bleeding."
    return text + (" Had first aid." if wound.first_aid else "")


def _scar_text(wound: DiscreteWound) -> str:
    effect = wound.effect()
    if effect.own_words():
        return effect.text
    if wound.is_stump():
        practice = counted(wound.rules.numbers.pegleg_days, "day")
        return _LOST_LEG.format(practice) if wound.location.endswith("leg") else "The arm is gone."
    return "" if wound.location == "head" else effect.does(wound.penalty())


def _wound_reminders(who: Patient) -> list[Note]:
    numbers, notes = who.numbers, []
    if who.con_rolls() > 1:
        # The dice roll CON so, whatever a group's words say.
        torsos = [wound for wound in who.wounds + who.lasting if wound.location == "torso"]
        scores = "CON" if torsos[0].effect().own_words() else "STR and CON"
        notes.append(Note(f"{scores} checks roll {numbers.hindered_times}.", "checks"))
    for wound in who.wounds + who.lasting:
        if wound.sense:
            notes.append(Note(sense_text(who.rules.table("sense"), wound.sense), "senses"))
        if wound.fresh and wound.location == "head" and not wound.effect().own_words():
            text = f"INT, WIS and CHA checks roll {numbers.hindered_times} until the day ends."
            notes.append(Note(text, "effects"))
        if wound.faces_neglect():
            cost = "its neglect starts over"
            if not wound.neglect_days:
                cost = f"lose {numbers.neglect_con} CON"
            notes.append(Note(f"Tend the {wound.place()} today, or {cost}.", "neglect"))
        if wound.neglect_days:
            days = counted(wound.neglect_days, "more day")
            text = f"Neglected {wound.place()}: {wound.neglect_con} CON lower for {days}."
            notes.append(Note(text, "neglect"))
    if _can_reopen(who):
        notes.append(Note("Exertion starts the bleeding again.", "bleeding"))
    return notes


def _calendar(who: Patient) -> list[Note]:
    notes = []
    if who.has("coma"):
        notes.append(Note(f"Coma check in {counted(WEEK - who.coma_days, 'day')}.", "coma"))
    due = WEEK - who.mending_days
    if [wound for wound in who.wounds if _still_mending(who, wound, due)]:
        notes.append(Note(f"Weekly check in {counted(due, 'day')}.", "weekly"))
    if who.con_lost:
        back = who.numbers.weekly_con_return
        text = f"{who.con_lost} CON lost: each week with no wound gives {back} back."
        notes.append(Note(text, "weekly"))
    return notes


def _still_mending(who: Patient, wound: DiscreteWound, days: int) -> bool:
    if wound.location != "head":
        return wound.days_left >= days
    return wound.severity != DAMAGED and (wound.days_left >= days or who.has("coma"))


def _offers(who: Patient) -> list[Offer]:
    offers = []
    needs_bandage = [
        wound
        for wound in who.wounds
        if (wound.bleeding and wound.location in LIMBS) or (wound.fresh and not wound.first_aid)
    ]
    if needs_bandage or "bleeding" in who.conditions:
        offers.append(Offer("bandage", "Bandage", location=None, first_aid=True))
    if _can_reopen(who) and not who.has("unconscious"):
        offers.append(Offer("exert", "Exert"))
    if who.hp < who.max_hp and not (who.bleeds() or who.has("coma") or who.rested):
        offers.append(Offer("breather", "Breather"))
    return offers


def _can_reopen(who: Patient) -> bool:
    return bool([wound for wound in who.wounds if wound.effect().bleeds and not wound.bleeding])
