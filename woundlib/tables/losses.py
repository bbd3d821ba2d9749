"""Wording for a part of the body that is lost, which no length of time gives back."""

from woundlib.core.compat import Values
from woundlib.tables.clauses import Sentence, words_in

_PARTS = words_in(
    "limb limbs arm arms forearm hand hands finger fingers fingertip thumb leg legs foot feet toe "
    "toes eye eyes ear ears nose tongue jaw"
)
_BY_THEMSELVES = words_in(
    "sever severs severed severing amputated amputation lose loses lost loss missing gone destroyed"
)
_OFF = words_in(
    "lopped lops cut cuts hacked hacks chopped chops hewn sliced slices torn tears ripped rips "
    "bitten bites blown shorn sheared taken takes"
)
_OUT = words_in("gouged gouges put puts torn ripped plucked cut")
LOSSES = _BY_THEMSELVES | _OFF | _OUT
# All that may stand between the part and the word for its loss.
_BETWEEN = words_in(
    "a an the your their his her one two both of is are was has been gets left right random main "
    "sword shield weapon off out whole entire little index clean cleanly completely now"
)
_OF_A_PART = words_in("artery arteries vein tendon tendons nerve nerves muscle ligament movement")
_DOUBTS = words_in("or unless temporarily until regrows reattached back")
_OTHERS = words_in(
    "foe foe's enemy enemy's opponent opponent's attacker attacker's ally ally's its"
)


def lost_part(sentence: Sentence, at: int) -> Values | None:
    """`Severed arm`, `Leg lopped off`, `The hand is gone` and `You lose an eye`."""
    if not _PARTS & sentence.has or (_DOUBTS | _OTHERS | _OF_A_PART) & sentence.has:
        return None
    start, end = sentence.clause(at)
    first, last = at - 1, at + 1
    while first > start and sentence.word(first) in _BETWEEN:
        first -= 1
    while last < end and (sentence.word(last) in _BETWEEN or sentence.word(last)[:1].isdigit()):
        last += 1
    word = sentence.words[at]
    if last < end and sentence.word(last) in _PARTS:
        first = at
        last += 1 + (sentence.word(last + 1) in ("off", "out"))
    elif first >= start and sentence.word(first) in _PARTS and not word.startswith("lose"):
        last = min(last, at + 3)
        while sentence.word(last - 1) in _BETWEEN and sentence.word(last - 1) not in ("off", "out"):
            last -= 1
        # `Your arm has lost all feeling` keeps the arm.
        if word == "lost" and sentence.word(at - 1) == "has":
            return None
    else:
        return None
    said = sentence.part(first, last).has
    is_parted = (word in _OFF and "off" in said) or (word in _OUT and "out" in said)
    if word == "gone" and sentence.word(at + 1) not in ("", "at", "for") and at + 1 < end:
        return None
    if is_parted or word in _BY_THEMSELVES:
        return {"kind": "lasting", "words": sentence.quote(first, last)}
    return None
