"""A row's effects, the sentences that are left unread, and what those may mean."""

from woundlib.core.compat import Sequence, Values
from woundlib.tables.common.limits import LONGEST_ROW
from woundlib.tables.effects.doubts import FATAL
from woundlib.tables.effects.inner import inner_table
from woundlib.tables.effects.language import Language
from woundlib.tables.effects.sentences import Sentence, sentences_of
from woundlib.tables.effects.weighing import GRAVE, Weighing, distinct

# A word that hints at a rule, and the kinds of effect that would account for it.
_HINTS = {
    "of_death": FATAL,
    "of_blood": FATAL + ("bleeding",),
    "of_loss": ("death", "lasting", "score", "bleeding"),
    "of_time": (),
}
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
        self._row = Weighing(
            self._sentences, titles, may_kill=may_kill, has_inner=bool(self._inner)
        )
        self._said, self._meanings = self._row.said, self._row.meanings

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
        return found | {"effects": distinct(effects)} | ({"unread": unread} if unread else {})

    def _within(self, text: str, unread: list[str], *, may_kill: bool) -> list[Values]:
        """The effects of a part of the row. What is unread there is added to `unread`."""
        part = RowReading(text, self._titles, self._language, may_kill=may_kill)
        unread += [sentence.text for sentence in part._unread()]
        return distinct([one.effect for one in part._said if one.is_sure and not one.save])

    def _unread(self) -> list[Sentence]:
        if "foreign" in self._meanings:
            return []
        if all(one.is_sure for one in self._said) and self._meanings.isdisjoint(_HINTS):
            return []
        kinds = {one.kind for one in self._said if one.is_sure}
        hints = [
            hint for hint in self._meanings if hint in _HINTS and not kinds & set(_HINTS[hint])
        ]
        settled = [one.kind for one in self._row.sure("death", "lasting")]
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
        if GRAVE & self._meanings:
            # Beside a word of death, a bare length is the time that is left.
            spans = [one.effect for one in self._said if one.meaning == "span"]
            likely = [it | {"kind": "countdown"} if it in spans else it for it in likely]
        for sentence in self._unread():
            words = {"words": sentence.quote(0, len(sentence.keys) - 1)}
            likely += [effect | words for effect in self._guesses(sentence)]
        return distinct(likely)[:_MOST_LIKELY]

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
