"""Rolls a group's tables, and gives a character what the rows say."""

from woundlib.core.ask import Ask
from woundlib.core.compat import Any, Values
from woundlib.core.dice import LARGEST_NUMBER, parse_dice
from woundlib.core.question import FAIL, PASS
from woundlib.own.format.clock import seconds_in
from woundlib.own.format.names import name_and_text
from woundlib.own.format.schema import ALL_ROLLS
from woundlib.own.play.harmless import leaves_no_wound
from woundlib.own.play.places import place_in
from woundlib.own.play.tables import OwnRow, OwnTable
from woundlib.own.play.wound import Condition, OwnWound, Penalty

# Each save in a chain can be answered in advance. Any after the third share its name.
SAVES = ("save", "second_save", "third_save")
MOST_ROLLS = 20


class Wounding:
    """One wounding, from its first roll to the end of any chain of further tables.

    A table with no dice looks up `damage`. A chain always ends: a row leads on only the first time
    that it comes up, and there are at most `MOST_ROLLS` rolls.
    """

    def __init__(self, who: Any, ask: Ask, damage: int = 0) -> None:
        self._who = who
        self._ask = ask
        self._damage = damage
        self._landed: list[OwnRow] = []
        self._saves = 0
        # The wounds that an effect has given something.
        self._given: list[OwnWound] = []

    def roll(self, title: str, modifier: int = 0) -> None:
        """Roll on the table with that title, in the kind of damage's column or else its first."""
        columns: list[OwnTable] = self._who.rules.titled[title]
        kind = self._ask.choice("type") if len(columns) > 1 else ""
        table = ([column for column in columns if column.kind == kind] or columns)[0]
        if table.dice:
            self.suffer(table[self._ask.row("wound", table, modifier=modifier)])
            return
        row: Any = table.landing(self._damage + modifier)
        self._ask.mark(table, row.key)
        self._ask.tell("looked_up", table=table.title, value=self._damage + modifier, name=row.name)
        self.suffer(row)

    def suffer(self, row: OwnRow) -> OwnWound:
        """Give the character a row's wound, or its worse form if that wound is open."""
        who, given = self._who, row.given
        name, text = row.name, row.text
        if "worse" in given and [wound for wound in who.wounds if wound.origin == row.origin]:
            given = given["worse"]
            name, text = name_and_text({"name": f"{name}, again"} | given)
        wound: OwnWound = who.new_wound(name=name, text=text, origin=row.origin)
        wound.location = place_in(name)
        effects = given.get("effects", ())
        # A worse form needs the first wound to be there.
        may_go = "worse" not in row.given
        links = [effect for effect in effects if "table" in effect]
        if links and len(links) == len(effects) and may_go and leaves_no_wound(name, text, links):
            self._follow(wound, row, effects)
            return wound
        who.wounds.append(wound)
        self._ask.tell("wound", name=name, text=text)
        self._follow(wound, row, effects)
        if may_go and wound not in self._given and _did_nothing(wound, name, effects):
            who.wounds.remove(wound)
        return wound

    def _follow(self, wound: OwnWound, row: OwnRow, effects: Any) -> None:
        leads_on = row not in self._landed
        self._landed.append(row)
        self._apply(wound, effects, leads_on=leads_on)

    def _apply(self, wound: OwnWound, effects: Any, *, leads_on: bool) -> None:
        if [effect for effect in effects if effect["kind"] == "death"]:
            self._who.perish(self._ask, "at once")
        for effect in effects:
            if effect["kind"] == "save":
                self._apply(wound, effect.get(self._verdict(effect), ()), leads_on=leads_on)
            elif effect["kind"] != "table":
                self._given.append(wound)
                getattr(self, "_" + effect["kind"])(wound, effect)
            elif len(self._landed) >= MOST_ROLLS or not (leads_on or "dice" in effect):
                self._ask.tell("chain_ends")
            elif "dice" in effect:
                self._within_row(wound, effect)
            else:
                self.roll(effect["table"])

    def _verdict(self, effect: Values) -> str:
        name = SAVES[min(self._saves, len(SAVES) - 1)]
        self._saves += 1
        return PASS if self._ask.verdict(name, effect.get("name", "Save")) else FAIL

    def _within_row(self, wound: Any, effect: Values) -> None:
        table = self._who.rules.within_row(effect)
        row = table[self._ask.row("table", table)]
        wound.name += f": {row.name}"
        wound.text = f"{wound.text} {row.text}".strip()
        wound.location = place_in(row.name) or place_in(wound.name)
        self._ask.tell("wound", name=row.name, text=row.text)
        self._follow(wound, row, row.given.get("effects", ()))

    def _rolled(self, effect: Values, field: str) -> int:
        dice, facts = parse_dice(effect[field]), effect.get("unit") or effect.get("score")
        return self._ask.pool(effect["kind"], dice, within=(0, LARGEST_NUMBER), of=facts)[0]

    def _length(self, effect: Values, **facts: Any) -> int:
        """Roll how long an effect runs, say so, and give that in seconds."""
        count = self._rolled(effect, "after")
        say = self._ask.so if isinstance(effect["after"], str) else self._ask.tell
        say(effect["kind"], count=count, unit=effect["unit"], **facts)
        return seconds_in(count, effect["unit"])

    def _countdown(self, wound: OwnWound, effect: Values) -> None:
        seconds = self._length(effect)
        wound.dies_in = min(seconds, wound.dies_in or seconds)

    def _heals(self, wound: OwnWound, effect: Values) -> None:
        wound.heal_in(max(self._length(effect), wound.heals_in()))

    def _lasting(self, wound: OwnWound, _effect: Values) -> None:
        wound.permanent = True

    def _penalty(self, wound: OwnWound, effect: Values) -> None:
        amount, to = effect["amount"], effect.get("to", ALL_ROLLS)
        seconds = self._length(effect, amount=amount, to=to) if "after" in effect else None
        wound.penalties.append(Penalty(amount=amount, to=to, seconds=seconds))

    def _score(self, _wound: OwnWound, effect: Values) -> None:
        amount = self._rolled(effect, "amount")
        self._who.change_score(self._ask, effect["score"], amount if "gain" in effect else -amount)

    def _bleeding(self, wound: Any, effect: Values) -> None:
        wound.bleeding = parse_dice(effect["amount"])
        self._ask.tell("bleeding", amount=str(wound.bleeding))

    def _condition(self, wound: OwnWound, effect: Values) -> None:
        seconds = self._length(effect, name=effect["name"]) if "after" in effect else None
        wound.conditions.append(Condition(name=effect["name"], seconds=seconds))


def _did_nothing(wound: Any, name: str, effects: Any) -> bool:
    """Whether a row came to no harm, by its own words and those of any dice within it."""
    within = wound.name[len(name) :].replace(": ", ". ")
    return leaves_no_wound(name, wound.text + within, effects)
