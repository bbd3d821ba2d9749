"""The rule set that plays a document of a group's own tables."""

from woundlib.core.compat import Any, Callable, Values
from woundlib.core.fields import Field, Flag, Number, Option, read_fields
from woundlib.core.question import FAIL, PASS
from woundlib.core.reading import with_clean_keys
from woundlib.core.ruleset import Action, Roller, RuleSet
from woundlib.core.saves import ASKED, EVEN, SAVE_CHANCE
from woundlib.own.format.keys import key_of
from woundlib.own.format.schema import HELD, TRIGGER
from woundlib.own.play import actions
from woundlib.own.play.card import card
from woundlib.own.play.character import BLEEDING, with_scores
from woundlib.own.play.tables import OwnRow, OwnTable
from woundlib.own.play.wording import WORDING
from woundlib.own.play.wounding import SAVES

BASE = "own"
_SAMPLE_HP = 10
_SAMPLE_DAMAGE = 3
_SAVE_LABELS = ("Save", "Second save", "Third save")


def effects_in(holder: Values) -> list[Values]:
    """Every effect of a table, a row or an effect, at any depth."""
    found = [holder] if "kind" in holder else []
    for part in ("rows", "effects", "fail", "pass"):
        for inner in holder.get(part, ()):
            found += effects_in(inner)
    return found + (effects_in(holder["worse"]) if "worse" in holder else [])


def titles_named(table: Values) -> list[str]:
    """The titles of the tables that a table's rows lead to."""
    return [effect["table"] for effect in effects_in(table) if "table" in effect]


def titles_reached(tables: list[Values], named: Callable[[int], list[str]]) -> list[str]:
    """The first table's title, and all that it can lead to. `named(at)` is a table's own links."""
    reached = [tables[0]["title"]]
    for title in reached:
        for at in [at for at, table in enumerate(tables) if table["title"] == title]:
            reached += [other for other in set(named(at)) if other not in reached]
    return reached


class OwnRules(RuleSet):
    """`titled` has the tables by title: one, or one for each kind of damage."""

    tables: list[OwnTable]

    def __init__(self, document: Values) -> None:
        tables = [OwnTable(f"table_{n}", given) for n, given in enumerate(document["tables"], 1)]
        effects = [effect for table in tables for effect in effects_in(table.given)]
        self.trigger = read_fields(TRIGGER, document.get("trigger", {}))
        self.stops_at_zero = self.trigger["stop_at_zero"]
        self.titled: dict[str, list[OwnTable]] = {}
        for table in tables:
            self.titled.setdefault(table.name, []).append(table)
        self._within_rows: dict[int, OwnTable] = {}
        self._reached: list[str] = []
        choices = _kind_of_damage(tables) | _saves(effects)
        conditions = [key_of(name) for name in _names(effects, "condition", "name")]
        super().__init__(
            BASE,
            document.get("name") or tables[0].name,
            character=with_scores(_names(effects, "score", "score")),
            sample={"max_hp": _SAMPLE_HP},
            conditions=[BLEEDING] + [key for key in conditions if key != BLEEDING],
            dice=("wound", "table", "countdown", "heals", "score", "bleeding") + HELD + SAVES,
            choices=choices,
            actions=self._actions(tables),
            moves={"round": "round", "turn": "turn", "rest": "hour", "day": "day"},
            rollers=[self._roller(tables, choices)],
            tables=tables,
            wording=WORDING,
            card=card,
            risks=self._risks,
        )

    def character(self, given: Any, switches: Any = None) -> Any:
        return super().character(self._by_field(given), switches)

    def restore(self, saved: Any, switches: Any = None) -> Any:
        return super().restore(self._by_field(saved), switches)

    def _by_field(self, given: Any) -> Any:
        """A character's values, with any score that has its sheet's key put under its field."""
        names = {key: name for name, key in self.kind.SHEET_KEYS.items() if key != name}
        if not (names and isinstance(given, dict)):
            return given
        return {names.get(key, key): value for key, value in with_clean_keys(given).items()}

    def reached(self) -> list[str]:
        """The titles of the tables that a hit can come to."""
        given = [table.given for table in self.tables]
        self._reached = self._reached or titles_reached(given, lambda at: titles_named(given[at]))
        return self._reached

    def within_row(self, effect: Values) -> OwnTable:
        """The small table of an effect that rolls dice within its row."""
        if id(effect) not in self._within_rows:
            self._within_rows[id(effect)] = OwnTable("row", effect | {"title": "Within the row"})
        return self._within_rows[id(effect)]

    def row_named(self, name: str) -> OwnRow | None:
        """The first row that has this name, in any case."""
        key = key_of(name)
        rows: list[Any] = [r for table in self.tables for r in table.rows if key_of(r.name) == key]
        return rows[0] if rows else None

    def _modifier(self) -> dict[str, Field]:
        return {"modifier": Number("Modifier", 0)} if self.trigger["modifier"] else {}

    def _roll_fields(self, tables: list[OwnTable], **damage: Any) -> dict[str, Field]:
        """What a roll with no hit before it must be told."""
        past_zero = self.trigger["when"] == "past_zero"
        if not (past_zero or [table for table in tables if not table.dice]):
            return self._modifier()
        label = "Damage past 0 HP" if past_zero else "Damage"
        return {"damage": Number(label, low=0, **damage)} | self._modifier()

    def _actions(self, tables: list[OwnTable]) -> list[Action]:
        blow: dict[str, Field] = {"damage": Number("Damage", low=0)}
        if self.trigger["when"] == "critical":
            blow["critical"] = Flag("A critical hit")
        nightly = Number("HP regained each night", 0, low=0)
        return [
            Action(actions.hit, "Take damage", "", **(blow | self._modifier())),
            Action(actions.first_aid, "First aid"),
            Action(actions.heal, "Heal", hp=Number("HP restored", low=0)),
            Action(actions.wound, "Roll a wound", "", **self._roll_fields(tables)),
            Action(actions.round_, "A round passes"),
            Action(actions.turn, "Ten minutes"),
            Action(actions.hour, "An hour"),
            Action(actions.day, "A day", hp=nightly),
            Action(actions.week, "A week", hp=nightly),
        ]

    def _roller(self, tables: list[OwnTable], choices: dict[str, Any]) -> Roller:
        fields = self._roll_fields(tables, default=_SAMPLE_DAMAGE)
        if "type" in choices:
            fields["type"] = choices["type"].but(default=choices["type"].options[0])
        former = {}
        if SAVE_CHANCE.name in choices:
            fields[SAVE_CHANCE.name] = SAVE_CHANCE.but(default=EVEN, folded=True)
            former[SAVE_CHANCE.name] = ASKED
        return Roller(actions.wound, "Roll a wound", "", **fields).formerly(**former)

    def _risks(self) -> Any:
        from woundlib.own.play.risks import risks  # Late, since a roll does not need it.

        return risks(self)


def _names(effects: list[Values], kind: str, field: str) -> list[str]:
    """The names that effects of a kind use, each once, as it is first spelt."""
    first: dict[str, str] = {}
    for effect in effects:
        if effect["kind"] == kind:
            first.setdefault(key_of(effect[field]), effect[field])
    return [first[key] for key in sorted(first)]


def _kind_of_damage(tables: list[OwnTable]) -> dict[str, Field]:
    kinds: list[str] = []
    labels = {}
    for table in tables:
        if table.kind and table.kind not in kinds:
            kinds.append(table.kind)
            labels[table.kind] = table.given["damage"]
    return {"type": Option("Kind of damage", kinds, labels=labels)} if kinds else {}


def _saves(effects: list[Values]) -> dict[str, Field]:
    if not [effect for effect in effects if effect["kind"] == "save"]:
        return {}
    verdicts = {name: Option(label, (PASS, FAIL)) for name, label in zip(SAVES, _SAVE_LABELS)}
    return verdicts | {SAVE_CHANCE.name: SAVE_CHANCE}
