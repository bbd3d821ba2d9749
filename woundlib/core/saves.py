"""The chance of a save that has no numbers. It goes in steps of 5%, so that a d20 can decide."""

from woundlib.core.fields import Option

EVEN = 50
ASKED = "asked"
_STEP = 5
PERCENTS = tuple(range(_STEP, 100, _STEP))
SAVE_CHANCE = Option(
    "Chance to pass a save",
    PERCENTS + (ASKED,),
    labels={it: "Ask each time" if it == ASKED else f"{it}%" for it in PERCENTS + (ASKED,)},
).but(name="save_chance")


def face_for(percent: int) -> int:
    """The least that a d20 must show, to pass that often."""
    return 21 - percent // _STEP


def chance_words(percent: int) -> str:
    """`an even chance`, or `a chance of 65% to pass`."""
    return "an even chance" if percent == EVEN else f"a chance of {percent}% to pass"
