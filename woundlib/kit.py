"""The parts that a rule set is made from. The built-in ones import nothing else.

`__all__` is what later releases promise. The other imports are small helpers that the built-in
rule sets share, and may change.
"""

# ruff: noqa: F401
# mypy: implicit-reexport
from woundlib.core.ask import ONES, TOP_FACE, Ask
from woundlib.core.card import Card, Caution, Note, Offer, WoundNote, rounds_left
from woundlib.core.character import Character
from woundlib.core.compat import TYPE_CHECKING, Any, Callable, Sequence, Values
from woundlib.core.dice import MOST_DICE, MOST_SIDES, Dice, parse_dice, pool_of
from woundlib.core.errors import InputError, RefusedError, with_key
from woundlib.core.fields import (
    REQUIRED,
    Field,
    Flag,
    Notation,
    Number,
    Option,
    Options,
    Shares,
    Sides,
)
from woundlib.core.numbers import Numbers
from woundlib.core.reading import one_of
from woundlib.core.record import Record, Records
from woundlib.core.result import Call
from woundlib.core.roller_call import sample_call
from woundlib.core.ruleset import Action, Roller, RuleSet, register
from woundlib.core.table import Row, Table
from woundlib.core.text import capital, counted, fill, listed, number, signed, spoken
from woundlib.core.wording import Wording, Words, announced
from woundlib.core.wound import BODY, LIMBS, Wound

if TYPE_CHECKING:
    from woundlib.odds.risks import (
        Aftermath,
        Combat,
        OddsLine,
        OrdinaryHit,
        Outcome,
        Recovery,
        Risks,
        call_of,
        harm,
        survival,
    )

__all__ = [
    "BODY",
    "LIMBS",
    "ONES",
    "REQUIRED",
    "TOP_FACE",
    "Action",
    "Aftermath",
    "Ask",
    "Call",
    "Card",
    "Caution",
    "Character",
    "Combat",
    "Dice",
    "Field",
    "Flag",
    "InputError",
    "Notation",
    "Note",
    "Number",
    "Numbers",
    "OddsLine",
    "Offer",
    "Option",
    "Options",
    "OrdinaryHit",
    "Outcome",
    "Record",
    "Records",
    "Recovery",
    "RefusedError",
    "Risks",
    "Roller",
    "Row",
    "RuleSet",
    "Shares",
    "Sides",
    "Table",
    "Wording",
    "Words",
    "Wound",
    "WoundNote",
    "call_of",
    "harm",
    "one_of",
    "parse_dice",
    "pool_of",
    "register",
    "sample_call",
    "survival",
]


def __getattr__(name: str) -> Any:
    """The parts for odds, which a page does not load until after it can roll."""
    if name not in __all__:
        raise AttributeError(name)
    from woundlib.odds import risks

    return getattr(risks, name)
