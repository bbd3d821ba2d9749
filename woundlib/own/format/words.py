"""An effect or a check, in a line."""

from woundlib.core.clock import length
from woundlib.core.compat import Sequence, Values
from woundlib.core.table import mid_sentence
from woundlib.core.text import capital, counted, number, signed
from woundlib.own.format.procedure import has_numbers
from woundlib.own.format.schema import ALL_ROLLS, KIND, NESTED

_DAMAGE = {"past_zero": "the damage past 0", "hit": "the damage"}


def check_words(check: Values, name: str = "Save") -> str:
    """`CON save (1d20 + the CON modifier, for 10 + the damage past 0 or more)`."""
    name = str(check.get("name", name))
    if not has_numbers(check):
        return name
    dice, damage = check.get("dice", "1d20"), _DAMAGE.get(check.get("damage", ""))
    score = [check["score"]] if "score" in check else []
    score = [f"the {it} modifier" for it in score] if check.get("modifier") else score
    target = [number(check["target"])] if "target" in check else []
    if check.get("under"):
        terms = f"{dice}, at or under {' + '.join(target + score)}" + (
            f" − {damage}" if damage else ""
        )
    else:
        needed = " + ".join(target + ([damage] if damage else [])) or "0"
        terms = f"{' + '.join([dice] + score)}, against {needed}"
    naturals = "; the best roll always passes, and the worst never" if check.get("naturals") else ""
    return f"{name} ({terms}{naturals})"


def effect_words(effect: Values) -> str:
    """What an effect does."""
    kind = effect["kind"]
    time = length(effect["after"], effect["unit"]) if effect.get("after") is not None else ""
    if kind == "table":
        if "rows" in effect:
            return f"Roll {effect['dice']} on {counted(len(effect['rows']), 'row')} of its own"
        return f"Roll on {effect['table']}"
    if kind in NESTED:
        start, follows = _save(effect) if kind == "save" else _waiting(effect, time)
        return f"{start}: {follows or 'nothing follows yet'}"
    if "amount" in effect:
        return _amount_words(effect) + (time and f" for {time}")
    if kind == "condition":
        return capital(effect["name"]) + (time and f" for {time}")
    timed = {"countdown": f"Dies in {time} without first aid", "heals": f"Heals in {time}"}
    return timed.get(kind) or KIND.show(kind)


def all_of(effects: Sequence[Values]) -> str:
    """Several effects, for the middle of a sentence."""
    return " and ".join([mid_sentence(effect_words(effect)) for effect in effects])


def _save(effect: Values) -> tuple[str, str]:
    verdicts = [f"on a {it}, {all_of(effect[it])}" for it in ("fail", "pass") if effect.get(it)]
    return check_words(effect.get("check", {}), effect.get("name", "Save")), "; ".join(verdicts)


def _waiting(effect: Values, time: str) -> tuple[str, str]:
    follows = [all_of(effect.get("effects", ()))]
    if effect["kind"] == "ending":
        return "When it ends", follows[0]
    if effect["kind"] == "later":
        start = ("Every " if effect.get("repeats") else "After ") + time
        follows.insert(0, effect.get("name", ""))
        start += "" if effect.get("regardless") else " untreated"
        return start, ", ".join([part for part in follows if part])
    check = f", with a {check_words(effect['check'], 'check')}" if "check" in effect else ""
    follows.insert(0, "the time to heal is halved" if effect.get("halves") else "")
    said = " and ".join([part for part in follows if part])
    return effect.get("name", "Treat") + check, said or "it gets no worse"


def _amount_words(effect: Values) -> str:
    kind, amount = effect["kind"], effect["amount"]
    if kind == "penalty":
        return f"{signed(amount)} to {effect.get('to', ALL_ROLLS)}"
    if kind == "bleeding":
        return f"Bleeds {amount} HP a round"
    if "becomes" in effect:
        higher = " if that is higher" if effect["becomes"] == "better" else ""
        return f"{effect['score']} becomes {amount}{higher}"
    return f"{effect['score']} {'rises' if effect.get('gain') else 'falls'} by {amount}"
