"""The rule set that plays a document of a group's own tables."""

from woundlib.core.compat import Any, Values
from woundlib.core.fields import Field, Option
from woundlib.core.question import FAIL, PASS
from woundlib.core.reading import with_clean_keys
from woundlib.core.ruleset import Action, RuleSet
from woundlib.core.saves import SAVE_CHANCE
from woundlib.own.format.keys import key_of
from woundlib.own.format.procedure import DOWN, SPILL, TRACK, Procedure, has_numbers
from woundlib.own.format.walking import effects_in, titles_named, titles_reached
from woundlib.own.play import declaring
from woundlib.own.play.card import card
from woundlib.own.play.character import BLEEDING, DYING, STABLE, UNCONSCIOUS, kind_for
from woundlib.own.play.checks import DICE, SAVES, die_for
from woundlib.own.play.tables import OwnRow, OwnTable
from woundlib.own.play.wording import WORDING

BASE = "own"
_SAMPLE_HP = 10
# Games in which damage spills into a score give few hit points.
_SAMPLE_HP_BEFORE_A_SCORE = 4
_SAVE_LABELS = ("Save", "Second save", "Third save")


class OwnRules(RuleSet):
    """`titled` has the tables by title: one, or one for each kind of damage.

    `source` is the document that it plays. A game that comes with the site has a `key` of its own,
    and no `document` to carry.
    """

    tables: list[OwnTable]

    def __init__(self, source: Values, key: str = BASE) -> None:
        tables = [OwnTable(f"table_{n}", given) for n, given in enumerate(source["tables"], 1)]
        effects = [effect for table in tables for effect in effects_in(table.given)]
        self.source = source
        self.procedure = procedure = Procedure(source)
        self.titled: dict[str, list[OwnTable]] = {}
        for table in tables:
            self.titled.setdefault(table.name, []).append(table)
        self._within_rows: dict[int, tuple[Values, OwnTable]] = {}
        self._reached: list[str] = []
        checks = procedure.checks() + [
            effect.get("check", {})
            for effect in effects
            if effect["kind"] == "save" or "check" in effect
        ]
        choices = _kind_of_damage(tables) | _verdicts(checks)
        kind = kind_for(procedure, effects)
        declared = declaring.Declared(procedure, tables, effects, checks)
        actions, self._spare_actions = declared.actions()
        rest = "rest" if procedure.rests["full"] == "rest" else "hour"
        super().__init__(
            key,
            source.get("name") or tables[0].name,
            character=kind,
            sample={"max_hp": _SAMPLE_HP_BEFORE_A_SCORE if procedure.zero == SPILL else _SAMPLE_HP},
            conditions=_conditions(procedure, effects),
            dice=sorted(set(DICE + SAVES) | {die_for(check) for check in checks}),
            choices=choices,
            actions=actions,
            moves={"round": "round", "turn": "turn", "rest": rest, "day": "day"},
            rollers=declared.rollers(kind, choices),
            tables=tables,
            wording=WORDING,
            card=card,
            risks=self._risks,
        )

    def action(self, name: Any) -> Action:
        # A wound from an earlier version of these rules may wait for an action that they lack.
        spare = [action for action in self._spare_actions if action.name == name]
        return spare[0] if spare else super().action(name)

    def character(self, given: Any, switches: Any = None) -> Any:
        return super().character(self._by_field(given), switches)

    def restore(self, saved: Any, switches: Any = None) -> Any:
        return super().restore(self._by_field(saved), switches)

    def _by_field(self, given: Any) -> Any:
        """A character's values, with any score that has its sheet's key put under its field."""
        names = {
            it.sheet_key: it.field.name for it in self.kind.SCORES if it.sheet_key != it.field.name
        }
        if not (names and isinstance(given, dict)):
            return given
        return {names.get(key, key): value for key, value in with_clean_keys(given).items()}

    def reached(self) -> list[str]:
        """The titles of the tables that a hit can come to."""
        given, location = self.source["tables"], self.procedure.trigger["location"]
        if not self._reached:
            self._reached = titles_reached(given, lambda at: titles_named(given[at]), location)
        return self._reached

    def within_row(self, effect: Values) -> OwnTable:
        """The small table of an effect that rolls dice within its row."""
        if id(effect) not in self._within_rows:
            # The effect is kept too, so that no other can come to have its id.
            table = OwnTable("row", effect | {"title": "Within the row"})
            self._within_rows[id(effect)] = (effect, table)
        return self._within_rows[id(effect)][1]

    def row_named(self, name: str) -> OwnRow | None:
        """The first row that has this name, in any case."""
        key = key_of(name)
        rows: list[Any] = [r for table in self.tables for r in table.rows if key_of(r.name) == key]
        return rows[0] if rows else None

    def _risks(self) -> Any:
        from woundlib.own.play.risks import risks  # Late, since a roll does not need it.

        return risks(self)


def _conditions(procedure: Procedure, effects: list[Values]) -> list[str]:
    """The conditions that the GM can set."""
    named = {effect["name"] for effect in effects if effect["kind"] == "condition"}
    at_zero = {
        DOWN: (UNCONSCIOUS,),
        TRACK: (UNCONSCIOUS, DYING, STABLE),
        SPILL: (procedure.hp["condition"],),
    }
    named.update(at_zero.get(procedure.zero, ()) + (procedure.rests["unless"],))
    return [BLEEDING] + sorted({key_of(name) for name in named} - {BLEEDING, ""})


def _kind_of_damage(tables: list[OwnTable]) -> dict[str, Field]:
    kinds: list[str] = []
    labels = {}
    for table in tables:
        if table.kind and table.kind not in kinds:
            kinds.append(table.kind)
            labels[table.kind] = table.given["damage"]
    return {"type": Option("Kind of damage", kinds, labels=labels)} if kinds else {}


def _verdicts(checks: list[Values]) -> dict[str, Field]:
    if all(has_numbers(check) for check in checks):
        return {}
    verdicts = {name: Option(label, (PASS, FAIL)) for name, label in zip(SAVES, _SAVE_LABELS)}
    return verdicts | {SAVE_CHANCE.name: SAVE_CHANCE}
