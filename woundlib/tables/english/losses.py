"""Wording for a part of the body that is lost, which no length of time gives back."""

from woundlib.core.compat import Values
from woundlib.tables.english.clauses import Sentence, words_in

_PARTS = words_in(
    "limb limbs arm arms forearm hand hands finger fingers fingertip thumb leg legs foot feet toe "
    "toes eye eyes ear ears nose tongue jaw"
)
_BY_THEMSELVES = words_in(
    "sever severs severed severing amputated lose loses lost loss missing gone destroyed"
)
_OFF = words_in(
    "lopped lops cut cuts hacked hacks chopped chops hewn sliced slices torn tears ripped rips "
    "bitten bites blown shorn sheared taken takes cleaved cleaves cloven slashed struck sawn"
)
_OUT = words_in("gouged gouges put puts torn ripped plucked cut")
_OF_ANY_PART = words_in("amputation dismembered dismemberment")
LOSSES = _BY_THEMSELVES | _OFF | _OUT | _OF_ANY_PART
# These may tell of a loss in words that are not known here, so no bare length heals their row.
_HINTS = (_BY_THEMSELVES - {"lose", "loses", "loss"}) | words_in(
    "stump repair teeth tooth maimed mangled ruined gouged lopped scar scarred disfigured"
)
# All that may stand between the part and the word for its loss.
_BETWEEN = words_in(
    "a an the your their his her one two both of is are was has been gets left right random main "
    "sword shield weapon off out whole entire little index clean cleanly completely now"
)
_MAY_GO_ON = words_in("lose loses lost gone")
_OF_A_PART = words_in("artery arteries vein tendon tendons nerve nerves muscle ligament movement")
_DOUBTS = words_in("or unless temporarily until regrows reattached back")
_OTHERS = words_in(
    "foe foe's enemy enemy's opponent opponent's attacker attacker's ally ally's its"
)
_NOT_LOST = _DOUBTS | _OTHERS | _OF_A_PART


def may_be_lost(sentence: Sentence) -> bool:
    """Whether a sentence hints at a loss, as `The hand comes off` does."""
    return bool(_HINTS & sentence.has or ("off" in sentence.has and _PARTS & sentence.has))


def lost_part(sentence: Sentence, at: int) -> Values | None:
    """`Severed arm`, `Leg lopped off`, `The hand is gone` and `You lose an eye`."""
    if _NOT_LOST & sentence.has:
        return None
    if sentence.words[at] in _OF_ANY_PART:
        is_a_name = len(sentence.words) == 1
        return {"kind": "lasting", "words": sentence.quote()} if is_a_name else None
    first, last = _around(sentence, at)
    word, said = sentence.words[at], sentence.part(first, last).has
    is_parted = (word in _OFF and "off" in said) or (word in _OUT and "out" in said)
    if said and (is_parted or word in _BY_THEMSELVES):
        return {"kind": "lasting", "words": sentence.quote(first, last)}
    return None


def _around(sentence: Sentence, at: int) -> tuple[int, int]:
    """Where a word for a loss and its part start and end. With no part, that is nowhere."""
    start, end = sentence.clause(at)
    word, first, last = sentence.words[at], at - 1, at + 1
    while first > start and sentence.word(first) in _BETWEEN:
        first -= 1
    while last < end and (sentence.word(last) in _BETWEEN or sentence.word(last)[:1].isdigit()):
        last += 1
    if last < end and sentence.word(last) in _PARTS:
        return at, last + 1 + (sentence.word(last + 1) in ("off", "out"))
    # `Your arm has lost all feeling` and `The leg has gone numb` keep the limb.
    goes_on = at + 1 < end and sentence.word(at + 1) not in (
        "at",
        "for",
        "below",
        "above",
        "forever",
    )
    if first < start or sentence.word(first) not in _PARTS or (word in _MAY_GO_ON and goes_on):
        return at, at
    away = sentence.find(("off", "out"), at, last)
    return first, max(at, away) + 1
