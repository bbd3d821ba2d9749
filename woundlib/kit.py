"""The parts that a rule set is made from. The manual's guide to adding one shows them in use."""

from woundlib.core.ask import ONES, TOP_FACE, Ask
from woundlib.core.card import Card, Note, Offer, WoundNote
from woundlib.core.character import BODY, LIMBS, Character, Wound
from woundlib.core.dice import Dice, pool_of
from woundlib.core.fields import Flag, Notation, Number, Option, Options, Shares, Sides
from woundlib.core.record import Records
from woundlib.core.ruleset import Action, Roller, RuleSet
from woundlib.core.table import Row, Table
from woundlib.core.wording import Wording, Words
from woundlib.rules import register

__all__ = [
    "BODY",
    "LIMBS",
    "ONES",
    "TOP_FACE",
    "Action",
    "Ask",
    "Card",
    "Character",
    "Dice",
    "Flag",
    "Notation",
    "Note",
    "Number",
    "Offer",
    "Option",
    "Options",
    "Records",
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
    "pool_of",
    "register",
]
