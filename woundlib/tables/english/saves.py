"""Wording for a save, and for what follows its failure or success."""

from woundlib.core.compat import Sequence, Values
from woundlib.core.text import capital
from woundlib.tables.common.limits import LONGEST_NAME
from woundlib.tables.english.clauses import Sentence, words_in
from woundlib.tables.english.cues import stated
from woundlib.tables.english.fatal import CONDITIONS, DENIALS

_SAVES = ("save", "saving", "check", "test")
_NOT_NOW = CONDITIONS | DENIALS | words_in("each every daily per after next later")
# A check that somebody else makes is first aid.
_OTHERS = words_in("someone somebody ally companion medicine heal healer aid surgeon")
_BEFORE_A_NAME = words_in(
    "make makes must you they he she a an succeed succeeds on at pass roll to then the target "
    "victim character pc"
)
_FAILS = words_in("fail fails failed failure failing")
VERDICTS = _FAILS | words_in("pass passes succeed succeeds success successful")
_AROUND_A_VERDICT = words_in("on a an if you they the it save check test is this he she")
_AFTER_A_VERDICT = words_in("the this it save check test means and")


class Save:
    """A save as an `effect`. `before` is what its sentence said ahead of it."""

    def __init__(self, sentence: Sentence, start: int, end: int, *, may_kill: bool) -> None:
        self.before = sentence.part(0, start)
        while sentence.word(start) in _BEFORE_A_NAME:
            start += 1
        verb = sentence.find(("is", "succeeds"), start, end)
        name = sentence.quote(start, verb if verb > 0 else end)
        name = capital(name) if 0 < len(name) <= LONGEST_NAME else "Save"
        self.effect: Values = {"kind": "save", "name": name, "fail": [], "pass": []}
        self.effect["words"] = sentence.quote()
        self._may_kill = may_kill

    def add(self, verdict: str, sentence: Sentence, titles: Sequence[str]) -> None:
        may_kill = self._may_kill and verdict == "fail"
        self.effect[verdict] += stated(sentence, titles, may_kill=may_kill)

    def takes_verdict(self, sentence: Sentence, titles: Sequence[str]) -> bool:
        """Take in a sentence if it is like `On a failure, you die`."""
        at = sentence.find(VERDICTS, 0, 6)
        if at < 0 or set(sentence.words[:at]) - _AROUND_A_VERDICT:
            return False
        start = at + 1
        while sentence.word(start) in _AFTER_A_VERDICT:
            start += 1
        if sentence.word(start) != "by":
            verdict = "fail" if sentence.words[at] in _FAILS else "pass"
            self.add(verdict, sentence.part(start), titles)
        return True


def save_in(sentence: Sentence, titles: Sequence[str], *, may_kill: bool) -> Save | None:
    """`Save or die`, `Stunned unless you save`, or `Make a save`, whose verdicts may follow."""
    at = sentence.find(_SAVES)
    if at < 0:
        return None
    start, end = sentence.clause(at)
    unless, otherwise = sentence.find(("unless",), 0, at), sentence.find(("or",), at, at + 9)
    if _NOT_NOW & sentence.part(0, otherwise if otherwise > 0 else end).has:
        return None
    if unless > 0:
        if _OTHERS & sentence.part(unless).has:
            return None
        save = Save(sentence, unless + 1, end, may_kill=may_kill)
        save.before = sentence.part(0, 0)
        save.add("fail", sentence.part(0, unless), titles)
        return save
    if otherwise > 0:
        save = Save(sentence, start, min(end, otherwise), may_kill=may_kill)
        rest = otherwise + 1 + (sentence.word(otherwise + 1) == "else")
        save.add("fail", sentence.part(rest), titles)
        return save
    is_asked = sentence.word(start) in ("make", "save", "roll") or "must" in sentence.words[:at]
    return Save(sentence, start, end, may_kill=may_kill) if is_asked else None
