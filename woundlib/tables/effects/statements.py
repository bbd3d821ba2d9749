"""What each sentence of a row states, and whether it does so outright."""

from woundlib.core.compat import Any, Sequence, Values
from woundlib.tables.effects.doubts import FATAL, is_outright
from woundlib.tables.effects.inner import tables_named
from woundlib.tables.effects.language import Mark
from woundlib.tables.effects.meanings import KINDS, caught, effect_of, save_of
from woundlib.tables.effects.sentences import Sentence

_HEDGES = ("doubt", "denial", "choice", "proviso", "untreated", "brief", "other", "negated")
_VERDICTS = {"failed": "fail", "passed": "pass"}
_TIMED = ("penalty", "condition", "bleeding", "score")
_REACH_OF_A_SAVE = 9


class Statement:
    """An effect, where it was said, and the `save` and `verdict` that it hangs on, if any."""

    def __init__(self, effect: Values, sentence: Sentence, mark: Any, *, is_sure: bool) -> None:
        self.effect, self.sentence, self.mark, self.is_sure = effect, sentence, mark, is_sure
        self.kind: str = effect["kind"]
        self.meaning: str = mark.meaning if mark else self.kind
        self.save: Statement | None = None
        self.verdict = ""
        # The `for 3 days` that gave it a length.
        self.span: Statement | None = None


class Statements:
    """Reads a row's sentences in order, into `found`."""

    def __init__(self, sentences: list[Sentence], titles: Sequence[str]) -> None:
        self.found: list[Statement] = []
        self._save: Statement | None = None
        cases = [mark for it in sentences for mark in it.marks if mark.meaning == "case"]
        # One label, as in `Head: stunned`, is only a name.
        self._hedging = _HEDGES + (("case",) if cases[1:] else ())
        # Whoever outlives a countdown has been treated.
        if not any(mark.meaning == "countdown" for it in sentences for mark in it.marks):
            self._hedging += ("treated",)
        # A table for the attacker calls the victim `the foe`. One for the victim says `you`.
        if any(it.language.words("YOU") & set(it.keys) for it in sentences):
            self._hedging += ("foe",)
        for sentence in sentences:
            if sentence.marks or titles:
                self._read(sentence, titles)

    def _read(self, sentence: Sentence, titles: Sequence[str]) -> None:
        self._sentence, self._verdict, self._branch_start = sentence, "", 0
        self._said: list[Statement] = []
        for mark in sentence.marks:
            if mark.meaning == "foe" and "foe" in self._hedging:
                mark.meaning = "other"
        self._hedges = [mark for mark in sentence.marks if mark.meaning in self._hedging]
        for mark in sentence.marks:
            if self._said and mark.start < self._said[-1].mark.end:
                # It is a word in the name of a penalty.
                self._hedges = [hedge for hedge in self._hedges if hedge is not mark]
                mark.meaning = "nothing"
            elif mark.meaning in KINDS:
                self._add_effect(mark)
            elif mark.meaning == "likewise":
                self._add_likewise(mark)
            else:
                self._follow_save(mark)
        if self._said:
            self._give_lengths()
        for effect in tables_named(sentence, titles) if titles else ():
            is_sure = not [it for it in self._hedges if it.meaning not in ("brief", "choice")]
            self._add(Statement(effect, sentence, None, is_sure=is_sure))
        self.found += self._said

    def _add(self, statement: Statement) -> None:
        if self._verdict:
            statement.save, statement.verdict = self._save, self._verdict
            statement.is_sure &= self._verdict == "fail" or statement.kind not in FATAL
        self._said.append(statement)

    def _add_effect(self, mark: Mark) -> None:
        sentence = self._sentence
        effect = effect_of(sentence, mark)
        if not effect:
            mark.meaning = "of_loss" if sentence.keys[mark.start] == "<minus>" else "nothing"
            return
        is_sure = is_outright(sentence, mark, effect["kind"], self._hedges)
        if self._verdict and effect["kind"] == "heals":
            # After a dash it may be the next item of a list, and no part of the save.
            is_sure &= "-" not in sentence.keys[self._branch_start : mark.start]
        if effect["kind"] == "penalty" and effect["amount"] > 0:
            is_sure &= not [it for it in sentence.marks if it.meaning == "foe"]
        effects = [effect]
        if effect["kind"] == "score":
            # As in `Reduce STR and DEX by 1`.
            scores = sentence.language.values["score"]
            named = [key for key in sentence.keys[mark.start : mark.end] if key in scores]
            effects = [effect | {"score": scores[key]} for key in named]
        for one in effects:
            self._add(Statement(one, sentence, mark, is_sure=is_sure))

    def _add_likewise(self, mark: Mark) -> None:
        """The second half of `Lose 1 STR and 1 DEX`."""
        sentence, last = self._sentence, self._said[-1] if self._said else None
        if last and last.kind == "score" and mark.start - last.mark.end <= 2:
            effect = last.effect | {
                "score": caught(sentence, mark, "score"),
                "amount": caught(sentence, mark, "amount") or last.effect["amount"],
                "words": sentence.quote(last.mark.start, mark.end),
            }
            self._add(Statement(effect, sentence, mark, is_sure=last.is_sure))

    def _follow_save(self, mark: Mark) -> None:
        save, meaning = self._save, mark.meaning
        if meaning in ("save", "saved"):
            self._open_save(mark)
        elif meaning in _VERDICTS and save:
            self._branch(_VERDICTS[meaning], mark)
        elif meaning in _VERDICTS:
            mark.meaning = "doubt"
            self._hedges = [it for it in self._sentence.marks if it.meaning in self._hedging]
        elif meaning in ("choice", "avoid") and save and self._said[-1:] == [save]:
            is_its_own = mark.start - save.mark.end <= _REACH_OF_A_SAVE
            if is_its_own:
                self._branch("fail", mark)

    def _branch(self, verdict: str, mark: Mark) -> None:
        """What follows hangs on the save, and any doubt so far was about the save itself."""
        self._verdict, self._branch_start = verdict, mark.end
        self._hedges = [hedge for hedge in self._hedges if hedge.start >= mark.end]

    def _open_save(self, mark: Mark) -> None:
        sentence = self._sentence
        ends = [it.start for it in sentence.marks if it.meaning in ("choice", "failed", "passed")]
        end = min([at for at in ends if at >= mark.end] + [len(sentence.keys)])
        hedges = [hedge for hedge in self._hedges if hedge.start < end]
        is_sure = is_outright(sentence, mark, "save", hedges) and not self._verdict
        is_sure &= not [it for it in hedges if it.meaning == "doubt" and it.start >= mark.end]
        self._save = Statement(save_of(sentence, mark), sentence, mark, is_sure=is_sure)
        self._verdict = ""
        if mark.meaning == "saved":
            for earlier in reversed(self._said):
                earlier.save, earlier.verdict = self._save, "fail"
                if earlier.meaning != "span":
                    break
        self._said.append(self._save)

    def _give_lengths(self) -> None:
        """Give each length to the effects that it is said of."""
        sentence, said = self._sentence, self._said
        for at, one in enumerate(said):
            end = one.mark.end
            end += sentence.keys[end] in (",", "(") and one.kind == "condition"
            if one.kind == "condition" and sentence.length(end):
                # `Stunned 2 rounds`.
                _lengthen(one, sentence.length(end), end + 1)
                for mark in [mark for mark in sentence.marks if mark.start == end]:
                    mark.meaning = "nothing" if mark.meaning == "of_time" else mark.meaning
            elif one.meaning == "span":
                for owner in self._owners(at):
                    owner.span, owner.is_sure = one, owner.is_sure and one.is_sure
                    _lengthen(owner, one.effect, one.mark.end)
        spans = [one.span for one in said if one.span]
        self._said = [one for one in said if one not in spans]

    def _owners(self, at: int) -> list[Statement]:
        """The effects just before a length, or all those after one that opens its sentence."""
        said, keys = self._said, self._sentence.keys
        if said[at].mark.start == 0:
            return [one for one in said if one.kind in _TIMED and "after" not in one.effect]
        owners: list[Statement] = []
        start = said[at].mark.start
        for one in reversed(said[:at]):
            between = keys[one.mark.end : start]
            if owners:
                is_next = one.kind == owners[0].kind and len(between) <= 2
            else:
                is_next = len(between) <= 1 or not self._sentence.language.breaks & set(between)
                # `Stunned and cannot speak for a round`.
                is_next = is_next or (one.kind == "condition" and "," not in between)
            if not is_next or one.kind not in _TIMED or "after" in one.effect:
                break
            owners.append(one)
            start = one.mark.start
        return owners


def _lengthen(one: Statement, length: Values, end: int) -> None:
    one.effect.update({"after": length["after"], "unit": length["unit"]})
    if one.kind == "condition" and end > one.mark.end:
        one.effect["words"] = one.sentence.quote(one.mark.start, end)
