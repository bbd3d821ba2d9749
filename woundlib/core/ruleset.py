"""What a rule set declares: its character, actions, tables, rollers and words."""

from woundlib.core.card import Card
from woundlib.core.character import Character
from woundlib.core.compat import Any, Callable, Sequence, Values
from woundlib.core.errors import InputError
from woundlib.core.fields import Field, in_order, read_fields
from woundlib.core.reading import one_of
from woundlib.core.table import Table
from woundlib.core.wording import Wording


class Action:
    """A procedure, with the label of its button, its rule's heading id and its arguments."""

    for_the_dead = False

    def __init__(
        self, procedure: Callable[..., None], label: str, anchor: str = "", **fields: Field
    ) -> None:
        self.procedure = procedure
        self.name = procedure.__name__.rstrip("_")
        self.label = label
        self.anchor = anchor
        self.fields = in_order(fields)


class Roller(Action):
    """An action on a rule page, where every field has a default so that one tap is enough.

    A field that is named for one of the rule set's `answers` gives that answer in advance.
    """

    stage: Action | None = None
    uses: Sequence[str] = ()

    def staged(self, procedure: Callable[..., None], **fields: Field) -> "Roller":
        """Set the sample character up first, with `procedure(who, **fields)`."""
        self.stage = Action(procedure, "", "", **fields)
        return self

    def using(self, *names: str) -> "Roller":
        """Name the character's fields that bear on the roll, so that the page offers them."""
        self.uses = names
        return self


class RuleSet:
    """One set of wound rules.

    `dice` lists its die names and `answers` the choices that its procedures may ask for.
    `moves` maps what a whole party can do ("round", "turn", "rest", "day") to its actions.
    `risks` returns its `woundlib.odds.Risks`, and is not called until odds are wanted.
    """

    def __init__(
        self,
        key: str,
        name: str,
        *,
        character: type[Character],
        sample: Values,
        actions: Sequence[Action],
        rollers: Sequence[Roller],
        wording: Wording,
        dice: Sequence[str],
        tables: Sequence[Table] = (),
        conditions: Sequence[str] = (),
        switches: dict[str, Field] | None = None,
        answers: dict[str, Field] | None = None,
        moves: dict[str, str] | None = None,
        card: Callable[[Any], Card] = Card,
        risks: Callable[[], Any] | None = None,
        rank: int = 100,
    ) -> None:
        self.key = key
        self.name = name
        self.kind = character
        self.sample = sample
        self.actions = actions
        self.rollers = rollers
        self.wording = wording
        self.dice = dice
        self.tables = tables
        self.conditions = conditions
        self.switches = in_order(switches or {})
        self.answers = in_order(answers or {})
        self.moves = moves or {}
        self.card = card
        self.risks = risks
        self.rank = rank
        self.fields = tuple([field for field in character.FIELDS if not field.state])

    def action(self, name: Any) -> Action:
        """The action of that name."""
        action: Action = _named("action", name, {item.name: item for item in self.actions})
        return action

    def roller(self, name: Any) -> Roller:
        """The roller of that name."""
        roller: Roller = _named("roller", name, {item.name: item for item in self.rollers})
        return roller

    def table(self, key: Any) -> Table:
        """The table with that key."""
        table: Table = _named("table", key, {item.key: item for item in self.tables})
        return table

    def read_switches(self, given: Any = None) -> Values:
        """A value for every switch."""
        return read_fields(self.switches, {} if given is None else given)

    def character(self, given: Any, switches: Any = None) -> Character:
        """A new character, from the fields that somebody typed."""
        who = self.kind(**read_fields(self.fields, given))
        who.validate()
        return self.adopt(who, switches)

    def restore(self, saved: Any, switches: Any = None) -> Character:
        """A character from its `dump()`."""
        return self.adopt(self.kind.restore(saved), switches)

    def adopt(self, who: Character, switches: Any) -> Character:
        """Put a character under this rule set, with these switches."""
        who.rules = self
        who.switches = self.read_switches(switches)
        return who


def _named(what: str, name: Any, items: Values) -> Any:
    try:
        return items[one_of(name, sorted(items))]
    except InputError as error:
        raise InputError(*error.at(what)) from None
