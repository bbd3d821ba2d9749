"""A GROT character, and what the GM's edits do to one."""

from woundlib.kit import Any, Ask, Caution, Character, InputError, Offer, Values, listed
from woundlib.rules.grot import gore, wounds
from woundlib.rules.grot.body import FOUGHT_OFF, ROW_OF, Body
from woundlib.rules.grot.wound import GrotWound


def _treatment(illness: str) -> Offer:
    return Offer("treat", f"Treat ({illness})", what=illness)


class GrotCharacter(Body):
    """A character whom any hit can maim."""

    def best_healing_roll(self) -> int:
        """The most that a healing roll can come to without care."""
        return self.hit_dice * self.die + self.modifier()

    def untended(self) -> list[Caution]:
        cautions = [
            Caution(f"No HP comes back until a check ends being {name}.", _treatment(name))
            for name in self.blocked_by()
            if name in FOUGHT_OFF and self._is_hurt()
        ]
        if self.incubating:
            cautions.append(Caution(f"Will be {listed(self.incubating)} when the next sleep ends."))
        return cautions

    def after_fight(self) -> Offer | None:
        return Offer("clear", "Fight over", what="fight") if self.active(gore.STUPEFIED) else None

    def stalled(self, conditions: Values) -> Caution | None:
        lasting = [name for name in self.blocked_by() if name not in FOUGHT_OFF]
        if lasting and self._is_hurt():
            text = f"Cannot heal while {listed(lasting)}, which only treatment ends."
            return Caution(text, _treatment(lasting[0]))
        best, bonus = self.best_healing_roll(), self.numbers.care_bonus
        reach = (
            best + (bonus if conditions["care"] else 0) - (self.die if conditions["unfed"] else 0)
        )
        if not self.wounds or max(self.hp, reach) >= self.max_hp:
            return None
        needs = "magic" if best + bonus < self.max_hp else "food and care, or magic"
        return Caution(f"No healing roll reaches {self.max_hp} HP, so these wounds need {needs}.")

    def _is_hurt(self) -> bool:
        return bool(self.wounds) or self.hp < self.max_hp

    def set_condition(self, condition: str, *, on: bool) -> None:
        if condition == "incubating":
            self.incubating = (self.incubating or ("infected",)) if on else ()
            return
        super().set_condition(condition, on=on)
        if condition in ROW_OF and not on:
            self.calm(ROW_OF[condition])

    def add_wound(self, wound: Any) -> None:
        wound.rules = self.rules
        wound.permanent = wound.permanent or wounds.always_permanent(self, wound.row)
        super().add_wound(wound)

    def inflict(self, ask: Ask, given: Values) -> GrotWound:
        return self._take_by_hand(ask, given, len(self.wounds))

    def correct(self, ask: Ask, old: Any, given: Values) -> GrotWound:
        values = old.sheet() | given
        if values["row"] != old.row:
            if values.get("active") == old.active:
                del values["active"]
            position = self.wounds.index(old)
            del self.wounds[position]
            self._keep_cost(ask, old)
            return self._take_by_hand(ask, values, position)
        wound: GrotWound = old
        wound.side, wound.trigger = values["side"], values["trigger"]
        wound.validate()
        if given.get("active", wound.active) != wound.active:
            wound.calm()
            if given["active"]:
                wounds.grip(self, wound)
        if values["permanent"] and not wound.permanent:
            wounds.make_permanent(self, ask, wound)
            wounds.start_clock(self, ask, wound, up=self.hp > 0)
        elif wound.permanent and not values["permanent"]:
            if wounds.always_permanent(self, wound.row):
                raise InputError(f"{wound.title()} is always permanent. Close or change it.")
            self._keep_cost(ask, wound)
            self.ease(wound)
        return wound

    def _take_by_hand(self, ask: Ask, given: Values, position: int) -> GrotWound:
        if self.dead:
            raise InputError("The dead take no new wound. Reverse the death first.")
        wound: GrotWound = self.new_wound(**given)
        wound.calm()
        damage = wound.trigger
        wounds.take(
            self, ask, wound, damage, position, up=self.hp > 0, spent=given.get("active") is False
        )
        return wound

    def _keep_cost(self, ask: Ask, wound: GrotWound) -> None:
        # A wound does not record what it took, so only the GM can give that back.
        if wounds.has_cost(wound):
            ask.tell("cost_stays", **wound.facts())

    def reconcile(self, before: Character) -> None:
        if before.hp <= 0 < self.hp and before.has("unconscious"):
            self.set_condition("unconscious", on=False)
        if _has_clock_wound(before) and not _has_clock_wound(self):
            self.lose("deathclock")

    def ease(self, wound: Any) -> None:
        if wound.permanent and not wounds.always_permanent(self, wound.row):
            wound.permanent, wound.loss, wound.mad = False, 0, False
        else:
            self.close(wound)

    def close(self, wound: Any) -> None:
        wound.calm()
        super().close(wound)

    def make_permanent(self, ask: Ask, wound: Any) -> None:
        wounds.make_permanent(self, ask, wound)

    def revive(self) -> None:
        super().revive()
        self.wounds = [wound for wound in self.wounds if wound.row != gore.FOUNTAIN]
        self.lasting = [wound for wound in self.lasting if wound.row != gore.FOUNTAIN]


def _has_clock_wound(who: Character) -> bool:
    return any(wounds.winds_clock(wound) for wound in who.wounds)
