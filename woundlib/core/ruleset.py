"""What a rule set declares: its character, actions, tables, rollers and words."""

from woundlib.core import registry
from woundlib.core.card import Card
from woundlib.core.compat import Any, Callable, Sequence, Values
from woundlib.core.errors import RefusedError
from woundlib.core.fields import Field, in_order, read_fields
from woundlib.core.numbers import Numbers
from woundlib.core.reading import named, of_kind, one_of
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
        self.blow: Values = {}
        self._beside: tuple[Any, Sequence[Field], Sequence[Field]] = (None, (), ())

    def fields_beside(self, choices: Sequence[Field]) -> tuple[Sequence[Field], Sequence[Field]]:
        """All that a call may be given, under rules with those choices, and what is passed on."""
        if self._beside[0] is not choices:
            own, asked = [[field.name for field in each] for each in (self.fields, choices)]
            more = tuple([field.optional() for field in choices if field.name not in own])
            passed = [field for field in self.fields if field.name not in asked]
            self._beside = (choices, self.fields + more, passed)
        return self._beside[1], self._beside[2]

    def struck(self, **roles: str) -> "Action":
        """Name the arguments of `hit` that matter when a party rolls one blow for its targets.

        `dice` is the action's own way to roll it, `top_face` is set if a die showed that, `doubled`
        doubles the dice, and `same` is a choice whose first answer serves every target.
        For a trial, `critical` is set by a natural 20 (a flag of that name needs no role), and
        `base` is a choice that is answered with the damage.
        """
        self.blow = roles
        return self


class Roller(Action):
    """An action on a rule page, where every field has a default so that one tap is enough.

    A field that is named for one of the rule set's `choices` gives that answer in advance.
    """

    stage: Action | None = None
    uses: Sequence[str] = ()
    assumed: Values | None = None
    former_inputs: Values | None = None

    def staged(self, procedure: Callable[..., None], **fields: Field) -> "Roller":
        """Set the sample character up first, with `procedure(who, **fields)`."""
        self.stage = Action(procedure, "", "", **fields)
        return self

    def assuming(self, **choices: Any) -> "Roller":
        """Answer choices in advance, for a roll that has nobody to ask. Real dice do ask them."""
        self.assumed = choices
        return self

    def using(self, *names: str) -> "Roller":
        """Name the character's fields that bear on the roll, so that the page offers them."""
        self.uses = names
        return self

    def formerly(self, **inputs: Any) -> "Roller":
        """Give the values that newer inputs have in a link that was made before they existed."""
        self.former_inputs = inputs
        return self


class RuleSet:
    """One set of wound rules.

    `dice` lists its die names and `choices` what its procedures may ask a person to choose.
    `moves` maps what a whole party can do ("round", "turn", "rest", "day") to its actions.
    `healing` names the action that gives back `hp`, with any other arguments that it needs.
    `glance` is a quicker `card` for a list, which needs only the conditions, danger and offers.
    `risks` returns its `woundlib.odds.Risks`, and is not called until odds are wanted.
    `declare` is the function that made it from its `numbers`, and can make it again from others.

    One that plays a group's `document` has a `key` of its own. Its `base` is the key of the rule
    set that it changes, or "own" for a group's own tables.
    """

    document: Values | None = None

    def __init__(
        self,
        key: str,
        name: str,
        *,
        character: type[Any],
        sample: Values,
        actions: Sequence[Action],
        rollers: Sequence[Roller],
        wording: Wording,
        dice: Sequence[str],
        tables: Sequence[Table] = (),
        conditions: Sequence[str] = (),
        switches: dict[str, Field] | None = None,
        choices: dict[str, Field] | None = None,
        moves: dict[str, str] | None = None,
        card: Callable[[Any], Card] = Card,
        risks: Callable[[], Any] | None = None,
        numbers: Numbers | None = None,
        declare: Callable[[Any], "RuleSet"] | None = None,
        rank: int = 100,
        healing: tuple[str, Values] | None = None,
        glance: Callable[[Any], Card] | None = None,
    ) -> None:
        self.key = self.base = key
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
        self.choices = in_order(choices or {})
        self.moves = moves or {}
        self.healing = healing or ("heal", {})
        self.card = card
        self.glance = glance or card
        self.risks = risks
        self.numbers: Any = numbers or Numbers()
        self._declare = declare
        self.rank = rank
        self._tables = {table.key: table for table in tables}
        self.wound_kind = next(f.kind for f in character.FIELDS if f.name == "wounds")
        self.fields = tuple([field for field in character.FIELDS if not field.state])

    def __eq__(self, other: object) -> bool:
        return self is other or (
            isinstance(other, RuleSet) and (self.key, self.numbers) == (other.key, other.numbers)
        )

    def __hash__(self) -> int:
        return hash(self.key)

    def __repr__(self) -> str:
        return f"<RuleSet {self.key}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled, (self.reference(), self.numbers.values())

    def __deepcopy__(self, _memo: Any) -> "RuleSet":
        return self

    def with_numbers(self, **changes: Any) -> "RuleSet":
        """The same rules with some named numbers changed. This rule set is left as it is."""
        return self.declared(self.numbers.changed(changes))

    def declared(self, numbers: Numbers) -> "RuleSet":
        """The rules as written, made afresh from checked numbers."""
        if self._declare is None:
            raise RefusedError(f"{self.name} cannot be changed, as it has no named numbers.")
        return self._declare(numbers)

    def is_house_rules(self) -> bool:
        """Whether it plays a document that changes another rule set."""
        return "rules" in (self.document or {})

    def reference(self) -> Any:
        """What `rule_set` takes to find it again: its document, or else its key."""
        return self.document or self.key

    def action(self, name: Any) -> Action:
        """The action of that name."""
        for action in self.actions:
            if action.name == name:
                return action
        meant: Action = _named("action", name, {item.name: item for item in self.actions})
        return meant

    def roller(self, name: Any) -> Roller:
        """The roller of that name."""
        roller: Roller = _named("roller", name, {item.name: item for item in self.rollers})
        return roller

    def table(self, key: Any) -> Table:
        """The table with that key."""
        if type(key) is str and key in self._tables:
            return self._tables[key]
        table: Table = _named("table", key, self._tables)
        return table

    def read_switches(self, given: Any = None) -> Values:
        """A value for every switch."""
        given = {} if given is None else of_kind("switches", given, dict, "names and values")
        return read_fields(self.switches, given)

    def character(self, given: Any, switches: Any = None) -> Any:
        """A new `Character`, from the fields that somebody typed."""
        return self.assemble(read_fields(self.fields, given), switches)

    def restore(self, saved: Any, switches: Any = None) -> Any:
        """A `Character` from its `dump()`."""
        return self.assemble(read_fields(self.kind.FIELDS, saved, stored=True), switches)

    def take_over(self, who: Any, switches: Any = None) -> Any:
        """A character from another version of these rules, with their wounds as they are."""
        names = [field.name for field in self.kind.FIELDS]
        moved = self.restore({k: value for k, value in who.dump().items() if k in names}, switches)
        for was, now in zip(who.wounds + who.lasting, moved.wounds + moved.lasting):
            now.id = was.id
        return moved

    def assemble(self, values: Values, switches: Any) -> Any:
        """A `Character` from clean values, if they go together."""
        who = self.adopt(self.kind(**values), switches)
        who.validate()
        return who

    def adopt(self, who: Any, switches: Any) -> Any:
        """Put a character and their wounds under this rule set, with these switches."""
        who.rules, who.numbers = self, self.numbers
        who.switches = self.read_switches(switches)
        for wound in who.wounds + who.lasting:
            wound.rules = self
        return who


def register(rules: RuleSet) -> None:
    """Make a rule set that is defined elsewhere known by its key."""
    registry.add(of_kind("rules", rules, RuleSet, "a RuleSet"))


def read_rules(name: str, given: Any) -> RuleSet:
    """A program's argument that is a `RuleSet`, or a rule document."""
    found = named(name, registry.find, given) if isinstance(given, dict) else given
    rules: RuleSet = of_kind(name, found, RuleSet, "a document, or what woundlib.rule_set() gives")
    return rules


def _unpickled(reference: Any, numbers: Values) -> RuleSet:
    rules: RuleSet = registry.find(reference)
    return rules if numbers == rules.numbers.values() else rules.with_numbers(**numbers)


def _named(what: str, name: Any, items: Values) -> Any:
    if type(name) is str and name in items:
        return items[name]
    return items[named(what, one_of, name, sorted(items))]
