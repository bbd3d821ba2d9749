"""GROT's rolls and events in words."""

from woundlib.kit import (
    Any,
    Table,
    Values,
    Wording,
    Words,
    announced,
    counted,
    fill,
    listed,
    signed,
)
from woundlib.rules.grot import gore
from woundlib.rules.grot.fight import CLEARED_ROWS
from woundlib.rules.grot.wounds import STUMPS

DOOM = ("", "Doomed", "Double Doomed", "Triple Doomed")
# What holds while a wound of these rows is not shaken off.
HELD = {
    gore.ANAL_TRAUMA: ("Helpless", "a Doomed CON check"),
    gore.BAD_BACK: ("Collapsed", "a CON check"),
}
_GRIPPED = {
    gore.ANAL_TRAUMA: ("helpless", "back in control"),
    gore.HELLO_DARKNESS: ("still out cold", "shakes it off"),
    gore.BAD_BACK: ("collapsed", "on their feet"),
    gore.STUPEFIED: ("does nothing this round", "can act this round"),
}
_TIMER_ENDS = {
    gore.SPILL_YOUR_GUTS: "the retching stops",
    gore.STUPEFIED: "the stupor lifts",
    gore.FACIAL_RECONSTRUCTION: "can act again",
}
_CLEARED = {
    "blood": "no blood is in their eyes",
    "initiative": "initiative is won, which ends any Doom that waited for it",
    "woken": "Leechcraft ends any blackout",
    "fight": "the fight is over, and any stupor with it",
}
_WEARS_OFF = "{} wears off"
_NO_HEALING = "No natural healing until "


def stump(row: int, loss: int) -> str:
    """How much of a limb a face of its die takes off."""
    return STUMPS[row][loss - 1]


def digits_lost(count: int) -> str:
    """`3 digits are lost`."""
    return counted(count, "digit") + (" is lost" if count == 1 else " are lost")


def trigger_text(name: str, row: gore.Gore, trigger: int) -> str:
    """When a wound strikes again."""
    watched = gore.WATCHED[row.key]
    if row.speaks_of(watched):
        return f"{name} strikes when {watched} is {trigger}."
    return f"{name} has the trigger number {trigger}."


def held_text(row: gore.Gore) -> str:
    """What holds while a wound is not shaken off, if its row is one of `HELD`."""
    if row.key not in HELD:
        return ""
    state, check = HELD[row.key]
    holds = state if row.speaks_of(state) else f"{row.name} holds"
    return f"{holds} until {check} is passed, tried each round."


class _RowWords:
    """The words that quote a table, read when they are told so that they follow any rewording."""

    def __init__(self, tables: dict[str, Table]) -> None:
        self._tables = tables

    def _gore(self, row: int) -> gore.Gore:
        found = self._tables["wound"][row]
        assert isinstance(found, gore.Gore)
        return found

    def check_for(self, row: int) -> Any:
        return (lambda _: self._gore(row).name, _check)

    def title(self, facts: Values) -> str:
        side = ", " + self._tables["side"][facts["side"]].mention() if facts["side"] else ""
        return f"{self._gore(facts['row']).name}{side}"

    def taken(self, facts: Values) -> str:
        lasts = facts["permanent"] and facts["row"] != gore.FOUNTAIN
        return self.title(facts) + (" (permanent)" if lasts else "")

    def effect(self, facts: Values) -> str:
        row = self._gore(facts["row"])
        parts = [row.while_open(active=False) if facts["spent"] else row.when_taken()]
        if facts["trigger"]:
            parts.append(trigger_text(row.name, row, facts["trigger"]))
        return " ".join(parts + [self.scar(facts) if facts["permanent"] else ""]).strip()

    def torn(self, facts: Values) -> str:
        return (self.title(facts) if facts else "Every unhealed wound") + " is now permanent"

    def scar(self, facts: Values) -> str:
        if not facts:
            return "Apply the permanent part of each one's row, oldest first."
        return self._gore(facts["row"]).when_made_permanent()

    def fumbles(self, _facts: Values) -> str:
        authors = "a tremor: they drop something, fall or fumble"
        return self._gore(gore.TREMOR).either(authors, "{} strikes")

    def gripped(self, facts: Values) -> str:
        return self._gore(facts["row"]).either(_GRIPPED[facts["row"]][0], "it holds")

    def held(self, facts: Values) -> str:
        return held_text(self._gore(facts["row"]))

    def shaken_off(self, facts: Values) -> str:
        passing = "it lets up this round" if facts["row"] == gore.STUPEFIED else "it lets go"
        return self._gore(facts["row"]).either(_GRIPPED[facts["row"]][1], passing)

    def timer_ends(self, facts: Values) -> str:
        return self._gore(facts["row"]).either(_TIMER_ENDS[facts["row"]], _WEARS_OFF)

    def cleared(self, facts: Values) -> str:
        return self._gore(CLEARED_ROWS[facts["what"]]).either(_CLEARED[facts["what"]], _WEARS_OFF)

    def festers(self, _facts: Values) -> str:
        sore = self._gore(gore.RIDDLED_WITH_IT).either("the abscess", "it")
        return f"{_NO_HEALING}{sore} is treated"

    def mad(self, _facts: Values) -> str:
        is_rewarded = self._gore(gore.BELOW_THE_BELT).speaks_of("skill", lasting=True)
        return "Mad about it: one extra skill raise at the next level." if is_rewarded else ""

    def faints(self, _facts: Values) -> str:
        row = self._tables["mishap"]["faint"]
        return row.name if row.is_renamed() else "Unconscious"

    def modifier(self, facts: Values) -> str:
        row = self._tables["modifier"][facts["modifier"]]
        return f"Modifier {signed(row.key)}" + (f" ({row.name})" if row.is_renamed() else "")

    def cost_stays(self, facts: Values) -> str:
        return f"What {self.title(facts)} cost is not given back: set that by hand"

    def weapon(self, facts: Values) -> str:
        verb = "" if facts["fate"] == "holds" else "is "
        return "The weapon " + verb + self._tables["weapon"][facts["fate"]].mention()

    def weapon_text(self, facts: Values) -> str:
        return self._tables["weapon"][facts["fate"]].text

    def healed(self, facts: Values) -> str:
        names = listed([self._gore(row).name for row in sorted(set(facts["lasting"]))])
        return "at full HP, every wound heals" + (f", leaving the mark of {names}" if names else "")


def _check(facts: Values) -> str:
    care = f"care {signed(facts['care'])}" if facts["care"] else ""
    parts = (f"{facts['score'].upper()} {facts['value']}", care, DOOM[facts["doom"]])
    return ", ".join([part for part in parts if part])


def _healing(facts: Values) -> str:
    parts = (
        f"CON {signed(facts['modifier'])}" if facts["modifier"] else "",
        f"care {signed(facts['care'])}" if facts["care"] else "",
        DOOM[facts["doom"]],
        "unfed" if facts["unfed"] else "",
    )
    return ", ".join([part for part in parts if part])


def _change(label: str, facts: Values) -> str:
    same = facts["before"] == facts["after"]
    return fill(label + (" stays {after}" if same else " {before} → {after}"), facts)


def _changed(label: str) -> Words:
    def words(facts: Values) -> str:
        return _change(label, facts)

    return Words(words, detail=words)


def _max_hp_lost(facts: Values) -> str:
    return _change("maximum HP", facts) if facts["after"] < facts["before"] else ""


def _amputated(facts: Values) -> str:
    return stump(facts["row"], facts["loss"]) + " is lost"


def _digits(facts: Values) -> str:
    return digits_lost(facts["count"])


def _illness(name: str, until: str, *, alert: bool = False) -> Words:
    return Words(f"now {name}", headline=name, detail=_NO_HEALING + until, alert=alert)


def make_wording(tables: dict[str, Table]) -> Wording:
    """The words for a rule set that has these tables."""
    rows = _RowWords(tables)
    dice = {
        "wound": (lambda _: tables["wound"].title, ""),
        "death_save": ("Save or die", _check),
        "exert_save": ("Exertion", _check),
        "row_2": rows.check_for(gore.ANAL_TRAUMA),
        "row_5": rows.check_for(gore.HELLO_DARKNESS),
        "row_9": rows.check_for(gore.BAD_BACK),
        "stupor": rows.check_for(gore.STUPEFIED),
        "recover_infected": ("Infection", _check),
        "recover_poisoned": ("Poison", _check),
        "dream": ("Dreams", _check),
        "healing": ("Healing roll", _healing),
        "dice_left": "Hit Dice left",
        "new_level": "New level",
        "new_character": "Hit Dice",
        "loss": "Permanent loss",
        "mad": "Mad about it",
        "extra": "Extra damage",
        "cha": "New CHA",
        "clock": ("Deathclock", "HP {hp}"),
        "wake": ("Waking", "HP {hp}"),
    }
    events = {
        "top_face": "a top face, so it wounds",
        "damage_wounds": Words(headline="{damage} damage, and a wound"),
        "damage_only": Words(headline="{damage} damage, and no wound"),
        "modifier": Words("CON {con} gives {modifier:+}", headline=rows.modifier),
        "survives": "survives",
        "wound": Words(headline=rows.taken, detail=rows.effect),
        "now_permanent": Words(headline=rows.torn, detail=rows.scar),
        "cost_stays": Words(detail=rows.cost_stays),
        "no_damage_given": Words(detail="No damage was given, so lower CON by hand."),
        "deathclock": Words(
            headline="The Deathclock starts",
            detail="Roll a d{die} in each round of exertion, until there is some healing.",
        ),
        "score": _changed("{score}"),
        "hit_dice": _changed("number of Hit Dice"),
        "abscess": Words(detail="It costs {loss} more HP."),
        "mad": Words(detail=rows.mad),
        "score_gone": Words("the GM decides what that means", headline="{score} is down to 0"),
        "max_hp": Words(lambda facts: _change("maximum HP", facts), detail=_max_hp_lost),
        "digits": Words(_digits, detail=_digits),
        "amputated": Words(_amputated, detail=_amputated),
        "not_mad": "not mad about it, so no score changes",
        "fumbles": rows.fumbles,
        "still_gripped": Words(rows.gripped, detail=rows.held),
        "shaken_off": rows.shaken_off,
        "weapon": Words(headline=rows.weapon, detail=rows.weapon_text),
        "timer_ends": rows.timer_ends,
        "bleeds": Words(headline="Bleeds for {loss} HP, down to {left}"),
        "gets_away_with_it": announced("gets away with it"),
        "safe_exertion": "no risk, above 0 HP and off the Deathclock",
        "faints": Words(headline=rows.faints),
        "nothing_to_tear": announced("no wound is left to worsen"),
        "clock_ties": Words("a tie changes nothing", headline="Holds at {hp} HP"),
        "clock_under": Words("under, so it becomes their HP", headline="Down to {face} HP"),
        "clock_over": Words("over, so they drop to 0", headline="Down to 0 HP"),
        "cannot_wake": Words(
            "no face of a d{die} makes up for HP {hp}", headline="Cannot wake unaided"
        ),
        "wakes": announced("wakes"),
        "slept_off": "no longer {condition}",
        "sleeps_on": "still unconscious",
        "cleared": rows.cleared,
        "ones": lambda facts: (
            "a 1 means Infection" if facts["illness"] == "infected" else "the 1s mean Disease"
        ),
        "no_gain": "no better than HP {hp}",
        "incubating": Words(headline="Incubating", detail="It will show when the next sleep ends."),
        "infected": _illness(
            "infected", "a Doomed CON check is passed overnight, or it is treated"
        ),
        "diseased": _illness("diseased", "the disease is treated", alert=True),
        "festering": Words("now festering", headline="festering", detail=rows.festers),
        "blocked": lambda facts: f"no HP tonight, being {listed(facts['illnesses'])}",
        "cured": announced("no longer {illness}"),
        "still_ill": "still {illness}",
        "dreams_end": announced("the dreams end"),
        "dreams_go_on": "the dreams go on",
        "clock_stops": announced("the Deathclock stops"),
        "bleeding_stops": announced("the bleeding stops"),
        "wounds_heal": Words(rows.healed, headline="Wounds healed"),
        "out_of_reach": Words(
            detail="No healing roll can reach {max_hp} HP, so only magic will close these wounds."
        ),
    }
    return Wording(dice, events)
