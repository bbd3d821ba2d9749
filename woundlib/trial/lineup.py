"""Who fights whom in a trial, and how often: what a trial file or a link holds."""

from woundlib import plain_hp  # noqa: F401 - makes the key "plain" known
from woundlib.core.character import Character
from woundlib.core.compat import TYPE_CHECKING, Any, Callable, Sequence, Values
from woundlib.core.dice import parse_dice
from woundlib.core.errors import InputError, RefusedError
from woundlib.core.fields import Field, Flag, Notation, Number, Option, Text, read_fields
from woundlib.core.reading import named, unknown_names, with_clean_keys
from woundlib.core.record import Record
from woundlib.core.ruleset import RuleSet
from woundlib.core.text import quoted
from woundlib.odds.risks import risks_of
from woundlib.rules import portable, rule_set

MOST_MEMBERS = 50
MOST_FOES = 200
CERTAIN = 10_000
NIGHTS = {"none": 0, "short": 0, "night": 1, "week": 7}
_LONGEST_NAME = 80
_SCORES = ("str", "dex", "con", "int", "wis", "cha")
_PLAYED_AS = ("rules", "character", "saved", "switches")
_HP_A_LEVEL = 5
_TOP_LEVEL = 20


class HitChance(Field):
    """A chance such as `0.4` or `"40%"`, kept as a whole number out of `CERTAIN`."""

    def parse(self, raw: Any) -> int:
        text = str(raw).strip().replace(",", ".") if type(raw) in (str, int, float) else ""
        try:
            share = float(text.rstrip("% ")) / (100 if text.endswith("%") else 1)
        except ValueError:
            share = -1
        if not 0 <= share <= 1:
            raise InputError(f"{quoted(raw)} is not a chance; use 0 to 1, or 0% to 100%.")
        return int(share * CERTAIN + 0.5)

    def dump(self, value: Any) -> str:
        whole, part = divmod(value, CERTAIN // 100)
        return f"{whole}.{part:02}%" if part else f"{whole}%"

    show = dump

    if TYPE_CHECKING:

        def __get__(self, record: object, owner: type) -> int: ...


class Foe(Record):
    """One kind of foe. Each of them rolls its own `hp`, and has at least 1."""

    name: Any = Text("Name", "foe", longest=_LONGEST_NAME)
    count = Number("Count", 1, low=1, high=MOST_FOES)
    hp: Any = Notation("HP", parse_dice("1d8"))
    hits = HitChance("Hits", CERTAIN * 2 // 5)
    damage: Any = Notation("Damage", parse_dice("1d6"))
    attacks = Number("Attacks", 1, low=1, high=10)


class Fighter(Record):
    """A member of the party, and their attack."""

    who: Character

    name: Any = Text("Name", "", longest=_LONGEST_NAME)
    hits = HitChance("Hits", CERTAIN // 2)
    damage: Any = Notation("Damage", parse_dice("1d8"))
    attacks = Number("Attacks", 1, low=1, high=10)
    temp_hp = Number("Temporary HP", 0, low=0)

    def playing(self, who: Character) -> "Fighter":
        """The same fighter as another character."""
        twin = self.copy()
        twin.who = who
        return twin

    def dump(self) -> Values:
        who = self.who
        played = {"rules": portable(who.rules).reference(), "saved": who.dump()}
        return _in_full(self) | played | ({"switches": who.switches} if who.switches else {})


class Lineup(Record):
    """A `party` of fighters, their `foes`, and the settings of the trial."""

    party: Sequence[Fighter]
    foes: Sequence[Foe]

    fights = Number("Fights in a row", 1, low=1, high=20)
    rest = Option(
        "Rest between",
        ("none", "short", "night", "week"),
        "short",
        labels={"short": "A short rest", "night": "A night", "week": "A week"},
    )
    rounds = Number("Most rounds", 20, low=1, high=1000)
    criticals = Flag("Natural 20s count")

    def dump(self) -> Values:
        sides = {"party": [it.dump() for it in self.party], "foes": list(map(_in_full, self.foes))}
        return _in_full(self) | sides

    def under(self, rules: RuleSet) -> "Lineup":
        """The same fight with everyone under these rules."""
        lineup = lineup_of([it.playing(_like(it.who, rules)) for it in self.party], self.foes, {})
        for name, value in self.values().items():
            setattr(lineup, name, value)
        return lineup


def lineup_of(party: Sequence[Fighter], foes: Sequence[Foe], settings: Any) -> Lineup:
    """A checked lineup, with `settings` as somebody typed them."""
    lineup = Lineup(**read_fields(Lineup.FIELDS, settings))
    lineup.party, lineup.foes = tuple(party), tuple(foes)
    if not 1 <= len(party) <= MOST_MEMBERS:
        raise InputError(f"A trial takes a party of 1 to {MOST_MEMBERS}, and not {len(party):,}.")
    count = sum([foe.count for foe in foes])
    if not 1 <= count <= MOST_FOES:
        raise InputError(f"A trial takes 1 to {MOST_FOES} foes, and not {count:,}.")
    for rules in [fighter.who.rules for fighter in party]:
        hits = [action for action in rules.actions if action.name == "hit"]
        if not (hits and "damage" in [field.name for field in hits[0].fields]):
            raise RefusedError(f"{rules.name} has no action `hit` that takes `damage`.")
    return lineup


def read_lineup(given: Any) -> Lineup:
    """The lineup in a trial file, or in what `Lineup.dump` wrote."""
    settings = named("trial", with_clean_keys, given)
    party = _each("party", settings.pop("party", None), _fighter, MOST_MEMBERS)
    foes = _each("foes", settings.pop("foes", None), read_foe, MOST_FOES)
    for position, fighter in enumerate(party, 1):
        fighter.name = fighter.name or f"Character {position}"
    return lineup_of(party, foes, settings)


def read_foe(given: Any) -> Foe:
    """A kind of foe, as somebody typed it."""
    return Foe(**read_fields(Foe.FIELDS, given))


def _each(name: str, given: Any, read: Callable[[Any], Any], most: int) -> list[Any]:
    if given is None:
        raise InputError(f"“{name}” is missing.")
    if not isinstance(given, (list, tuple)):
        raise InputError(f"“{name}” must be a list, not {quoted(given)}.")
    if len(given) > most:
        raise InputError(f"“{name}” has {len(given):,} entries, and the limit is {most}.")
    return [named(f"{name} {position}", read, it) for position, it in enumerate(given, 1)]


def _fighter(given: Any) -> Fighter:
    values = with_clean_keys(given)
    faults = unknown_names(values, [field.name for field in Fighter.FIELDS] + list(_PLAYED_AS))
    if faults:
        raise InputError(*faults)
    key, typed, saved, switches = [values.pop(name, None) for name in _PLAYED_AS]
    fighter = Fighter(**read_fields(Fighter.FIELDS, values))
    if key is None:
        raise InputError("“rules” is missing.")
    if (typed is None) == (saved is None):
        raise InputError("give one of “character” and “saved”.")
    rules = rule_set(key)
    switches = named("switches", rules.read_switches, switches)
    if saved is None:
        fighter.who = named("character", rules.character, typed, switches)
    else:
        fighter.who = named("saved", rules.restore, saved, switches)
    if fighter.who.dead:
        raise InputError("the dead cannot fight.")
    return fighter


def _in_full(record: Record) -> Values:
    """Every field as plain JSON, so that a link outlives a change of default."""
    values = record.values()
    return {field.name: field.dump(values[field.name]) for field in record.FIELDS}


def _like(who: Character, rules: RuleSet) -> Character:
    """An unwounded character under other rules, with the same HP, level and ability scores."""
    if who.rules == rules:
        return who
    had, hit = who.values(), risks_of(rules).ordinary_hit
    level = had.get("level") or had.get("hit_dice") or who.max_hp // _HP_A_LEVEL
    given = rules.sample | (hit.fields(max(1, min(level, _TOP_LEVEL))) if hit else {})
    for field in rules.fields:
        score = had.get(field.name) if field.name in _SCORES + ("max_hp",) else None
        if score and isinstance(field, Number):
            given[field.name] = max(field.low, min(score, field.high))
    like: Character = rules.character(given | {"hp": max(0, min(who.hp, given["max_hp"]))})
    return like
