"""Weighs a row's statements against each other, since one sentence can take back another."""

from woundlib.core.compat import Sequence, Values
from woundlib.tables.common.limits import MOST_EFFECTS
from woundlib.tables.effects.doubts import FATAL
from woundlib.tables.effects.sentences import Sentence
from woundlib.tables.effects.statements import Statement, Statements

_OF_THE_LIVING = ("penalty", "score", "bleeding", "table", "countdown", "heals")
_BRIEF = ("rounds", "turns", "minutes")
_WITHIN_A_DAY = _BRIEF + ("hours",)
# Lengths that may be of something other than the wound.
_LOOSE = ("span", "recovers", "fades")
# In a row with one of these, a bare length is no time to heal.
_NO_END = {"maimed", "of_loss"}
GRAVE = {"of_death", "death"}


class Weighing:
    """`said` has the row's statements, each sure or not, and `meanings` those of its phrases."""

    def __init__(
        self, sentences: list[Sentence], titles: Sequence[str], *, may_kill: bool, has_inner: bool
    ) -> None:
        self._sentences = sentences
        self.said = Statements(sentences, titles).found
        self.meanings = {mark.meaning for it in sentences for mark in it.marks}
        # A phone is slow, so each step is taken only by a row that needs it.
        kinds = [one.kind for one in self.said]
        if "score" in kinds or "penalty" in kinds:
            self._settle_scores()
        if "mends" in self.meanings and "gear" in self.meanings:
            # It may be the armour that is mended.
            for one in self.said:
                one.is_sure &= one.meaning != "mends"
        if not self.meanings.isdisjoint(_LOOSE) or "score" in kinds:
            self._settle_lengths()
        for kind in ("heals", "countdown"):
            if kinds.count(kind) > 1:
                self._settle_rivals(kind)
        if "death" in kinds or "countdown" in kinds:
            self._settle_deaths(may_kill=may_kill, has_inner=has_inner)
        if "save" in kinds:
            self._settle_saves()

    def sure(self, *kinds: str) -> list[Statement]:
        """The statements of some kinds that hold, and hang on no save."""
        return [one for one in self.said if one.is_sure and not one.save and one.kind in kinds]

    def _settle_scores(self) -> None:
        """A score changes for good, and a penalty for a time."""
        for one in self.said:
            effect = one.effect
            if one.kind == "score":
                meanings = [mark.meaning for mark in one.sentence.marks]
                if one.span or "brief" in meanings:
                    if type(effect["amount"]) is int:
                        effect["amount"] *= 1 if effect.pop("gain", False) else -1
                        effect["to"] = effect.pop("score")
                        one.kind = effect["kind"] = "penalty"
                    else:
                        one.is_sure = False
            elif one.kind == "penalty" and effect["amount"] < 0 and not one.span:
                score = self._sentences[0].language.values["score"].get(effect["to"].lower())
                if score and [it for it in self.said if _is_for_good(it, one.sentence)]:
                    del effect["to"]
                    effect.update({"kind": "score", "score": score, "amount": -effect["amount"]})
                    one.kind = "score"

    def _settle_lengths(self) -> None:
        """A length ends the wound only if nothing of the wound should outlast it."""
        loose = [one for one in self.sure("heals") if one.meaning in _LOOSE]
        held = [one for one in self.sure("penalty") if one.span]
        spans = loose + [one.span for one in held if one.span]
        if [it for it in spans if it.effect["unit"] not in _WITHIN_A_DAY]:
            # What is over within the day does not keep the wound from healing in a week.
            spans = [it for it in spans if it.effect["unit"] not in _WITHIN_A_DAY]
            held = [one for one in held if one.span in spans]
            for one in loose:
                one.is_sure = one in spans
            loose = [one for one in loose if one.is_sure]
        for one in self.said:
            one.is_sure &= not (one.save and one.meaning == "span")
        if spans and all(it is spans[0] for it in spans) and self._ends_wound(spans[0], held):
            for one in held:
                del one.effect["after"], one.effect["unit"]
            self.said += [] if loose else spans[:1]
        else:
            for one in loose:
                one.is_sure = False
        for one in self.said:
            if one.kind == "score" and "after" in one.effect:
                # It cannot be played with a length of its own.
                del one.effect["after"], one.effect["unit"]
                one.is_sure = False

    def _settle_rivals(self, kind: str) -> None:
        """Two clocks of a kind are for cases that were not told apart."""
        rivals = self.sure(kind)
        if len({f"{it.effect['after']} {it.effect['unit']}" for it in rivals}) > 1:
            for one in rivals:
                one.is_sure = False

    def _ends_wound(self, span: Statement, held: list[Statement]) -> bool:
        is_said = span.meaning != "span"
        others = [it for it in self.sure("countdown", "lasting", "heals") if it is not span]
        if [it for it in others if not is_said or it.kind != "countdown"]:
            return False
        if _NO_END & self.meanings or (not is_said and GRAVE & self.meanings):
            return False
        injuries = self._sentences[0].language.words("INJURY")
        is_injury = any(injuries & set(sentence.keys) for sentence in self._sentences)
        # `Broken leg. The fever passes in two days` leaves the leg broken.
        if is_injury and span.meaning == "fades":
            return False
        # `Cracked skull. Cannot speak for an hour` leaves the skull cracked.
        if span.effect["unit"] not in (_BRIEF if is_said else _WITHIN_A_DAY):
            timed = [it for it in self.sure("condition") if "after" in it.effect]
            shorter = _BRIEF if span.effect["unit"] == "hours" else _WITHIN_A_DAY
            return all(it.effect["unit"] in shorter for it in timed)
        is_all = len(held) == len(self.said) or span.effect["unit"] == "hours"
        return not is_injury and (is_said or is_all)

    def _settle_deaths(self, *, may_kill: bool, has_inner: bool) -> None:
        """Give up a death that the rest of the row belies."""
        fatal = [one for one in self.said if one.kind in FATAL and one.is_sure]
        meanings = [one.meaning for one in fatal]
        if "lethal" in meanings and "limit" in meanings:
            self.said = [one for one in self.said if one.meaning != "lethal"]
        goes_on = has_inner or any(_is_of_the_living(it) for it in self.said)
        for one in fatal:
            at = self._sentences.index(one.sentence)
            is_belied = one.kind == "death" and not one.save and goes_on
            is_belied = is_belied or (one.meaning == "death" and self._is_delayed(one, at))
            is_belied = is_belied or (one.meaning == "limit" and "lethal" not in meanings)
            is_belied = is_belied or any(_sets_a_case(it, one) for it in self._sentences[:at])
            is_belied = is_belied or any(_takes_back(it, one) for it in self._sentences[at:])
            one.is_sure = may_kill and not is_belied
        if self.sure("death"):
            self.said = [one for one in self.said if one.kind != "lasting"]

    def _is_delayed(self, death: Statement, at: int) -> bool:
        """Whether a length comes before a death, as in `You scream for an hour. Then you die`."""
        before = death.sentence.keys[: death.mark.start]
        if not death.save:
            before = [key for it in self._sentences[:at] for key in it.keys] + before
        return not set(before).isdisjoint(death.sentence.language.words("<length>|UNITS"))

    def _settle_saves(self) -> None:
        """A save is asked only if something hangs on it."""
        for save in [one for one in self.said if one.kind == "save"]:
            hanging = [one for one in self.said if one.save is save]
            save.is_sure &= any(one.is_sure for one in hanging)
            for one in hanging:
                if one.is_sure or not (save.is_sure or one.meaning == "span"):
                    save.effect[one.verdict] = distinct(save.effect[one.verdict] + [one.effect])
                one.is_sure &= save.is_sure


def _is_for_good(one: Statement, sentence: Sentence) -> bool:
    return one.kind == "lasting" and one.sentence is sentence and one.mark.end == one.mark.start + 1


def _is_of_the_living(one: Statement) -> bool:
    return one.is_sure and not one.save and (one.kind in _OF_THE_LIVING or "after" in one.effect)


def _sets_a_case(sentence: Sentence, death: Statement) -> bool:
    """Whether an earlier sentence is like `If bareheaded, your skull breaks`, or is of a squire."""
    if death.save or death.kind == "countdown":
        return False
    meanings = [mark.meaning for mark in sentence.marks]
    says_you = sentence.language.words("YOU") & set(death.sentence.keys)
    is_of_another = "other" in meanings and not says_you
    return is_of_another or (meanings[:1] == ["doubt"] and sentence.marks[0].start == 0)


def _takes_back(sentence: Sentence, death: Statement) -> bool:
    """Whether its own or a later sentence is like `Unless you wear a helmet` or `You wake`."""
    marks = sentence.marks
    if sentence is death.sentence:
        marks = [mark for mark in marks if mark.start >= death.mark.end]
    meanings = [mark.meaning for mark in marks]
    if "negated" in meanings:
        return True
    if death.kind == "countdown" or (death.save and sentence is not death.sentence):
        return False
    if sentence is death.sentence and "of_time" in meanings:
        return True
    opens = meanings[0] if marks and marks[0].start == 0 else ""
    is_spared = "reprieve" in meanings and "denial" not in meanings
    return is_spared or opens in ("choice", "proviso", "untreated", "saved", "save")


def sort_of(effect: Values) -> str:
    """What an effect is, apart from how much and how long."""
    return str([effect.get(key) for key in ("kind", "name", "to", "score", "table")]).lower()


def distinct(effects: list[Values]) -> list[Values]:
    """One effect of each sort. `Stunned. Stunned for 2 rounds` keeps the one with a length."""
    if len({effect["kind"] for effect in effects}) == len(effects):
        return effects
    kept: list[Values] = []
    places: dict[str, int] = {}
    for effect in effects:
        sort = sort_of(effect)
        if sort not in places:
            places[sort] = len(kept)
            kept.append(effect)
        elif len(effect) > len(kept[places[sort]]):
            kept[places[sort]] = effect
    return kept[:MOST_EFFECTS]
