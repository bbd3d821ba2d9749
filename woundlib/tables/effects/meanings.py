"""The effect that each meaning of a phrase stands for."""

from woundlib.core.compat import Any, Values
from woundlib.core.text import capital
from woundlib.tables.common.letters import starts_small
from woundlib.tables.common.limits import LONGEST_NAME
from woundlib.tables.effects.language import PUNCTUATION, Mark
from woundlib.tables.effects.sentences import Sentence

KINDS = {
    "death": "death",
    "lethal": "death",
    "countdown": "countdown",
    "lingers": "countdown",
    "limit": "countdown",
    "heals": "heals",
    "mends": "heals",
    "recovers": "heals",
    "fades": "heals",
    "span": "heals",
    "lasting": "lasting",
    "bleeding": "bleeding",
    "score": "score",
    "gain": "score",
    "penalty": "penalty",
    "condition": "condition",
}
_MOST_WORDS_AFTER = 8
_MOST_WORDS_BEFORE = 4
_LARGEST_PENALTY = 999


def effect_of(sentence: Sentence, mark: Mark) -> Values | None:
    """The effect of a phrase whose meaning is in `KINDS`, with the `words` that it came from."""
    kind = KINDS[mark.meaning]
    if kind == "penalty":
        return _penalty(sentence, mark)
    start = sentence.clause_start(mark.start) if mark.opens == "@" else mark.start
    effect: Values = {"kind": kind}
    if kind == "condition":
        effect["name"] = mark.given[0] if mark.given else caught(sentence, mark, "state")
    elif mark.given:
        effect.update({"after": int(mark.given[0]), "unit": mark.given[1]})
    elif kind in ("countdown", "heals"):
        effect.update(sentence.length(mark.caught["length"]))
    elif kind in ("bleeding", "score"):
        effect["amount"] = caught(sentence, mark, "amount")
        if not effect["amount"]:
            return None
    if kind == "score":
        effect["score"] = caught(sentence, mark, "score")
    if mark.meaning == "gain":
        effect["gain"] = True
    effect["words"] = sentence.quote(start, mark.end)
    return effect


def caught(sentence: Sentence, mark: Mark, slot: str) -> Any:
    """One of a phrase's values, or None."""
    return sentence.value(mark.caught[slot], slot) if slot in mark.caught else None


def _penalty(sentence: Sentence, mark: Mark) -> Values | None:
    """It is to what follows it, as in `-2 to attacks`, or else to what leads to it."""
    amount = caught(sentence, mark, "amount")
    if type(amount) is not int or amount > _LARGEST_PENALTY:
        return None
    if mark.given or "score" in mark.caught:
        to = mark.given[0] if mark.given else caught(sentence, mark, "score")
    else:
        start, end = mark.end, _name_end(sentence, mark.end)
        if start == end:
            start, end = _name_before(sentence, mark)
        to = sentence.quote(start, end)
        mark.start, mark.end = min(start, mark.start), max(end, mark.end)
    if not 0 < len(to) <= LONGEST_NAME:
        return None
    amount = amount if sentence.keys[mark.caught["amount"]] == "<plus>" else -amount
    words = sentence.quote(mark.start, mark.end)
    return {"kind": "penalty", "amount": amount, "to": to, "words": words}


def _name_end(sentence: Sentence, start: int) -> int:
    keys, language, end = sentence.keys, sentence.language, start
    unnamed, states = language.words("UNNAMED"), language.values["state"]
    while end < start + _MOST_WORDS_AFTER and starts_small(keys[end]):
        if keys[end] in unnamed:
            # `-2 to climbing and swimming` names two things, and `-2 to aim and drop it` one.
            word = keys[end + 1]
            is_pair = keys[end] in language.breaks and starts_small(word) and word not in states
            if not (
                is_pair and (word in language.values["score"] or _ends_name(sentence, end + 2))
            ):
                break
        end += 1
    return start if keys[start] in language.words("<amount>") or "<length>" in keys[start] else end


def _ends_name(sentence: Sentence, at: int) -> bool:
    return sentence.keys[at] in sentence.language.words("BREAK|UNNAMED")


def _name_before(sentence: Sentence, mark: Mark) -> tuple[int, int]:
    keys, language = sentence.keys, sentence.language
    start = end = mark.start
    while keys[end - 1] in language.words("BEING"):
        start = end = end - 1
    while keys[start - 1] not in PUNCTUATION:
        start -= 1
    is_a_name = end - start <= _MOST_WORDS_BEFORE and _ends_name(sentence, mark.end)
    is_a_name = is_a_name and all(starts_small(key) for key in keys[start:end])
    is_a_name = is_a_name and not language.words("NO_SUBJECT") & set(keys[start:end])
    return (start, end) if is_a_name else (mark.start, mark.start)


def save_of(sentence: Sentence, mark: Mark) -> Values:
    """A save with nothing hanging on it yet, named by its clause."""
    keys, language = sentence.keys, sentence.language
    start = mark.start if mark.meaning == "saved" else sentence.clause_start(mark.start)
    while start < mark.end - 1 and keys[start] in language.words("ASKING"):
        start += 1
    ends = [at for at in range(start + 1, mark.end) if keys[at] in language.words("PASSING")]
    name = capital(sentence.quote(start, min(ends + [mark.end]))[:LONGEST_NAME])
    words = sentence.quote(0, len(keys) - 1)
    return {"kind": "save", "name": name, "fail": [], "pass": [], "words": words}
