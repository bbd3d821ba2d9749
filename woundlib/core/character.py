"""What characters and wounds have in common, whatever the rule set."""

from woundlib.core.ask import Ask
from woundlib.core.card import Caution, Offer
from woundlib.core.compat import Any, NoReturn, Values
from woundlib.core.errors import InputError
from woundlib.core.fields import Flag, Number, Options
from woundlib.core.reading import of_kind
from woundlib.core.record import Record, Records
from woundlib.core.ruleset import RuleSet
from woundlib.core.text import number
from woundlib.core.wound import Wound


class Died(Exception):  # noqa: N818 - control flow, and no error
    """Ends a procedure at once, from any depth."""


class Character(Record):
    """One character under one rule set. Actions leave it alone, and return a changed copy.

    A rule set adds its fields, and overrides the GM's edits where a plain one would leave a
    state that its rules cannot run on.
    """

    rules: RuleSet
    # The same as `rules.numbers`. A rule set narrows the type.
    numbers: Any
    switches: Values

    max_hp = Number("Maximum HP", low=1)
    hp = Number("HP", None, hint="Leave empty for full HP", folded=True)
    dead = Flag("", state=True)
    conditions = Options("", (), state=True)
    wounds = Records(Wound)
    lasting = Records(Wound)

    def validate(self) -> None:
        if self.hp is None:
            self.hp = self.max_hp
        if self.hp > self.max_hp:
            raise InputError(f"HP: {number(self.hp)} is more than the maximum of {self.max_hp}.")

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Character)
            and self.hp == other.hp
            and (self.rules, self.switches) == (other.rules, other.switches)
            and self.key() == other.key()
        )

    def __hash__(self) -> int:
        return hash(self.key())

    def new_wound(self, **fields: Any) -> Any:
        """A wound under this character's rules, which they do not bear yet."""
        wound = self.rules.wound_kind(**fields)
        wound.rules = self.rules
        return wound

    def has(self, condition: str) -> bool:
        """Whether a condition holds, be it recorded or brought on by a wound."""
        return condition in self.conditions

    def gain(self, condition: str) -> None:
        """Record a condition."""
        if condition not in self.conditions:
            self.conditions = tuple(sorted(self.conditions + (condition,)))

    def lose(self, *conditions: str) -> None:
        """End recorded conditions, if they are there."""
        if self.conditions:
            self.conditions = tuple([name for name in self.conditions if name not in conditions])

    def all_conditions(self) -> list[str]:
        """Every condition that holds, in the rule set's order."""
        return [name for name in self.rules.conditions if self.has(name)]

    def change_hp(self, ask: Ask, hp: int) -> None:
        """Move HP to a new value, never past the maximum, and say so."""
        hp = min(hp, self.max_hp)
        if hp != self.hp:
            ask.tell("hp", before=self.hp, after=hp)
            self.hp = hp

    def perish(self, ask: Ask, cause: str) -> NoReturn:
        """Die, which ends the procedure."""
        self.dead = True
        ask.tell("death", cause=cause)
        raise Died

    def sheet(self) -> Values:
        """The character as plain JSON for programs to read."""
        return {
            "hp": self.hp,
            "max_hp": self.max_hp,
            "dead": self.dead,
            "conditions": self.all_conditions(),
            "scores": self.scores(),
            "wounds": [wound.sheet() for wound in self.wounds],
            "lasting": [wound.sheet() for wound in self.lasting],
        }

    def scores(self) -> dict[str, int]:
        """The current scores, for the sheet."""
        return {}

    def untended(self) -> list[Caution]:
        """What will go wrong if they rest as they are."""
        return []

    def after_fight(self) -> Offer | None:
        """The action that ends whatever lasts only until the fight is over, if anything does."""
        return None

    def at_own_turn(self) -> Offer | None:
        """The action that starts their turn, if any. It is part of `round`, unless `in_turns`."""
        return None

    def stalled(self, conditions: Values) -> Caution | None:
        """Why no number of days under these conditions will heal them, if that is so."""
        return None

    def set_condition(self, condition: str, *, on: bool) -> None:
        """The GM sets or clears a condition."""
        if on:
            self.gain(condition)
        else:
            self.lose(condition)

    def reconcile(self, before: "Character") -> None:
        """After any edit by the GM, end what the rules would have ended.

        Raise an InputError that says why, if the rules could never reach what is left. Saves are
        not held to this, since whatever a release has saved must open.
        """

    def inflict(self, ask: Ask, given: Values) -> Wound:
        """The GM adds a wound with the `given` fields. Override to add what a rolled one brings."""
        wound: Wound = self.new_wound(**given)
        wound.validate()
        self.add_wound(wound)
        return wound

    def correct(self, ask: Ask, old: Wound, given: Values) -> Wound:
        """The GM sets the `given` fields of a wound. Override to have the rest follow."""
        new: Wound = self.new_wound(**(old.values() | given))
        new.validate()
        self.change_wound(old, new)
        return new

    def add_wound(self, wound: Wound) -> None:
        """Bear a wound that the GM has added."""
        self.wounds.append(wound)

    def change_wound(self, old: Wound, new: Wound) -> None:
        """Put a wound that the GM has corrected in the old one's place."""
        self.wounds[self.wounds.index(old)] = new

    def ease(self, wound: Wound) -> None:
        """Make a wound one step better."""
        self.close(wound)

    def close(self, wound: Wound) -> None:
        """End a wound. One that maims stays as a lasting wound."""
        self.wounds.remove(wound)
        if wound.maims():
            self.lasting.append(wound)

    def make_permanent(self, ask: Ask, wound: Wound) -> None:
        """The GM rules that a wound will never mend."""
        self.wounds.remove(wound)
        self.lasting.append(wound)

    def revive(self) -> None:
        """The GM reverses a death."""
        self.dead = False


def read_character(who: Any) -> Character:
    """A program's `who` argument, checked."""
    found: Character = of_kind("who", who, Character, "a Character, such as a member's .character")
    return found
