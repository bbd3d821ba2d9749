"""The actions and rollers that a document uses, each with only the fields that it needs."""

from woundlib.core.compat import Any, Values
from woundlib.core.dice import parse_dice
from woundlib.core.fields import Field, Flag, Notation, Number
from woundlib.core.ruleset import Action, Roller
from woundlib.core.saves import ASKED, EVEN, SAVE_CHANCE
from woundlib.own.format.procedure import NOTHING, TRACK, Procedure, has_numbers
from woundlib.own.play import actions, waiting, zero
from woundlib.own.play.tables import OwnTable

_SAMPLE_DAMAGE = 3


class Declared:
    """`effects` and `checks` are all that the document has, at any depth."""

    def __init__(
        self,
        procedure: Procedure,
        tables: list[OwnTable],
        effects: list[Values],
        checks: list[Values],
    ) -> None:
        self._procedure = procedure
        self._trigger = procedure.trigger
        # The kinds of effect, and the units of their lengths.
        self._used = {
            effect[key] for effect in effects for key in ("kind", "unit") if key in effect
        }
        self._looks_up = any(not table.dice for table in tables)
        self._harder_by = {check["damage"] for check in checks if "damage" in check}

    def actions(self) -> tuple[list[Action], list[Action]]:
        """The actions that it uses, and those that it does not."""
        procedure, used = self._procedure, self._used
        is_tracked = procedure.zero == TRACK
        hit = Action(actions.hit, "Take damage", "", **self._blow(Number("Damage", low=0)))
        aid = _bonus() if has_numbers(procedure.hp.get("aid", {})) else {}
        in_turns = Flag("Death saves wait for each turn", folded=True)
        turns: dict[str, Field] = {"in_turns": in_turns} if is_tracked else {}
        listed = (
            (hit.struck(doubled="critical") if is_tracked else hit, True),
            (Action(actions.first_aid, "First aid", "", **aid), True),
            (Action(actions.treat, "Treat", "", **(_which() | _bonus())), "treatment" in used),
            (Action(actions.mend, "Mend a wound", "", **_which()), "ending" in used),
            (Action(zero.death_save, "Death save"), is_tracked),
            (Action(actions.heal, "Heal", hp=Number("HP restored", low=0)), True),
            (Action(actions.wound, "Roll a wound", "", **self._roll_fields()), True),
            (Action(waiting.round_, "A round passes", "", **turns), True),
            (Action(waiting.rest, "A few moments' rest"), procedure.rests["full"] == "rest"),
            (Action(waiting.turn, "Ten minutes"), True),
            (Action(waiting.hour, "An hour"), True),
            (Action(waiting.day, "A day", "", **self._camp()), True),
            (Action(waiting.week, "A week", "", **self._camp()), True),
            (Action(waiting.end_fight, "The fight is over"), "fights" in used),
            (Action(waiting.end_session, "The game night is over"), "sessions" in used),
        )
        return [it for it, on in listed if on], [it for it, on in listed if not on]

    def rollers(self, kind: Any, choices: dict[str, Any]) -> list[Roller]:
        """Roll a wound, and where 0 HP means something, a whole hit and its death saves."""
        procedure, fields = self._procedure, self._roll_fields(default=_SAMPLE_DAMAGE)
        if self._looks_up and self._trigger["when"] == ("exactly_zero",):
            # A bare number would give the same row on every tap.
            hint = "A number, or dice"
            fields["damage"] = Notation(fields["damage"].label, parse_dice("1d6"), hint=hint)
        if "check" in self._trigger:
            name = self._trigger["check"].get("name", "save")
            fields["check_first"] = Flag(f"Roll the {name} first")
        former = {SAVE_CHANCE.name: ASKED} if SAVE_CHANCE.name in choices else {}
        scores = [score.field.name for score in kind.SCORES if score.field.default is not None]
        wound = Roller(actions.wound, "Roll a wound", "", **(fields | _answers(choices)))
        rollers = [wound.formerly(**former).using(*(["max_hp"] + scores if scores else []))]
        if procedure.zero != NOTHING:
            fields = self._blow(Notation("Damage", parse_dice("2d6"))) | _answers(choices)
            armor = ["armor"] if procedure.hp["armor"] else []
            blow = Roller(actions.blow, "Take a hit", "", **fields)
            # By this name the tracker knows it for a hit, which must spend temporary HP.
            blow.name = "hit"
            rollers.append(blow.using(*(["max_hp", "hp"] + scores + armor)))
        if procedure.zero == TRACK:
            rollers.append(Roller(actions.death_saves, "Roll death saves"))
        return rollers

    def _modifier(self) -> dict[str, Field]:
        return {"modifier": Number("Modifier", 0)} if self._trigger["modifier"] else {}

    def _blow(self, damage: Field) -> dict[str, Field]:
        fields = {"damage": damage}
        if "critical" in self._trigger["when"] or self._procedure.zero == TRACK:
            fields["critical"] = Flag("A critical hit")
        return fields | self._modifier()

    def _roll_fields(self, **damage: Any) -> dict[str, Field]:
        """What a roll with no hit before it must be told."""
        is_past_zero = self._trigger["add_past_zero"] or "past_zero" in self._harder_by
        if not (is_past_zero or self._looks_up or self._harder_by):
            return self._modifier()
        label = "HP lost" if self._trigger["when"] == ("exactly_zero",) else "Damage"
        field = Number("Damage past 0 HP" if is_past_zero else label, low=0, **damage)
        return {"damage": field} | self._modifier()

    def _camp(self) -> dict[str, Field]:
        """What a day must be told."""
        rests, fields = self._procedure.rests, {}  # type: Values, dict[str, Field]
        if rests["night_hp"] is None and rests["full"] in (None, "week"):
            fields["hp"] = Number("HP regained each night", 0, low=0)
        if self._procedure.counts_weeks:
            fields["healer"] = Flag("With a healer", default=True)
        if "treatment" in self._used:
            fields["treated"] = Flag("Try to treat each wound every morning")
        return fields


def _bonus() -> dict[str, Field]:
    return {"bonus": Number("Bonus to the check", 0, low=-99, high=99)}


def _which() -> dict[str, Field]:
    return {"wound": Number("Which wound", None, low=1, hint="1 is the oldest", folded=True)}


def _answers(choices: dict[str, Any]) -> dict[str, Field]:
    """A roller's fields for the choices that it would otherwise have to ask."""
    fields = {}
    if "type" in choices:
        fields["type"] = choices["type"].but(default=choices["type"].options[0])
    if SAVE_CHANCE.name in choices:
        fields[SAVE_CHANCE.name] = SAVE_CHANCE.but(default=EVEN, folded=True)
    return fields
