"""Wording for penalties and changed scores. Each function starts from one word."""

from woundlib.core.compat import Values
from woundlib.core.text import capital
from woundlib.tables.common.letters import starts_small
from woundlib.tables.common.limits import LONGEST_NAME
from woundlib.tables.english.clauses import Sentence, words_in
from woundlib.tables.english.lesser import STATES

_SHORTENED = words_in("strength dexterity constitution intelligence wisdom charisma willpower")
SCORES = {word: name[:3].upper() for name in _SHORTENED for word in (name, name[:3])}
SCORES |= {name: capital(name) for name in words_in("agility toughness presence stamina luck")}
SCORES["chr"] = "CHA"
_LOSSES = words_in(
    "lose loses losing lost reduce reduces reduced lower lowers lowered decrease decreases "
    "decreased drops"
)
_GAINS = words_in("gain gains increase increases increased raise raises")
_POINTS = words_in("point points pt pts of from to your their permanent permanently")
_ROLLS_OF_A_SCORE = words_in("check checks save saves saving rolls tests bonus bleed")
_FOR_GOOD = words_in("permanent permanently")
_FOR_A_WHILE = words_in("temporarily temporary until")
_NOT_NAMED = words_in(
    "hp hit health for until while when if unless per each or permanently due as because days "
    "weeks rounds turns hours minutes months dice ft feet"
)
_NOT_A_SUBJECT = words_in("you they take takes suffer suffers gain gains yes to a of by reaches")
# Words that do not begin a name, including `to` in some other languages.
_NO_NAME_OPENS = words_in("with damage is auf aux au en al na op")
_MOST_WORDS = 8


def score(sentence: Sentence, at: int) -> Values | None:
    """`Lose 1d4 CHA`, `Reduce DEX by 2` and `-1d3 STR`."""
    if sentence.word(at + 1) in _ROLLS_OF_A_SCORE or _FOR_A_WHILE & sentence.has:
        return None
    start, end = sentence.clause(at)
    start = max(0, start - 3) if sentence.word(start - 1) == "and" else start
    by = sentence.find(("by",), at + 1, at + 5)
    if by > 0:
        amount, end = sentence.amount(by + 1)
        is_loss = False
    else:
        first, end = at - 1, at + 1
        while sentence.word(first) in _POINTS:
            first -= 1
        word = sentence.word(first)
        amount = Sentence([word.lstrip("-+")]).amount(0)[0]
        # `-2 to INT` is a penalty, which ends with its wound, unless it is said to last.
        is_signed = word[:1] == "-" and (type(amount) is str or bool(_FOR_GOOD & sentence.has))
        is_loss = is_signed or sentence.word(end) in ("damage", "drain")
        start = first if is_loss else start
    said = sentence.part(start, end).has
    if not amount or sentence.word(end) == "for" or "or" in said:
        return None
    effect = {"kind": "score", "score": SCORES[sentence.words[at]], "amount": amount}
    effect["words"] = sentence.quote(start, end)
    if is_loss or _LOSSES & said:
        return effect
    return effect | {"gain": True} if _GAINS & said else None


def penalty(sentence: Sentence, at: int) -> Values | None:
    """`−2 to attacks`, `a -1 penalty on Climb` and `attacks at -2`."""
    digits = sentence.words[at][1:]
    is_a_sum = at > 0 and sentence.raw[at - 1][-1] in "0123456789"
    if digits.strip("0123456789") or not 0 < len(digits) < 4 or is_a_sum:
        return None
    start, end = _named_after(sentence, at)
    if start == end:
        start, end = _named_before(sentence, at)
    to = sentence.quote(start, end)
    is_a_score = sentence.word(end - 1) in SCORES and score(sentence, end - 1)
    if not 0 < len(to) <= LONGEST_NAME or is_a_score or sentence.word(at - 1) == "or":
        return None
    return {
        "kind": "penalty",
        "amount": int(sentence.words[at]),
        "to": "attacks" if to.lower() == "hit" else to,
        "words": sentence.quote(min(at, start), max(at + 1, end)),
    }


def _named_after(sentence: Sentence, at: int) -> tuple[int, int]:
    start = at + 1 + (sentence.word(at + 1) in ("penalty", "bonus", "modifier"))
    is_linked = sentence.word(start) in ("to", "on")
    start = end = start + is_linked
    if is_linked and sentence.word(start) == "hit" and sentence.word(start + 1) != "points":
        return start, start + 1
    if is_linked or sentence.word(start) not in _NO_NAME_OPENS:
        while end < min(start + _MOST_WORDS, len(sentence.words)) and _names(sentence, end):
            end += 1
    return start, end


def _names(sentence: Sentence, at: int) -> bool:
    """Whether a word is still part of what a penalty is to."""
    word, after = sentence.words[at], sentence.word(at + 1)
    is_cut = sentence.raw[at - 1][-1] in ",;:)" or sentence.raw[at][0] == "("
    if is_cut or not starts_small(word) or word in _NOT_NAMED:
        return False
    is_pair = after in SCORES or (starts_small(after) and sentence.breaks_before(at + 2))
    return word != "and" or (is_pair and after not in STATES)


def _named_before(sentence: Sentence, at: int) -> tuple[int, int]:
    if sentence.breaks_before(at) or not sentence.breaks_before(at + 1):
        return at, at
    start = end = at
    while sentence.word(end - 1) in ("at", "are", "is"):
        start = end = end - 1
    while start > 0 and sentence.raw[start - 1][-1] not in ",;:)" and end - start < _MOST_WORDS:
        start -= 1
    is_a_name = end - start <= 4 and not _NOT_A_SUBJECT & sentence.part(start, end).has
    return (start, end) if is_a_name else (at, at)
