"""What one sentence states. Each word is looked up once, so most cost no more than that."""

from woundlib.core.compat import Any, Sequence, Values
from woundlib.tables.english import fatal, lesser, losses, scores
from woundlib.tables.english.clauses import Sentence, words_in
from woundlib.tables.english.fatal import CONDITIONS, DEATHS, DENIALS
from woundlib.tables.english.inner import table_named

_MOST_CUES = 40
_NEVER_HEALS = (["never", "heal"], ["never", "heals"])
_VERDICTS = ("failure", "success", "fail", "pass")
_KILLERS = (fatal.fatal_effect, fatal.time_to_live, fatal.deadline)
_CUES = (
    (fatal.fatal_effect, DEATHS | words_in("bleed bleeds fatal lethal")),
    (fatal.time_to_live, ["live"]),
    (fatal.deadline, DEATHS),
    (losses.lost_part, losses.LOSSES),
    (lesser.heals, words_in("heal heals healing recover recovers recovery mends lasts duration")),
    (lesser.lasting, words_in("permanent permanently forever good life heal heals")),
    (lesser.condition, set(lesser.STATES) | {"out"}),
    (lesser.bleeding, words_in("bleed bleeds bleeding lose loses losing take takes suffer")),
    (scores.score, scores.SCORES),
)
_READERS: dict[str, list[Any]] = {}
for _reader, _cues in _CUES:
    for _cue in _cues:
        _READERS.setdefault(_cue, []).append(_reader)
CUES = set(_READERS)


def stated(sentence: Sentence, titles: Sequence[str], *, may_kill: bool) -> list[Values]:
    """The effects that a sentence states without a condition."""
    sure = _sure_words(sentence)
    cues = [at for at, word in enumerate(sentence.words) if word in _READERS or word[:1] in "+-"]
    found = []
    for at in cues[:_MOST_CUES]:
        for reader in _READERS.get(sentence.words[at], (scores.penalty,)):
            counts = may_kill if reader in _KILLERS else at < sure and not _denied(sentence, at)
            found.append(reader(sentence, at) if counts else None)
    if titles:
        sure_part = sentence if sure == len(sentence.raw) else sentence.part(0, sure)
        found.append(table_named(sure_part, titles))
    return [effect for effect in found if effect]


def _sure_words(sentence: Sentence) -> int:
    """How many words come before a condition: three of `Stunned a round, and if bareheaded...`."""
    if sentence.words[:2] in (["on", "a"], ["on", "an"]) or sentence.word(0) in _VERDICTS:
        return 0
    if not CONDITIONS & sentence.has:
        return len(sentence.words)
    at = sentence.find(CONDITIONS)
    return at if sentence.breaks_before(at) and "negates" not in sentence.has else 0


def _denied(sentence: Sentence, at: int) -> bool:
    if not DENIALS & sentence.has or sentence.words[at - 1 : at + 1] in _NEVER_HEALS:
        return False
    return bool(DENIALS & sentence.part(sentence.clause(at)[0], at).has)
