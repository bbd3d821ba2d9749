"""Weighs a row's statements against each other, and says which sentences are left unread."""

from woundlib.core.compat import Sequence, Values
from woundlib.tables.common.limits import LONGEST_ROW, MOST_EFFECTS
from woundlib.tables.effects.doubts import FATAL
from woundlib.tables.effects.inner import inner_table
from woundlib.tables.effects.language import Language
from woundlib.tables.effects.sentences import Sentence, sentences_of
from woundlib.tables.effects.statements import Statement, Statements

_OF_THE_LIVING = ("penalty", "score", "bleeding", "table", "countdown", "heals")
_BRIEF = ("rounds", "turns", "minutes")
# A word that hints at a rule, and the kinds of effect that would account for it.
_HINTS = {
    "of_death": FATAL,
    "of_blood": FATAL + ("bleeding",),
    "of_loss": ("death", "lasting", "score", "bleeding"),
    "of_time": (),
}
# In a row with one of these, a bare length is no time to heal.
_NO_END = {"maimed", "of_loss"}
_GRAVE = {"of_death", "death"}
_MOST_LIKELY = 4


class RowReading:
    """One row's words, read. With `may_kill` off, it is sure of no death and no countdown."""

    def __init__(
        self, text: str, titles: Sequence[str], language: Language, *, may_kill: bool = True
    ) -> None:
        self._titles, self._language = titles, language
        rest, self._inner = inner_table(" ".join(text[:LONGEST_ROW].split()), language)
        self._worse = ""
        self._sentences: list[Sentence] = []
        for sentence in sentences_of(rest, language):
            ends = [mark.end for mark in sentence.marks if mark.meaning == "worse"]
            if ends and sentence.after(ends[0]) and not self._worse:
                self._worse = sentence.after(ends[0])
            else:
                self._sentences.append(sentence)
        self._said = Statements(self._sentences, titles).found
        self._meanings = {mark.meaning for it in self._sentences for mark in it.marks}
        if self._said:
            self._settle_scores()
            self._settle_lengths()
            self._settle_deaths(may_kill=may_kill)
            self._settle_saves()

    def _sure(self, *kinds: str) -> list[Statement]:
        return [one for one in self._said if one.is_sure and not one.save and one.kind in kinds]

    def _settle_scores(self) -> None:
        """A score changes for good, and a penalty for a time."""
        for one in self._said:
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
                score = self._language.values["score"].get(effect["to"].lower())
                if score and [it for it in self._said if _is_for_good(it, one.sentence)]:
                    del effect["to"]
                    effect.update({"kind": "score", "score": score, "amount": -effect["amount"]})
                    one.kind = "score"

    def _settle_lengths(self) -> None:
        """A length ends the wound only if nothing of the wound should outlast it."""
        loose = [one for one in self._sure("heals") if one.meaning != "heals"]
        held = [one for one in self._sure("penalty", "bleeding") if one.span]
        spans = loose + [one.span for one in held if one.span]
        for one in self._said:
            one.is_sure &= not (one.save and one.meaning == "span")
        if spans and all(it is spans[0] for it in spans) and self._ends_wound(spans[0], held):
            for one in held:
                del one.effect["after"], one.effect["unit"]
            self._said += [] if loose else spans[:1]
        else:
            for one in loose:
                one.is_sure = False
        for one in self._said:
            if one.kind == "score" and "after" in one.effect:
                # It cannot be played with a length of its own.
                del one.effect["after"], one.effect["unit"]
                one.is_sure = False

    def _ends_wound(self, span: Statement, held: list[Statement]) -> bool:
        is_said = span.meaning == "recovers"
        others = [it for it in self._sure("countdown", "lasting", "heals") if it is not span]
        if [it for it in others if not is_said or it.kind != "countdown"]:
            return False
        if _NO_END & self._meanings or (not is_said and _GRAVE & self._meanings):
            return False
        if span.effect["unit"] not in _BRIEF:
            timed = [it for it in self._sure("condition") if "after" in it.effect]
            return all(it.effect["unit"] in _BRIEF for it in timed)
        injuries = self._language.words("INJURY")
        if any(injuries & set(sentence.keys) for sentence in self._sentences):
            return False
        return is_said or (bool(held) and len(held) == len(self._said))

    def _settle_deaths(self, *, may_kill: bool) -> None:
        """Give up a death that the rest of the row belies."""
        fatal = [one for one in self._said if one.kind in FATAL and one.is_sure]
        meanings = [one.meaning for one in fatal]
        if "lethal" in meanings and "limit" in meanings:
            self._said = [one for one in self._said if one.meaning != "lethal"]
        goes_on = self._inner or [it for it in self._said if _is_of_the_living(it)]
        for one in fatal:
            at = self._sentences.index(one.sentence)
            is_belied = one.kind == "death" and not one.save and goes_on
            is_belied = is_belied or (one.meaning == "limit" and "lethal" not in meanings)
            is_belied = is_belied or any(_sets_a_case(it, one) for it in self._sentences[:at])
            is_belied = is_belied or any(_takes_back(it, one) for it in self._sentences[at:])
            one.is_sure = may_kill and not is_belied
        if self._sure("death"):
            self._said = [one for one in self._said if one.kind != "lasting"]

    def _settle_saves(self) -> None:
        """A save is asked only if something hangs on it."""
        for save in [one for one in self._said if one.kind == "save"]:
            hanging = [one for one in self._said if one.save is save]
            save.is_sure &= any(one.is_sure for one in hanging)
            for one in hanging:
                if one.is_sure or not save.is_sure:
                    save.effect[one.verdict] = _distinct(save.effect[one.verdict] + [one.effect])
                one.is_sure &= save.is_sure

    def suggestions(self) -> Values:
        """The row's `effects`, with its `worse` form and `unread` sentences if it has any."""
        effects = [one.effect for one in self._said if one.is_sure and not one.save]
        unread = [sentence.text for sentence in self._unread()]
        found: Values = {}
        if self._inner:
            may_kill = not {"doubt", "save"} & self._meanings
            for row in self._inner["rows"]:
                row["effects"] = self._within(row["text"], unread, may_kill=may_kill)
            effects.append(self._inner)
        if self._worse:
            worse = self._within(self._worse, unread, may_kill=False)
            found["worse"] = {"text": self._worse, "effects": worse}
        return found | {"effects": _distinct(effects)} | ({"unread": unread} if unread else {})

    def _within(self, text: str, unread: list[str], *, may_kill: bool) -> list[Values]:
        """The effects of a part of the row. What is unread there is added to `unread`."""
        part = RowReading(text, self._titles, self._language, may_kill=may_kill)
        unread += [sentence.text for sentence in part._unread()]
        return _distinct([one.effect for one in part._said if one.is_sure and not one.save])

    def _unread(self) -> list[Sentence]:
        if "foreign" in self._meanings:
            return []
        kinds = {one.kind for one in self._said if one.is_sure}
        hints = [
            hint for hint in self._meanings if hint in _HINTS and not kinds & set(_HINTS[hint])
        ]
        settled = [one.kind for one in self._sure("death", "lasting")]
        doubted = [it.sentence for it in self._said if not (it.is_sure or it.kind in settled)]
        return [
            sentence
            for sentence in (self._sentences if hints or doubted else ())
            if sentence in doubted or any(mark.meaning in hints for mark in sentence.marks)
        ]

    def likely_effects(self) -> list[Values]:
        """What was said but doubted, and then what the unread sentences hint at."""
        likely = [
            one.effect
            for one in self._said
            if not one.is_sure and (not one.save or one.save.is_sure)
            if one.kind != "save" or one.effect["fail"] + one.effect["pass"]
        ]
        if _GRAVE & self._meanings:
            # Beside a word of death, a bare length is the time that is left.
            spans = [one.effect for one in self._said if one.meaning == "span"]
            likely = [it | {"kind": "countdown"} if it in spans else it for it in likely]
        for sentence in self._unread():
            words = {"words": sentence.quote(0, len(sentence.keys) - 1)}
            likely += [effect | words for effect in self._guesses(sentence)]
        return _distinct(likely)[:_MOST_LIKELY]

    def _guesses(self, sentence: Sentence) -> list[Values]:
        meanings = [mark.meaning for mark in sentence.marks]
        lengths = [sentence.length(it.start) for it in sentence.marks if it.meaning == "of_time"]
        guesses: list[Values] = []
        for length in [length for length in lengths if length][:1]:
            is_deadly = {"of_death", "death", "of_blood"} & self._meanings
            guesses.append({"kind": "countdown" if is_deadly else "heals"} | length)
        if "of_death" in meanings:
            guesses.append({"kind": "death"})
        if "of_blood" in meanings:
            guesses.append({"kind": "bleeding", "amount": 1})
        return guesses + ([{"kind": "lasting"}] if "of_loss" in meanings else [])


def _is_for_good(one: Statement, sentence: Sentence) -> bool:
    return one.kind == "lasting" and one.sentence is sentence and one.mark.end == one.mark.start + 1


def _is_of_the_living(one: Statement) -> bool:
    return one.is_sure and not one.save and (one.kind in _OF_THE_LIVING or "after" in one.effect)


def _sets_a_case(sentence: Sentence, death: Statement) -> bool:
    """Whether an earlier sentence is like `If bareheaded, your skull breaks`, or is of a squire."""
    if death.save or death.kind == "countdown":
        return False
    meanings = [mark.meaning for mark in sentence.marks]
    is_of_another = "other" in meanings and not sentence.language.words("YOU") & set(
        death.sentence.keys
    )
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


def _distinct(effects: list[Values]) -> list[Values]:
    """One effect of each sort. `Stunned. Stunned for 2 rounds` keeps the one with a length."""
    kept: list[Values] = []
    places: dict[str, int] = {}
    for effect in effects:
        sort = sort_of(effect) if effects[1:] else ""
        if sort not in places:
            places[sort] = len(kept)
            kept.append(effect)
        elif len(effect) > len(kept[places[sort]]):
            kept[places[sort]] = effect
    return kept[:MOST_EFFECTS]
