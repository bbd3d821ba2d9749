"""Wording for healing, conditions and bleeding. Each function starts from one word."""

from woundlib.core.compat import Values
from woundlib.tables.english.clauses import Sentence, words_in
from woundlib.tables.english.fatal import is_a_threat

STATES = {
    word: word
    for word in words_in(
        "stunned unconscious prone blinded deafened dazed paralyzed paralysed incapacitated "
        "frightened poisoned sickened nauseated staggered slowed confused exhausted fatigued "
        "restrained helpless shaken weakened immobilized immobilised dazzled mute deprived "
        "bedridden"
    )
} | {"blind": "blinded", "deaf": "deafened", "coma": "unconscious", "faints": "unconscious"}
_HP = words_in("hp hit damage health hits")
_KNOCKED_OUT_INSTEAD = words_in("teeth tooth eye wind breath legs from of")
_ALSO_FIGURES = ("blind", "deaf", "prone", "shaken")
_DEMANDS = words_in("must need needs unless")
_EACH = words_in("per each every a")
_ROUNDS = words_in("round turn action")
_OF_THIS_ROUND = _ROUNDS | words_in("the end of this your their its his her")


def heals(sentence: Sentence, at: int) -> Values | None:
    """`Heals in ten days`, `Healing time: 2 weeks` and `3d4 weeks to heal`."""
    # `You must heal within an hour, or die` sets a deadline, and promises nothing.
    is_demanded = _DEMANDS & sentence.part(max(0, at - 3), at).has
    if (is_demanded and sentence.word(at + 1) in ("in", "within")) or is_a_threat(sentence):
        return None
    start = at + 1
    while sentence.word(start) in ("in", "after", "within", "time", "takes", "naturally", "fully"):
        start += 1
    length, end = sentence.length(start)
    if length:
        return {"kind": "heals", "words": sentence.quote(at, end)} | length
    length, start = sentence.length_before(at - 1)
    if length and sentence.word(at - 1) in ("to", "of"):
        return {"kind": "heals", "words": sentence.quote(start, at + 1)} | length
    return None


def lasting(sentence: Sentence, at: int) -> Values | None:
    """`permanently`, `for good` and `never heals`."""
    word, start = sentence.words[at], at
    if word in ("heal", "heals"):
        if sentence.word(at - 1) != "never":
            return None
        start -= 1
    elif word in ("good", "life"):
        if sentence.word(at - 1) != "for" or not sentence.breaks_before(at + 1):
            return None
        start -= 1
    is_label = sentence.raw[at].endswith(":") and sentence.word(at + 1) == "no"
    if sentence.word(at - 1) == "becomes":
        return None
    return None if is_label else {"kind": "lasting", "words": sentence.quote(start, at + 1)}


def condition(sentence: Sentence, at: int) -> Values | None:
    """`Stunned for 2 rounds`, `knocked out` and `out cold`."""
    word, start = sentence.words[at], at
    if word == "out":
        is_struck = sentence.word(at - 1) in ("knocked", "pass", "passes", "black", "blacks")
        is_a_part = _KNOCKED_OUT_INSTEAD & sentence.part(max(0, at - 4), at + 3).has
        if sentence.word(at + 1) == "cold":
            at += 1
        elif is_struck and not is_a_part:
            start -= 1
        else:
            return None
    elif word in _ALSO_FIGURES and sentence.word(at + 1) in ("in", "to", "like", "luck", "spot"):
        return None
    effect = {"kind": "condition", "name": STATES.get(word, "unconscious")}
    lasts = at + 1 + 2 * (sentence.word(at + 1) == "and" and sentence.word(at + 2) in STATES)
    length, end = sentence.length(lasts + (sentence.word(lasts) == "for"))
    if not length:
        length, end = until_next_round(sentence, at + 1)
    return effect | length | {"words": sentence.quote(start, end if length else at + 1)}


def until_next_round(sentence: Sentence, at: int) -> tuple[Values, int]:
    """`until your next turn` or `until end of round` as a length, and the index after it."""
    if sentence.word(at) in ("until", "to", "till"):
        end = sentence.clause(at)[1]
        rest = sentence.part(at + 1, end).has
        if _ROUNDS & rest and ("next" in rest or rest <= _OF_THIS_ROUND):
            return {"after": 1, "unit": "rounds"}, end
    return {}, at


def bleeding(sentence: Sentence, at: int) -> Values | None:
    """`Bleed 1 HP a round`, `1d6 bleed` and `lose 2 HP each round`."""
    if sentence.words[at].startswith("bleed"):
        start = at + 1 + (sentence.word(at + 1) in ("for", "at"))
        amount, end = sentence.amount(start)
        if amount and sentence.word(start) not in ("a", "an"):
            is_bare = sentence.breaks_before(end)
            return (
                _bleeds(sentence, amount, at, end)
                if is_bare or _each_round(sentence, end)
                else None
            )
        amount, end = sentence.amount(at - 1)
        is_before = amount and sentence.words[at] == "bleed" and sentence.word(at - 1) != "a"
        return _bleeds(sentence, amount, at - 1, at + 1) if is_before else None
    amount, end = sentence.amount(at + 1)
    return _bleeds(sentence, amount, at, end) if amount and _each_round(sentence, end) else None


def _each_round(sentence: Sentence, at: int) -> bool:
    rest = " ".join(sentence.words[at : at + 6]).replace("/", " per ").split()
    each = [index for index, word in enumerate(rest[:-1]) if word in _EACH]
    is_hp = each and (rest[0] in _HP or each[0] == 0)
    return bool(is_hp) and rest[each[0] + 1] in ("round", "rounds", "rnd")


def _bleeds(sentence: Sentence, amount: object, start: int, end: int) -> Values:
    words = sentence.quote(start, sentence.clause(end - 1)[1])
    return {"kind": "bleeding", "amount": amount, "words": words}
