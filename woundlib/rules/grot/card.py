"""A GROT character at a glance."""

from woundlib.kit import Card, Note, Offer, WoundNote, capital, listed, number, rounds_left
from woundlib.rules.grot import gore
from woundlib.rules.grot.body import ILLNESSES, ROW_OF, SCORES
from woundlib.rules.grot.character import GrotCharacter
from woundlib.rules.grot.fight import CLEARED_ROWS, bleeding_loss, clear_label
from woundlib.rules.grot.tables import SIDES
from woundlib.rules.grot.wording import DOOM, HELD, digits_lost, held_text, stump, trigger_text
from woundlib.rules.grot.wound import GrotWound

_ROWS = "blood-and-guts"
_ANCHORS = {
    "unconscious": "waking",
    "deathclock": "deathclock",
    "incubating": "illness",
    "dreaming": "dreams",
}


def glance(who: GrotCharacter) -> Card:
    """What is urgent: their conditions, any danger, and what can be done now."""
    card = Card()
    if who.dead:
        return card
    card.conditions = [
        Note(capital(name), _ANCHORS.get(name) or (_ROWS if name in ROW_OF else "illness"))
        for name in who.all_conditions()
    ]
    card.danger = _danger(who)
    card.offers = _offers(who)
    return card


def card(who: GrotCharacter) -> Card:
    """Everything that the table needs to know about the character now."""
    card = glance(who)
    card.scores = [(name.upper(), number(who.score(name))) for name in SCORES]
    card.scores.append(("Hit Dice", f"{who.hit_dice}d{who.die}"))
    if who.dead:
        card.wounds = [WoundNote(wound, _missing(wound), "", _ROWS) for wound in who.wounds]
        card.lasting = [WoundNote(wound, _missing(wound), "", _ROWS) for wound in who.lasting]
        return card
    closes = "until full HP" if who.hp < who.max_hp else "until sleep or magic"
    card.wounds = [
        WoundNote(
            wound,
            f"{wound.gore().while_open(active=wound.active)} {_scar_text(wound)}".strip(),
            "permanent" if wound.permanent else closes,
            _ROWS,
        )
        for wound in who.wounds
    ]
    card.lasting = [WoundNote(wound, _scar_text(wound), "for good", _ROWS) for wound in who.lasting]
    card.penalties = _doom(who) + _penalties(who)
    card.reminders = _triggers(who) + _reminders(who)
    return card


def _danger(who: GrotCharacter) -> Note | None:
    if who.has("bleeding"):
        save = "a save or death at 0" if who.hp > 0 else "a Doomed save or death each time"
        return Note(f"Losing {bleeding_loss(who)} HP a round, with {save}.", _ROWS)
    if who.hp <= 0 and who.has("unconscious"):
        return Note("Out cold at 0 HP or less: any melee hit kills.", "waking")
    if who.hp <= 0:
        return Note("Lying still is safe. Any loss of HP is a Doomed save or death.", "zero")
    if who.has("deathclock"):
        return Note(
            f"On the Deathclock: roll a d{who.die} once in each round of exertion.", "deathclock"
        )
    return None


def _missing(wound: GrotWound) -> str:
    if not (wound.permanent and wound.loss and wound.row in gore.SIDED):
        return ""
    if wound.row == gore.MANGLED_HAND:
        return digits_lost(wound.loss) + "."
    return f"Lost {stump(wound.row, wound.loss)}."


def _scar_text(wound: GrotWound) -> str:
    if not wound.permanent:
        return ""
    is_rewarded = wound.mad and wound.gore().speaks_of("skill", lasting=True)
    mad = "Mad about it, which is worth one extra skill raise." if is_rewarded else ""
    return " ".join([part for part in (_missing(wound), wound.gore().scar(), mad) if part])


def _doom(who: GrotCharacter) -> list[Note]:
    sources: dict[str, int] = {}
    doomed = [w.gore().dooms(lasting=False) | _always_doomed(w) for w in who.wounds]
    for rolls in doomed + [_always_doomed(wound) for wound in who.lasting] + _ruined_hands(who):
        for roll in rolls:
            sources[roll] = sources.get(roll, 0) + 1
    base, most = who.doom(), who.numbers.most_doom
    notes = [Note(f"{DOOM[base]}: every roll{_doom_ends(who)}", "doomed")] if base else []
    for level in range(most, base, -1):
        names = sorted([roll for roll, n in sources.items() if min(base + n, most) == level])
        if names:
            notes.append(Note(f"{DOOM[level]}: {listed(names)}", "doomed"))
    return notes


def _always_doomed(wound: GrotWound) -> set[str]:
    return wound.gore().dooms(lasting=True) if wound.permanent else set()


def _ruined_hands(who: GrotCharacter) -> list[set[str]]:
    hands = [w for w in who.wounds + who.lasting if w.row == gore.MANGLED_HAND and w.permanent]
    return [
        hands[0].gore().dooms(lasting=True, rolls=gore.HANDIWORK)
        for side in SIDES
        if sum([wound.loss for wound in hands if wound.side == side])
        >= who.numbers.crippling_digits
    ]


def _doom_ends(who: GrotCharacter) -> str:
    if who.active(gore.BELOW_THE_BELT):
        return ", until initiative is won"
    return ", for " + _time_left(who, gore.SPILL_YOUR_GUTS)


def _time_left(who: GrotCharacter, row: int) -> str:
    return rounds_left(max([1] + [wound.rounds for wound in who.active(row)]))


def _penalties(who: GrotCharacter) -> list[Note]:
    rows = [wound.row for wound in who.wounds]
    notes = []
    for side in SIDES:
        mangled = [w for w in who.wounds if w.row == gore.MANGLED_HAND and w.side == side]
        if mangled:
            penalty = number(who.numbers.hand_penalty * len(mangled))
            name = who.rules.table("side")[side].mention()
            notes.append(Note(f"{penalty} with the {name} hand", _ROWS))
    if gore.PEELED in rows:
        penalty = number(who.numbers.peeled_penalty * rows.count(gore.PEELED))
        notes.append(Note(f"{penalty} AC/DB", _ROWS))
    legs = [wound for wound in who.wounds + who.lasting if wound.row == gore.LEGLESS]
    is_healed = gore.LEGLESS not in rows
    if legs and legs[0].gore().speaks_of("Movement", lasting=is_healed):
        until = ", without a prosthetic" if is_healed else ""
        notes.append(Note("Movement Die one size smaller" + until, _ROWS))
    return notes


def _triggers(who: GrotCharacter) -> list[Note]:
    return [
        Note(trigger_text(wound.title(), wound.gore(), wound.trigger), "triggers")
        for wound in who.lasting + who.wounds
        if wound.trigger
    ]


def _reminders(who: GrotCharacter) -> list[Note]:
    held = [wound for row in sorted(HELD) for wound in who.active(row)[:1]]
    notes = [Note(held_text(wound.gore()), "rounds") for wound in held]
    for wound in who.active(gore.STUPEFIED)[:1]:
        check = "An INT check each round, "
        notes.append(Note(check + wound.gore().either("or do nothing.", "for {}."), "rounds"))
    for wound in who.active(gore.FACIAL_RECONSTRUCTION)[:1]:
        holds = wound.gore().either("Does nothing", "{} holds")
        notes.append(Note(f"{holds} for {_time_left(who, wound.row)}.", _ROWS))
    if who.blocked_by():
        notes.append(Note(f"No natural healing while {listed(who.blocked_by())}.", "illness"))
    short = who.max_hp - who.best_healing_roll()
    if who.wounds and who.hp < who.max_hp and short > 0:
        needs = "magic" if short > who.numbers.care_bonus else "care or magic"
        text = f"No healing roll reaches {who.max_hp} HP unaided: these wounds need {needs}."
        notes.append(Note(text, "healing"))
    return notes


def _offers(who: GrotCharacter) -> list[Offer]:
    offers = []
    if not who.has("unconscious") and (who.hp <= 0 or who.has("deathclock")):
        offers.append(Offer("exert", "Exert"))
    if who.has("bleeding") or who.has("deathclock"):
        offers.append(Offer("first_aid", "First aid"))
    elif who.hp <= 0 and who.has("unconscious"):
        offers.append(Offer("turn", "A Turn passes"))
    offers += [
        Offer("clear", clear_label(what, wound.gore()), what=what)
        for what in sorted(CLEARED_ROWS)
        for wound in who.active(CLEARED_ROWS[what])[:1]
    ]
    rows = [wound.row for wound in who.lasting + who.wounds]
    offers += [
        Offer("trigger", who.rules.table("wound")[row].name + " strikes", row=row)
        for row in gore.TRIGGERED
        if row in rows
    ]
    offers += [Offer("treat", f"Treat ({name})", what=name) for name in ILLNESSES if who.has(name)]
    if who.hp < who.max_hp and not (who.wounds or who.blocked_by() or who.has("unconscious")):
        offers.append(Offer("snack", "Snack"))
    return offers
