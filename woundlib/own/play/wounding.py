"""Rolls a group's tables, and gives a character what the rows say."""

from woundlib.core.ask import Ask
from woundlib.core.clock import COUNTED, ROUND, seconds_in
from woundlib.core.compat import Any, Values
from woundlib.core.dice import LARGEST_NUMBER, parse_dice
from woundlib.core.question import FAIL, PASS
from woundlib.own.format.keys import key_of
from woundlib.own.format.names import name_and_text
from woundlib.own.format.schema import ALL_ROLLS, WAITING
from woundlib.own.play.checks import Checks
from woundlib.own.play.harmless import leaves_no_wound
from woundlib.own.play.places import place_in
from woundlib.own.play.tables import OwnRow, OwnTable
from woundlib.own.play.wound import Condition, HeldEffect, OwnWound, Penalty, Pending

MOST_ROLLS = 20


class Wounding:
    """One wounding, from its first roll to the end of any chain of further tables.

    A chain always ends: a row leads on only the first time that it comes up, and there are at most
    `MOST_ROLLS` rolls.
    """

    def __init__(self, who: Any, ask: Ask, damage: int = 0, past_zero: int = 0) -> None:
        self._who = who
        self._ask = ask
        self._trigger = who.rules.procedure.trigger
        self.checks = Checks(who, ask, damage, past_zero)
        # What is added to the first roll, or looked up in a table that has no dice.
        self._damage = max(0, past_zero) if self._trigger["add_past_zero"] else damage
        self._landed: list[OwnRow] = []
        # The wounds that an effect has given something, and those that end once all is given.
        self._given: list[OwnWound] = []
        self._closing: list[OwnWound] = []
        self._is_treatment = False

    def begin(self, modifier: int, *, check_first: bool) -> None:
        """Roll the first table with all that the trigger adds, unless its check avoids that."""
        who, trigger, first = self._who, self._trigger, self._who.rules.tables[0]
        if check_first and "check" in trigger and self.checks.save(trigger["check"]):
            if trigger["softens"] is None:
                return
            modifier += trigger["softens"]
        if trigger["add_past_zero"] and first.dice:
            modifier += self._damage
        if trigger["add_score"]:
            modifier += (who.score(trigger["add_score"]) or 0) * (-1 if trigger["subtract"] else 1)
        open_wounds = [wound for wound in who.wounds if wound.days_left or not wound.permanent]
        self.roll(first.name, modifier + trigger["per_wound"] * len(open_wounds))

    def roll(self, title: str, modifier: int = 0) -> None:
        """Roll on the table with that title, and suffer the row."""
        self.suffer(self._row_of(title, "wound", modifier))

    def _row_of(self, title: str, die: str, modifier: int = 0) -> OwnRow:
        """A table's row, in the kind of damage's column or else its first."""
        columns: list[OwnTable] = self._who.rules.titled[title]
        kind = self._ask.choice("type") if len(columns) > 1 else ""
        table = ([column for column in columns if column.kind == kind] or columns)[0]
        value = self._damage + modifier
        key = (
            self._ask.row(die, table, modifier=modifier) if table.dice else table.landing(value).key
        )
        row: OwnRow = table[key]
        if not table.dice:
            self._ask.mark(table, key)
            self._ask.tell("looked_up", table=table.title, value=value, name=row.name)
        return row

    def suffer(self, row: OwnRow, *, is_rolled: bool = True) -> OwnWound:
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
        where = self._locate(wound, effects) if is_rolled and self._trigger["location"] else None
        who.wounds.append(wound)
        self._ask.tell("wound", name=wound.name, text=text)
        placed = len(wound.title())
        self._follow(wound, row, effects)
        within = wound.title()[placed:].replace(": ", ". ")
        is_empty = may_go and wound not in self._given
        if is_empty and leaves_no_wound(name, str(wound.text) + within, effects):
            who.wounds.remove(wound)
        elif where:
            self._follow(wound, where, where.given.get("effects", ()))
        self._close_if_due(wound)
        return wound

    def _locate(self, wound: Any, effects: Any) -> OwnRow | None:
        """Roll where a wound is, unless it kills at once or is no wound at all."""
        if _kills(effects) or (not effects and leaves_no_wound(wound.name, wound.text, ())):
            return None
        where = self._row_of(self._trigger["location"], "location")
        wound.add_words(where.mention(), where.text, ", ")
        wound.location = place_in(where.name)
        return where

    def strike(self, wound: OwnWound, due: Pending) -> None:
        """A wound's clock has run out, and may have been wound again."""
        if wound not in self._who.wounds or due not in wound.pending:
            return
        if not due.every:
            wound.pending.remove(due)
        effect = due.effect()
        self._ask.tell("strikes", name=wound.name, what=effect.get("name", ""), again=due.struck)
        due.struck = True
        self.carry_out(wound, effect)

    def carry_out(self, wound: OwnWound, holder: Values) -> None:
        """Give a wound the effects that waited for a clock, or for a treatment."""
        self._is_treatment = holder["kind"] == "treatment"
        self._apply(wound, holder.get("effects", ()), leads_on=True)
        self._close_if_due(wound)

    def end(self, wound: OwnWound) -> None:
        """Close a wound. What waited on that follows, as a further wound if any of it lasts."""
        who, endings = self._who, [due.effect() for due in wound.awaits("ending")]
        who.close(wound)
        for ending in endings:
            after = who.new_wound(name=ending.get("name", wound.name), location=wound.location)
            who.wounds.append(after)
            self.carry_out(after, ending)
            if after in who.wounds and not after.hinders():
                who.wounds.remove(after)

    def _close_if_due(self, wound: OwnWound) -> None:
        if wound in self._closing and wound in self._who.wounds:
            self.end(wound)

    def _follow(self, wound: OwnWound, row: OwnRow, effects: Any) -> None:
        leads_on = row not in self._landed
        self._landed.append(row)
        self._apply(wound, effects, leads_on=leads_on)

    def _apply(self, wound: OwnWound, effects: Any, *, leads_on: bool) -> None:
        if _kills(effects):
            self._who.perish(self._ask, "at once")
        for effect in effects:
            kind = effect["kind"]
            if kind == "save":
                passed = self.checks.save(effect.get("check", {}), effect.get("name", "Save"))
                self._apply(wound, effect.get(PASS if passed else FAIL, ()), leads_on=leads_on)
            elif kind != "table":
                self._given.append(wound)
                getattr(self, "_await" if kind in WAITING else "_" + kind)(wound, effect)
            elif len(self._landed) >= MOST_ROLLS or not self._may_lead(effect, leads_on=leads_on):
                self._ask.tell("chain_ends")
            elif "dice" in effect:
                self._within_row(wound, effect)
            else:
                self.roll(effect["table"])

    def _may_lead(self, effect: Values, *, leads_on: bool) -> bool:
        # A wound may name a table that a later version of its rules lacks.
        return "dice" in effect or (leads_on and effect["table"] in self._who.rules.titled)

    def _within_row(self, wound: Any, effect: Values) -> None:
        table = self._who.rules.within_row(effect)
        row = table[self._ask.row("table", table)]
        wound.add_words(row.name, row.text)
        placed = wound.location if self._trigger["location"] else None
        wound.location = place_in(row.name) or placed or place_in(wound.name)
        self._ask.tell("wound", name=row.name, text=row.text)
        self._follow(wound, row, row.given.get("effects", ()))

    def _rolled(self, effect: Values, field: str) -> int:
        dice, facts = parse_dice(effect[field]), effect.get("unit") or effect.get("score")
        about = "condition" if effect["kind"] == "bleeding" else ""
        within = (0, LARGEST_NUMBER)
        return self._ask.pool(effect["kind"], dice, within=within, about=about, of=facts)[0]

    def _length(self, effect: Values, **facts: Any) -> Values:
        """Roll how long an effect runs, if it says, and give that as a `Timed` record's fields."""
        if "after" not in effect:
            return {}
        count, unit = self._rolled(effect, "after"), effect["unit"]
        say = self._ask.so if isinstance(effect["after"], str) else self._ask.tell
        say(effect["kind"], count=count, unit=unit, **facts)
        if unit in COUNTED:
            return {"count": max(1, count), "counts": unit}
        return {"seconds": seconds_in(count, unit)}

    def _countdown(self, wound: OwnWound, effect: Values) -> None:
        seconds = self._length(effect)["seconds"]
        wound.dies_in = min(seconds, wound.dies_in or seconds)

    def _heals(self, wound: OwnWound, effect: Values) -> None:
        length = self._length(effect)
        if "count" in length:
            wound.count, wound.counts = length["count"], length["counts"]
        else:
            times = (length["seconds"], wound.heals_in() or length["seconds"])
            wound.heal_in(min(times) if self._is_treatment else max(times))

    def _lasting(self, wound: OwnWound, _effect: Values) -> None:
        wound.permanent = True

    def _closes(self, wound: OwnWound, _effect: Values) -> None:
        self._closing.append(wound)

    def _penalty(self, wound: OwnWound, effect: Values) -> None:
        facts = {"amount": effect["amount"], "to": effect.get("to", ALL_ROLLS)}
        wound.penalties.append(Penalty(**(facts | self._length(effect, **facts))))

    def _score(self, _wound: OwnWound, effect: Values) -> None:
        who, name, amount = self._who, effect["score"], self._rolled(effect, "amount")
        becomes, now = effect.get("becomes"), who.score(name)
        if not becomes:
            who.change_score(self._ask, name, amount if "gain" in effect else -amount)
        elif now is None:
            self._ask.tell("score_becomes", score=name, amount=amount, better=becomes == "better")
        elif amount > now or (amount < now and becomes == "amount"):
            who.change_score(self._ask, name, amount - now)
        else:
            self._ask.so("score_stays", score=name, value=now)

    def _bleeding(self, wound: Any, effect: Values) -> None:
        wound.bleeding = parse_dice(effect["amount"])
        wound.bleeds_for = self._length(effect, amount=str(wound.bleeding)).get("seconds")
        if not wound.bleeds_for:
            self._ask.tell("bleeding", amount=str(wound.bleeding))

    def _condition(self, wound: OwnWound, effect: Values) -> None:
        name = effect["name"]
        held = Condition(name=name, **self._length(effect, name=name))
        lasting = [key_of(it.name) for it in wound.conditions if not (it.seconds or it.count)]
        # A clock that repeats may bring the same condition each time.
        if self._landed or key_of(name) not in lasting:
            wound.conditions.append(held)

    def _await(self, wound: OwnWound, effect: Values) -> None:
        held = HeldEffect(effect)
        if held in [due.held for due in wound.pending]:
            return
        facts = {"what": effect.get("name", ""), "repeats": bool(effect.get("repeats"))}
        due = Pending(held=held, **self._length(effect, always="regardless" in effect, **facts))
        if facts["repeats"]:
            # Only the first count of rounds also covers the rest of a round.
            extra = ROUND if effect["unit"] == "rounds" else 0
            due.every = due.count or max(ROUND, due.seconds - extra)
        wound.pending.append(due)


def _kills(effects: Any) -> bool:
    return "death" in [effect["kind"] for effect in effects]
