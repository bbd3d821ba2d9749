"""A comparable character takes the same blow under each rule set."""

from woundlib.core.ask import Ask
from woundlib.core.character import Character
from woundlib.core.compat import Any, Generator, Iterator, Sequence, Values
from woundlib.core.dice import parse_dice
from woundlib.core.fields import Flag, Notation, Number, in_order, read_fields
from woundlib.core.reading import of_kind
from woundlib.core.ruleset import RuleSet, read_rules
from woundlib.core.saves import EVEN, PERCENTS, SAVE_CHANCE, chance_words
from woundlib.core.text import fill
from woundlib.odds.aftermath import Settling
from woundlib.odds.chance import Chance
from woundlib.odds.distribution import only
from woundlib.odds.fates import FATES, Before
from woundlib.odds.risks import policy_for, risks_of
from woundlib.odds.transition import Transition, call_of
from woundlib.odds.work import BUDGET, Work

FIELDS = in_order(
    {
        "damage": Notation("Damage roll", parse_dice("2d6")),
        "max_hp": Number("Maximum HP", 16, low=1, high=999),
        "con": Number("CON", 12, low=1, high=30),
        "level": Number("Level", 3, low=1, high=20),
        "edged": Flag("An edged weapon", default=True),
    }
)
_SAVE_CHANCE = SAVE_CHANCE.but(options=PERCENTS, default=EVEN)


class Blow:
    """The blow at one level of HP. `fates` has each rule set's chances, by its key."""

    def __init__(self, label: str, hp: int) -> None:
        self.label = label
        self.hp = hp
        self.fates: dict[str, dict[str, Chance]] = {}


class Comparison(Work):
    """A `Blow` at full HP, half HP and 1 HP, under each rule set that has an `OrdinaryHit`.

    `given` changes any of its `fields`, which are `FIELDS` and the chance of any bare save.
    `columns` has each rule set's (key, name); a repeated key gains a number, as in "grot 2".
    `assumed` has a (name, words) for each.
    """

    def __init__(
        self, rule_sets: Sequence[RuleSet], given: Any = None, *, budget: int = BUDGET
    ) -> None:
        super().__init__(budget)
        self.values = read_fields(FIELDS + (_SAVE_CHANCE,), {} if given is None else given)
        self.fields = FIELDS
        full = self.values["max_hp"]
        self.blows = [
            Blow("At full HP", full),
            Blow("At half HP", (full + 1) // 2),
            Blow("On their last HP", 1),
        ]
        self.rule_sets: list[RuleSet] = []
        self.assumed: list[tuple[str, str]] = []
        self.columns: list[tuple[str, str]] = []
        for rules in of_kind("rule_sets", rule_sets, (list, tuple), "a list of RuleSets"):
            self._include(read_rules("rule_sets", rules))

    def _include(self, rules: RuleSet) -> None:
        risks = risks_of(rules)
        if risks.ordinary_hit:
            self.rule_sets.append(rules)
            keys = len([other for other in self.rule_sets if other.key == rules.key])
            names = len([other for other in self.rule_sets if other.name == rules.name])
            key = rules.key + (f" {keys}" if keys > 1 else "")
            name = rules.name + (f" {names}" if names > 1 else "")
            self.columns.append((key, name))
            settled = " " + risks.aftermath.words if risks.aftermath else ""
            if SAVE_CHANCE.name in [field.name for field in rules.choices]:
                self.fields = FIELDS + (_SAVE_CHANCE,)
                settled += f" A save is taken as {chance_words(self.values[SAVE_CHANCE.name])}."
            self.assumed.append((name, risks.ordinary_hit.words + settled))

    def title(self) -> str:
        """The blow and the character, in a line."""
        weapon = "an edged" if self.values["edged"] else "a blunt"
        words = "{damage} from {weapon} weapon, against level {level}, CON {con} and {max_hp} HP"
        return fill(words, self.values | {"weapon": weapon})

    def inputs(self) -> Values:
        """The inputs as plain JSON: all of them, so that a link outlives a change of default."""
        return {field.name: field.dump(self.values[field.name]) for field in self.fields}

    def _work(self) -> Iterator[None]:
        done = 0
        for blow in self.blows:
            for at, rules in enumerate(self.rule_sets):
                blow.fates[self.columns[at][0]] = yield from self._strike(rules, blow.hp)
                done += 1
                self.progress = 100 * done // (len(self.blows) * len(self.rule_sets))

    def _strike(self, rules: RuleSet, hp: int) -> Generator[None, None, dict[str, Chance]]:
        values, risks = self.values, risks_of(rules)
        ordinary_hit = risks.ordinary_hit
        assert ordinary_hit
        shared = {"max_hp": values["max_hp"], "hp": hp, "con": values["con"]}
        names = [field.name for field in rules.fields]
        fields = {name: value for name, value in shared.items() if name in names}
        who = rules.character(fields | ordinary_hit.fields(values["level"]))

        def blow(victim: Character, ask: Ask) -> None:
            ordinary_hit.blow(victim, ask, values["damage"], values["edged"])

        call = call_of(who, blow)
        policy = policy_for(call)
        policy.given[SAVE_CHANCE.name] = values[SAVE_CHANCE.name]
        settling = Settling(risks.aftermath, who, self.budget, policy, fates_only=True)
        transition = Transition(
            call, self.budget, policy, merge_key=settling.merge_key, ignoring=ordinary_hit.ignoring
        )
        struck = yield from transition.after(only(who))
        settled = yield from settling.after(struck)
        before = Before(who)
        return settled.shares(FATES, lambda outcome: before.fate(outcome.character))

    def to_json(self) -> Values:
        """The answer as plain JSON."""
        return {
            "inputs": self.inputs(),
            "blows": [
                {
                    "hp": blow.hp,
                    "fates": {
                        key: {fate: fates[fate].to_json() for fate in FATES}
                        for key, fates in blow.fates.items()
                    },
                }
                for blow in self.blows
            ],
            "assumed": dict(self.assumed),
        }


def compare(rule_sets: Sequence[RuleSet], *, budget: int = BUDGET, **inputs: Any) -> Comparison:
    """The fates of one character who takes the same blow under each of the rule sets."""
    return Comparison(rule_sets, inputs, budget=budget).finish()
