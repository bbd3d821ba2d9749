"""Whether a phrase is said outright, of the victim, and for now.

A wrong effect is worse than a missed one, so a death counts only in a clause that is known whole.
"""

from woundlib.tables.effects.language import END, PUNCTUATION, Mark
from woundlib.tables.effects.sentences import Sentence

FATAL = ("death", "countdown")
# What happens if nobody helps is just what these kinds say.
_LEFT_ALONE = ("countdown", "heals", "bleeding")
_UNLESS = ("proviso", "untreated")
_REACH_OF_A_DENIAL = 3


def is_outright(sentence: Sentence, mark: Mark, kind: str, hedges: list[Mark]) -> bool:
    """`hedges` are the sentence's marks that may cast doubt, in order."""
    if sentence.text[-1] == "?" or (mark.opens == "@" and not _is_of_the_victim(sentence, mark)):
        return False
    if mark.meaning == "lingers" and not _goes_on_of_the_victim(sentence, mark.start, mark.end):
        return False
    for hedge in hedges:
        if hedge.start < mark.start:
            if _reaches_on(sentence, hedge, mark, kind):
                return False
        elif hedge.start >= mark.end:
            if _reaches_back(sentence, hedge, mark, kind):
                return False
            if hedge.meaning in _UNLESS:
                # The rest only says what help would be enough.
                break
    return True


def _reaches_on(sentence: Sentence, hedge: Mark, mark: Mark, kind: str) -> bool:
    """Whether something that was said earlier bears on a phrase."""
    between, language = sentence.keys[hedge.end : mark.start], sentence.language
    is_near = not language.breaks & set(between)
    if ")" in between and "(" not in between[: between.index(")")]:
        return False
    if hedge.meaning == "denial":
        is_close = kind in FATAL or kind == "save" or len(between) < _REACH_OF_A_DENIAL
        return is_near and is_close and mark.meaning != "span"
    if hedge.meaning == "choice":
        # In `Cannot run or jump for a week` nothing is chosen.
        is_a_list = kind == "heals" and language.words("NOT") & set(
            sentence.keys[sentence.clause_start(hedge.start) : hedge.start]
        )
        return is_near and kind != "save" and not is_a_list
    if hedge.meaning == "other":
        return is_near or not language.words("YOU") & set(between)
    if hedge.meaning == "untreated":
        return kind not in _LEFT_ALONE
    return hedge.meaning != "brief"


def _reaches_back(sentence: Sentence, hedge: Mark, mark: Mark, kind: str) -> bool:
    """Whether something that is said later bears on a phrase."""
    keys, language = sentence.keys, sentence.language
    between = keys[mark.end : hedge.start]
    is_joined = bool(language.words("JOINER") & set(between))
    is_near = not language.breaks & set(between)
    if hedge.meaning in ("denial", "other"):
        return False
    if hedge.meaning == "choice":
        is_next = is_near or between == [","]
        return is_next and (mark.meaning == "span" or kind not in _LEFT_ALONE + ("save",))
    if kind == "death":
        return not is_joined
    if hedge.meaning == "brief":
        return is_near and kind == "lasting" and mark.end > mark.start + 1
    if hedge.meaning in _UNLESS:
        return False
    # In `Stunned, and if bareheaded, dead` the condition is for what follows it.
    is_last = keys[sentence.clause_end(hedge.end)] in (END, ")")
    return is_near or (is_last and not is_joined and len(between) == 1)


def _is_of_the_victim(sentence: Sentence, mark: Mark) -> bool:
    """Whether it is the character who dies, and not a nerve, a horse or a six-sided die."""
    keys, words = sentence.keys, sentence.language.words
    start = sentence.clause_start(mark.start)
    for earlier in sentence.marks:
        if earlier.meaning in ("untreated", "failed", "choice", "avoid"):
            start = earlier.end if start <= earlier.end <= mark.start else start
    own, opening = set(keys[start : mark.start]), keys[:start]
    if not own <= words("LEAD"):
        # A name may run into its effect with no stop, as in `Gut wound Die in an hour`.
        is_order = mark.meaning == "countdown" and keys[mark.start] in words("OWN_DEATH")
        return is_order and sentence.quote(mark.start, mark.start + 1)[:1].isupper()
    if keys[start - 1] not in words("JOINER") and keys[start - 1] != ",":
        return True
    is_told = keys[start - 1] in PUNCTUATION or keys[mark.start] in words("NARRATING")
    if not (is_told or _tells(sentence, opening)):
        return False
    is_own = keys[mark.start] in words("OWN_DEATH")
    return is_own or _goes_on_of_the_victim(sentence, start, mark.start)


def _goes_on_of_the_victim(sentence: Sentence, start: int, end: int) -> bool:
    """Words with no subject of their own have the one that the sentence began with."""
    keys, words = sentence.keys, sentence.language.words
    if words("PERSON") & set(keys[start:end]):
        return True
    return keys[0] not in words("OWNER") or keys[1] in words("PERSON")


def _tells(sentence: Sentence, opening: list[str]) -> bool:
    """Whether words before `and` say what happened, where `Move, and you die` is a threat."""
    words = sentence.language.words
    is_past = any(key[-2:] in words("PAST_ENDING") for key in opening)
    return (
        is_past
        or opening[0] in words("LEAD|OWNER|INJURY|<state>")
        or bool(words("OWNER") & set(opening))
    )
