"""Rolls a check: its dice, over or under a target made of a number, a score and the damage."""

from woundlib.core.ask import Ask, passes
from woundlib.core.compat import Any, Values
from woundlib.core.dice import Dice, parse_dice, pool_of
from woundlib.core.saves import EVEN, face_for
from woundlib.core.text import number, signed
from woundlib.own.format.keys import key_of
from woundlib.own.format.procedure import has_numbers

# Each save in a chain can be answered in advance. Any after the third share its name.
SAVES = ("save", "second_save", "third_save")
# The names of the dice that are not checks.
AMOUNTS = ("countdown", "heals", "condition", "penalty", "score")
DICE = AMOUNTS + ("wound", "table", "location", "bleeding", "later", "wake", "rest", "damage")
_AVERAGE_SCORE = 10


def die_for(check: Values) -> str:
    """What a scenario calls the die of a check that is no save: `medicine`, or `death_save`."""
    key = key_of(check.get("name", ""))
    key = key[: -len("_check")] if key.endswith("_check") else key
    return "check" if not key or key in DICE else key


class Checks:
    """The checks of one action, which took `damage`, of which `past_zero` was past 0 HP."""

    def __init__(self, who: Any, ask: Ask, damage: int = 0, past_zero: int = 0) -> None:
        self._who = who
        self._ask = ask
        self._damage = {"hit": damage, "past_zero": max(0, past_zero)}
        self._saves = 0

    def save(self, check: Values, label: str = "Save") -> bool:
        """Whether a save passes."""
        return self.passed(check, label, SAVES[0])

    def passed(self, check: Values, label: str, die: str = "", bonus: int = 0) -> bool:
        """Whether a check passes. `label` stands in for any name that it lacks."""
        ask, label, die = self._ask, check.get("name", label), die or die_for(check)
        dice, needed, facts = self.terms(check, label, bonus)
        if needed is None:
            return self._verdict(label)
        high, sides = not check.get("under"), dice.terms[0][1]
        if dice == pool_of(1, sides):
            passed = ask.check(die, needed, sides=sides, high=high, about="check", **facts)
        else:
            # The odds need only tell a pass from a fail.
            near = (needed - 1, needed) if high else (needed, needed + 1)
            total = ask.pool(die, dice, within=near, about="total", **facts)[0]
            passed = passes(total, needed, high=high)
            ask.so("verdict", passed=passed)
        ask.tell("save", name=label, failed=not passed, rolled=True)
        return passed

    def terms(self, check: Values, label: str, bonus: int = 0) -> tuple[Dice, int | None, Values]:
        """A check's dice, the total that they need if that is known, and the facts to tell."""
        dice, under = parse_dice(check.get("dice", "1d20")), bool(check.get("under"))
        score = self._who.score(check["score"]) if "score" in check else 0
        if score is None or not has_numbers(check):
            return dice, None, {}
        if "score" in check and check.get("modifier"):
            score = (score - _AVERAGE_SCORE) // 2
        damage = self._damage.get(check.get("damage", ""), 0)
        edge = score + bonus - damage
        needed = check.get("target", 0) + (edge if under else -edge)
        if check.get("naturals"):
            lowest, highest = dice.lowest() + (not under), dice.highest() - under
            needed = max(lowest, min(needed, highest))
        facts = {"label": label, "least" if not under else "most": needed}
        return dice, needed, facts | {"why": _why(check, score, damage, bonus)}

    def _verdict(self, label: str) -> bool:
        name = SAVES[min(self._saves, len(SAVES) - 1)]
        self._saves += 1
        if name in [field.name for field in self._who.rules.choices]:
            return self._ask.verdict(name, label)
        # A wound has brought this save from an earlier version of rules that ask for none.
        facts: Values = {"about": "save", "label": label, "percent": EVEN}
        return self._ask.check(name, face_for(EVEN), high=True, **facts)


def _why(check: Values, score: int, damage: int, bonus: int) -> str:
    """What went into a target, unless it is a bare number."""
    parts = [f"{damage} harder for the damage"] if damage else []
    if "score" in check:
        parts.append(f"{check['score']} {(signed if check.get('modifier') else number)(score)}")
    parts += [f"bonus {signed(bonus)}"] if bonus else []
    start = [f"target {number(check['target'])}"] if parts and "target" in check else []
    return ", ".join(start + parts)
