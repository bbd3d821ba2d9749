"""Plain HP: for foes, and for characters who are under no wound rules. It has no page."""

from woundlib.core import registry
from woundlib.core.ask import Ask
from woundlib.core.card import Caution
from woundlib.core.character import Character
from woundlib.core.compat import Values
from woundlib.core.errors import InputError
from woundlib.core.fields import Number
from woundlib.core.ruleset import Action, RuleSet
from woundlib.core.wording import Wording, Words
from woundlib.core.wound import Wound

DOWN = "down"


class PlainCharacter(Character):
    """Hit points and nothing else. They are down at 0, and get up when healed."""

    hp = Number("HP", None, low=0, hint="Leave empty for full HP", folded=True)

    def validate(self) -> None:
        super().validate()
        if self.wounds or self.lasting:
            raise InputError(_NO_WOUNDS)

    def has(self, condition: str) -> bool:
        return condition == DOWN and self.hp == 0

    def stalled(self, conditions: Values) -> Caution | None:
        is_useless = self.hp < self.max_hp and not conditions["hp"]
        return Caution("Gets no HP back, as the HP for each night is 0.") if is_useless else None

    def set_condition(self, condition: str, *, on: bool) -> None:
        if on != self.has(condition):
            self.hp = 0 if on else 1

    def inflict(self, ask: Ask, given: Values) -> Wound:
        raise InputError(_NO_WOUNDS)


_NO_WOUNDS = "Plain HP has no wounds of its own. Give one in your own words."


def hit(who: PlainCharacter, ask: Ask, damage: int) -> None:
    """Lose HP, down to 0."""
    was_up = who.hp > 0
    who.change_hp(ask, max(0, who.hp - damage))
    if was_up and not who.hp:
        ask.so("drops")


def heal(who: PlainCharacter, ask: Ask, hp: int) -> None:
    """Get HP back."""
    was_down = not who.hp
    who.change_hp(ask, who.hp + hp)
    if was_down and who.hp:
        ask.so("rises")


def day(who: PlainCharacter, ask: Ask, hp: int) -> None:
    """A day and a night."""
    heal(who, ask, hp)


def round_(who: PlainCharacter, ask: Ask) -> None:
    """Nothing happens. The party counts ailments down itself."""


def rest(who: PlainCharacter, ask: Ask) -> None:
    """A short rest restores nothing."""


PLAIN = RuleSet(
    "plain",
    "Plain HP",
    character=PlainCharacter,
    sample={"max_hp": 10},
    conditions=(DOWN,),
    dice=(),
    actions=(
        Action(hit, "Take damage", damage=Number("Damage", low=0)),
        Action(heal, "Heal", hp=Number("HP restored", low=0)),
        Action(round_, "A round passes"),
        Action(rest, "Short rest"),
        Action(day, "A day", hp=Number("HP regained each night", 0, low=0)),
    ),
    moves={"round": "round", "rest": "rest", "day": "day"},
    rollers=(),
    wording=Wording(
        {},
        {"drops": Words("drops", headline="Down"), "rises": Words("gets up", headline="Up again")},
    ),
)
registry.add(PLAIN, listed=False)
