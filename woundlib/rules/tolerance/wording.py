"""Wound Tolerance's rolls and events in words."""

from woundlib.core.compat import Values
from woundlib.core.text import fill, listed, signed, spoken
from woundlib.core.wording import Wording, Words
from woundlib.rules.tolerance.character import ToleranceWound
from woundlib.rules.tolerance.tables import (
    DAMAGE_TYPES,
    EYE_PENALTY,
    INJURIES,
    MILD,
    MODERATE,
    NO_WOUND,
    OVERWHELMING,
    SERIOUS,
    SEVERITY,
)

_GRADES = {
    NO_WOUND: "{amount} is too little to wound",
    MILD: "{amount} is below the moderate score of {moderate}: mild",
    MODERATE: "{amount} reaches the moderate score of {moderate}, but not {serious}: moderate",
    SERIOUS: "{amount} reaches the serious score of {serious}, but not {tolerance}: serious",
    OVERWHELMING: "{amount} reaches the tolerance of {tolerance}: serious, and overwhelming",
}
_EIGHTS = {"reroll": "roll again", "two": "two places"}


def wound_text(wound: ToleranceWound) -> str:
    """What a wound is, and what it does."""
    harm = INJURIES[wound.injury_key()].notes[DAMAGE_TYPES.index(wound.type)][1]
    if wound.lost:
        return f"{harm} {wound.effect().summary}"
    if wound.location == "head":
        more = "No speech." if wound.mutes() else ""
        if wound.hurts_eye():
            more = f"{signed(EYE_PENALTY)} to ranged attacks, Search and Spot."
    else:
        more = "" if wound.effect().disables else wound.effect().more
    return f"{harm} {wound.effect().summary} {more}".strip()


def _save(facts: Values) -> str:
    return fill("DC {dc}, Fort {fort:+}" + (", care {care:+}" if facts["care"] else ""), facts)


def _told(text: str, **more: bool) -> Words:
    return Words(text, headline=text, **more)


WORDING = Wording(
    {
        "overflow": "Damage past 0 HP",
        "massive": ("Massive damage", _save),
        "shock": ("Shock", _save),
        "stabilise_fort": ("Stabilise", _save),
        "limb": ("{location:^}", _save),
        "heal": ("First aid", "DC {dc}, Heal {bonus:+}"),
        "recovery": ("{location:^}, {severity}", _save),
    },
    {
        "overflow": "{amount} damage is left over",
        "massive_passed": Words("no wound", headline="No wound"),
        "massive_failed": "the base damage decides the wound",
        "base_damage": lambda facts: fill(
            "it was {amount}" + ("" if facts["amount"] > 0 else ", so no wound"), facts
        ),
        "not_massive": Words(
            "{damage} is below the massive damage threshold of {massive}", headline="No save needed"
        ),
        "graded": lambda facts: fill(_GRADES[facts["result"]], facts),
        "severity": Words(headline=lambda facts: SEVERITY[facts["result"]].name),
        "eight": lambda facts: _EIGHTS.get(facts["ruling"]) or spoken(facts["ruling"]),
        "places": Words(headline=lambda facts: listed([spoken(key) for key in facts["places"]])),
        "wound": Words(
            headline=lambda facts: ToleranceWound(**facts).title(),
            detail=lambda facts: wound_text(ToleranceWound(**facts)),
        ),
        "collapsed": Words("overwhelmed: down, disabled and half conscious", headline="Collapsed"),
        "defiant": Words("overwhelmed and disabled, but still standing", headline="Disabled"),
        "disabled_outright": Words("that wound disables, with no save", headline="Disabled"),
        "shocked": _told("disabled"),
        "shock_passed": "not disabled",
        "holds_on": "not dying",
        "dying": _told("dying"),
        "still_dying": _told("still dying"),
        "stable": _told("stable"),
        "not_dying": "not dying, so there is nothing to roll",
        "limb_needs_no_save": "the {location} needs no save",
        "limb_holds": "the {location} holds",
        "falls": _told("falls prone"),
        "drops": _told("the action fails, and the hand drops what it holds"),
        "strain_is_free": "not disabled, so the strain costs nothing",
        "scores": Words(
            headline="Tolerance {tolerance}",
            detail="Moderate from {moderate}, serious from {serious}, massive damage from {massive}",
        ),
        "no_better": "no better",
        "eases": Words("it eases to {severity}", headline="{location} eases to {severity}"),
        "closes": Words("it closes", headline="{location} heals"),
        "rises": _told("back on their feet"),
        "able": _told("no longer disabled"),
    },
)
