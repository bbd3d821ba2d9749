"""A document's trigger and effects, each in a line."""

from woundlib.core.compat import Values
from woundlib.core.text import capital, counted, signed
from woundlib.own.format.clock import length
from woundlib.own.format.schema import ALL_ROLLS, KIND

_WHEN = {
    "zero": "when a hit leaves 0 HP or less",
    "past_zero": "when a hit leaves 0 HP or less, using the damage past 0",
    "critical": "on a critical hit",
    "asked": "only when the GM asks",
}


def trigger_words(trigger: Values) -> str:
    """When to roll, and what is added."""
    sizes = [f"{trigger['damage']} damage"] if "damage" in trigger else []
    sizes += [f"{trigger['share']}% of maximum HP"] if "share" in trigger else []
    when = _WHEN.get(trigger.get("when", "zero")) or "on a hit of at least " + " or ".join(sizes)
    added = ["a modifier"] if trigger.get("modifier") else []
    if trigger.get("per_wound"):
        added.append(f"{signed(trigger['per_wound'])} for each open wound")
    adding = f" Add {' and '.join(added)}." if added else ""
    return f"Roll {when}.{adding}" + (" HP stops at 0." if trigger.get("stop_at_zero") else "")


def effect_words(effect: Values) -> str:
    """What an effect does."""
    kind = effect["kind"]
    if kind == "save":
        verdicts = [
            f"on a {verdict}, {_all_of(effect[verdict])}"
            for verdict in ("fail", "pass")
            if effect.get(verdict)
        ]
        return f"{effect.get('name', 'Save')}: " + ("; ".join(verdicts) or "nothing follows yet")
    if kind == "table":
        if "rows" in effect:
            return f"Roll {effect['dice']} on {counted(len(effect['rows']), 'row')} of its own"
        return f"Roll on {effect['table']}"
    time = length(effect["after"], effect["unit"]) if effect.get("after") is not None else ""
    if "amount" in effect:
        return _amount_words(effect) + (time and f" for {time}")
    if kind == "condition":
        return capital(effect["name"]) + (time and f" for {time}")
    timed = {"countdown": f"Dies in {time} without first aid", "heals": f"Heals in {time}"}
    return timed.get(kind) or KIND.show(kind)


def _amount_words(effect: Values) -> str:
    kind, amount = effect["kind"], effect["amount"]
    if kind == "penalty":
        return f"{signed(amount)} to {effect.get('to', ALL_ROLLS)}"
    if kind == "score":
        return f"{effect['score']} {'rises' if effect.get('gain') else 'falls'} by {amount}"
    return f"Bleeds {amount} HP a round"


def _all_of(effects: list[Values]) -> str:
    return " and ".join([effect_words(effect) for effect in effects])
