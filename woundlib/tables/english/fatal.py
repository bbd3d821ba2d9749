"""Wording that kills. A false death is far worse than a missed one, so only known forms count."""

from woundlib.core.compat import Values
from woundlib.tables.english.clauses import Sentence, words_in

DEATHS = words_in("die dies died dead death killed slain perish perishes")
CONDITIONS = words_in(
    "if when whenever should may might could chance otherwise else either except would odds "
    "negates avoid avoids % sometimes possibly perhaps maybe provided choice discretion option"
)
DENIALS = words_in(
    "not no never nor cannot can't don't doesn't won't isn't aren't didn't wouldn't nearly almost "
    "immune neither"
)
TESTS = words_in("save saves saving check test throw")
_DOUBTS = (
    CONDITIONS
    | DENIALS
    | TESTS
    | words_in(
        "can instead until unless without twice again second third risk risks fail fails failed "
        "failure success roll rolls reroll reaches reach think thinks believe believes seem seems "
        "appear appears wish dream feel feels pretend apparently only wearing each every likely "
        "probably next"
    )
)
_PEOPLE = words_in(
    "you you're you'll character pc victim target they they're he she adventurer player hero "
    "creature model fighter defender"
)
_AT_ONCE = words_in("instant instantly immediate immediately instantaneous outright automatic")
_BEFORE = (
    _PEOPLE
    | _AT_ONCE
    | words_in(
        "the your are is will shall now drop drops fall falls simply just quite very stone a an "
        "quick swift sudden horrible gory messy painful painless gruesome certain slowly causing "
        "causes suffer suffers be dead going to have has"
    )
)
_AFTER = _AT_ONCE | words_in(
    "at once now on the spot horribly messily painfully quickly screaming dead as a doornail "
    "where you they stand before hit hits ground floor"
)
_CAUSES = words_in("shock loss wound wounds injury injuries it impact trauma")
_BEFORE_A_TIME = words_in("in within after of from by out to occurs follows")
_OPENS_A_CASE = words_in("on at after with while once for against in")
_LATER = words_in(
    "later eventually soon rounds turns minutes hours days weeks months years someday"
)
_AID = words_in(
    "treated untreated healed unhealed tended untended bandaged stabilized stabilised cured "
    "cauterized cauterised staunched stanched bound aid help healing treatment surgery attention"
)
_CARE = words_in(
    "heal treat bandage stabilize stabilise staunch cauterize cauterise healer surgeon"
)
_OTHERS = words_in("ally friend companion mount horse foe enemy opponent attacker")


def fatal_effect(sentence: Sentence, at: int) -> Values | None:
    """The death or countdown that a word such as `die` plainly states."""
    sentence, at = _without_aid(sentence, at)
    start, end = sentence.clause(at)
    if sentence.raw[-1].endswith("?") or not _is_of_the_wounded(sentence, start, at):
        return None
    within = sentence.find(("in", "within", "after"), at + 1, min(end, at + 6))
    length, after = sentence.length(within + 1) if within > 0 else ({}, 0)
    if length:
        follows = ("out", "to") if sentence.words[at].startswith("bleed") else _BEFORE_A_TIME
        is_plain = sentence.word(at + 1) in follows
        return _countdown(sentence, start, after, length) if is_plain else None
    is_label = sentence.raw[at].endswith(":") and sentence.words[at] == "death"
    if sentence.words[at] not in DEATHS or is_label or _is_doubtful(sentence):
        return None
    rest = sentence.words[at + 1 : end]
    if "but" in sentence.words[end:]:
        return None
    has_cause = rest and rest[0] in ("of", "from") and rest[-1] in _CAUSES
    if (has_cause or set(rest) <= _AFTER) and not _LATER & sentence.has:
        return {"kind": "death", "words": sentence.quote(start, end)}
    return None


def time_to_live(sentence: Sentence, at: int) -> Values | None:
    """`1d6 rounds to live`."""
    length, start = sentence.length_before(at - 1)
    is_theirs = not set(sentence.words[sentence.clause(start)[0] : start]) - _BEFORE
    if length and sentence.word(at - 1) == "to" and is_theirs:
        return _countdown(sentence, start, at + 1, length)
    return None


def is_a_threat(sentence: Sentence) -> bool:
    """Whether it is like `Rest for a week or die`, where a length is no time to heal."""
    return "or" in sentence.has and sentence.find(DEATHS, sentence.find(("or",))) > 0


def deadline(sentence: Sentence, at: int) -> Values | None:
    """`You must heal within an hour, or die` and `Unless treated in 1d4 rounds, you die`."""
    unless = at + 1
    if sentence.word(unless) == "unless" and _is_of_the_wounded(sentence, 0, at):
        # `You die unless healed within an hour` is the same, back to front.
        turned = Sentence(sentence.raw[unless:] + sentence.raw[:unless])
        found = deadline(turned, len(turned.raw) - 1)
        return found and found | {"words": sentence.quote()}
    within = sentence.find(("in", "within"), 0, at)
    length, end = sentence.length(within + 1) if within > 0 else ({}, 0)
    if not length or TESTS & sentence.has or not set(sentence.words[at + 1 :]) <= _AFTER:
        return None
    demand, threat = sentence.part(0, within), sentence.words[end:at]
    if threat[:1] == ["or"]:
        is_needed = not (CONDITIONS | DENIALS) & demand.has
    else:
        opens = demand.words[0]
        is_lacking = bool(DENIALS & demand.has or demand.has & {"untreated", "untended"})
        is_needed = opens in ("unless", "without") or (opens == "if" and is_lacking)
    is_theirs = set(threat) <= _BEFORE | {"or", "else"} and not _OTHERS & demand.has
    if is_needed and is_theirs and (_AID | _CARE) & demand.has:
        return {"kind": "countdown", "words": sentence.quote(0, at + 1)} | length
    return None


def _countdown(sentence: Sentence, start: int, end: int, length: Values) -> Values | None:
    aid = sentence.find(("unless", "without", "preventable"), end)
    stated = sentence.part(0, aid if aid > 0 else None)
    is_a_save = aid > 0 and sentence.part(aid).has & {"save", "saves", "saving"}
    if is_a_save or _is_doubtful(stated):
        return None
    return {"kind": "countdown", "words": sentence.quote(start, end)} | length


def _is_doubtful(sentence: Sentence) -> bool:
    has_odds = any(word.endswith("%") or "-in-" in word for word in sentence.words)
    # `Death (beheaded or the like)` offers no other outcome.
    asides = [at for at, word in enumerate(sentence.raw) if word[0] == "("]
    has_another = "or" in sentence.words[: asides[0] + 1 if asides else None]
    is_a_case = sentence.words[0] in _OPENS_A_CASE
    return has_odds or has_another or is_a_case or bool(_DOUBTS & sentence.has)


def _without_aid(sentence: Sentence, at: int) -> tuple[Sentence, int]:
    """Leave out `if not treated`, which is what a countdown means and no doubt about it."""
    opens = sentence.find(("if", "unless", "without"))
    aid = sentence.find(_AID, opens, opens + 6) if opens >= 0 else -1
    if aid < 0 or not sentence.has & {"in", "within", "after"}:
        return sentence, at
    lacking = sentence.words[aid].startswith("un") or DENIALS & sentence.part(opens, aid).has
    if sentence.words[opens] == "if" and not lacking:
        return sentence, at
    if opens > at:
        return sentence.part(0, opens), at
    return (sentence.part(aid + 1), at - aid - 1) if opens == 0 and aid < at else (sentence, at)


def _is_of_the_wounded(sentence: Sentence, start: int, at: int) -> bool:
    """Whether it is the character who dies, and not a nerve, a horse or a six-sided die."""
    before, word = set(sentence.words[start:at]), sentence.words[at]
    if not before <= _BEFORE or (word != "death" and sentence.word(at - 1) in ("a", "the", "your")):
        return False
    if all(other in _BEFORE or other == "and" for other in sentence.words[:at]):
        return True
    if sentence.word(start - 1) == "and" and not _is_told(sentence.part(0, start)):
        return False
    if _PEOPLE & before or _AT_ONCE & before or sentence.word(at + 1) in _AT_ONCE:
        return True
    if sentence.word(start - 1) not in ("and", "then"):
        return word in ("die", "death", "bleed") or sentence.raw[start - 1][-1] in ":-–—"
    # After `and`, the subject is the one that the sentence began with.
    subject = sentence.words[1 if sentence.words[0] == "the" else 0]
    if subject in ("you", "they") or (subject in _BEFORE and subject not in _PEOPLE):
        return subject in _PEOPLE and word in ("die", "dead", "killed", "perish", "bleed")
    return subject in _PEOPLE or word == "death" or (word == "die" and not subject.endswith("s"))


def _is_told(opening: Sentence) -> bool:
    """Whether words before `and` tell what happened, where `Move, and you die` is a threat."""
    is_past = any(word.endswith(("ed", "en")) for word in opening.words)
    is_statement = is_past or opening.words[0] in _BEFORE
    return is_statement and not opening.has & {"another", "more", "further", "any"}
