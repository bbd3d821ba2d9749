"""Effects suggested from a row's English wording, each with the words that it came from."""

from woundlib.core.compat import Sequence, Values
from woundlib.own.play.harmless import INJURIES
from woundlib.tables.common.letters import KINDS
from woundlib.tables.common.limits import LONGEST_ROW, MOST_EFFECTS
from woundlib.tables.english.clauses import Sentence, sentences_of, words_in
from woundlib.tables.english.cues import CUES, stated
from woundlib.tables.english.fatal import CONDITIONS, DEATHS, DENIALS, TESTS, is_a_threat
from woundlib.tables.english.inner import inner_table
from woundlib.tables.english.lesser import until_next_round
from woundlib.tables.english.losses import may_be_lost
from woundlib.tables.english.saves import VERDICTS, Save, save_in

_HEDGES = CONDITIONS | TESTS | words_in("roll flip unless")
_REPRIEVES = words_in(
    "wake wakes awaken awake survive survives alive revive kidding think thinks thought negates "
    "avoid avoids averted ignore instead"
)
# With one of these in the row, a death may be somebody else's.
_BYSTANDERS = words_in(
    "ally friend companion squire hireling retainer henchman bearer mount horse attacker opponent "
    "enemy foe"
)
_CASES = KINDS | words_in("armour armor armoured armored unarmoured unarmored helmet helm")
_OF_THE_LIVING = ("penalty", "score", "bleeding", "table")
_REPEATS = words_in("again twice second already")
_SPANS = words_in("for until")
_NOTABLE = CUES | _BYSTANDERS | _HEDGES | _REPRIEVES | _REPEATS | VERDICTS | _SPANS
_HEALING = ("heal", "mend", "recovery", "duration")
_BRIEF = ("rounds", "turns", "minutes")
_THIS_ROW = words_in("this rolled happens result time")


def suggest_effects(text: str, titles: Sequence[str] = ()) -> list[Values]:
    """The effects that some words state. `titles` are the tables that they may lead to."""
    return list(suggestions(text, titles)["effects"])


def suggestions(text: str, titles: Sequence[str] = ()) -> Values:
    """A row's `effects`, and its `worse` form if it tells of one."""
    rest, inner = inner_table(" ".join(text[:LONGEST_ROW].split()))
    row = _Row(sentences_of(rest), titles, may_kill=True)
    if inner:
        for one in inner["rows"]:
            one["effects"] = _Row(sentences_of(one["text"]), titles, may_kill=not row.hedged).kept()
        row.effects.append(inner)
    found: Values = {"effects": row.kept()}
    if row.worse:
        effects = _Row([row.worse], titles, may_kill=False).kept()
        found["worse"] = {"text": " ".join(row.worse.raw), "effects": effects}
    return found


class _Row:
    """Reads a row's sentences in order. Once one has hedged, none after it is trusted to kill."""

    def __init__(self, sentences: list[Sentence], titles: Sequence[str], *, may_kill: bool) -> None:
        self.effects: list[Values] = []
        self.worse: Sentence | None = None
        self.hedged = not may_kill
        self._titles = titles
        self._reprieved = self._has_company = False
        self._save: Save | None = None
        # Each length that no effect took, with the penalties that it was said of.
        self._lengths: list[tuple[Values, list[Values]]] = []
        self._sentences = sentences
        for sentence in sentences:
            has = sentence.has
            if not (_NOTABLE & has or titles or sentence.has_signs):
                continue
            self.hedged = self.hedged or (sentence.has_signs and _opens_a_case(sentence))
            self._has_company = self._has_company or bool(_BYSTANDERS & has)
            self._read(sentence)
            if _HEDGES & has and not (has & {"new", "another"} and "character" in has):
                self.hedged = True
            if _REPRIEVES & has or (DEATHS & has and DENIALS & has and not _is_untreated(has)):
                self._reprieved = True

    def _read(self, sentence: Sentence) -> None:
        worse = _REPEATS & sentence.has and _worse_form(sentence)
        if worse:
            self.worse = self.worse or worse
            return
        if self._save and self._save.takes_verdict(sentence, self._titles):
            return
        save = TESTS & sentence.has and save_in(sentence, self._titles, may_kill=not self.hedged)
        if save:
            self._save = save
            self.effects += stated(save.before, self._titles, may_kill=False) + [save.effect]
            return
        effects = stated(sentence, self._titles, may_kill=not self.hedged)
        self.effects += effects
        if _SPANS & sentence.has and not (_HEDGES & sentence.has or is_a_threat(sentence)):
            # `Half speed for 1d4 days` says how long the wound lasts.
            at = sentence.find(("for",))
            length, end = sentence.length(at + 1) if at >= 0 else ({}, 0)
            if not length and any(effect["kind"] == "penalty" for effect in effects):
                at = sentence.find(("until",))
                length, end = until_next_round(sentence, at)
            words = sentence.quote(at, end)
            if length and not any(words in effect["words"] for effect in effects):
                penalties = [effect for effect in effects if effect["kind"] == "penalty"]
                self._lengths.append(({"kind": "heals", "words": words} | length, penalties))

    def kept(self) -> list[Values]:
        """The effects, without repeats or a death that the rest of the row belies."""
        effects = self._with_lengths()
        goes_on = any("after" in effect or effect["kind"] in _OF_THE_LIVING for effect in effects)
        is_unsure = self.hedged or self._reprieved or self._has_company
        belied = ["death"] if is_unsure or goes_on else []
        belied += ["countdown"] if self._reprieved else []
        return _distinct([effect for effect in effects if effect["kind"] not in belied])

    def _with_lengths(self) -> list[Values]:
        """The effects, with each length given to the wound or else to what it was said of."""
        kinds = {effect["kind"] for effect in self.effects}
        has_a_length = "heals" in kinds or self._lengths
        is_lost = "lasting" in kinds or bool(
            has_a_length and any(map(may_be_lost, self._sentences))
        )
        effects = [one for one in self.effects if self._may_heal(one, is_lost=is_lost)]
        if len(self._lengths) == 1 and not kinds & {"heals", "countdown", "bleeding"}:
            heals = self._lengths[0][0]
            if self._may_heal(heals, is_lost=is_lost):
                return effects + [heals]
        for length, penalties in self._lengths:
            for penalty in penalties:
                penalty.update({"after": length["after"], "unit": length["unit"]})
        return effects

    def _may_heal(self, effect: Values, *, is_lost: bool) -> bool:
        """Only words of healing mend a lost leg, or a broken one in minutes."""
        if effect["kind"] != "heals" or [it for it in _HEALING if it in effect["words"].lower()]:
            return True
        is_injured = any(INJURIES & sentence.has for sentence in self._sentences)
        return not (is_lost or (is_injured and effect["unit"] in _BRIEF))


def _is_untreated(has: set[str]) -> bool:
    return bool(has & {"not", "aren't", "isn't"}) and "if" in has and bool(has & {"in", "within"})


def _opens_a_case(sentence: Sentence) -> bool:
    """Whether it has a label like `Head:` or `1-2:`, and so is one of several outcomes."""
    labels = [sentence.words[at] for at, word in enumerate(sentence.raw) if word[-1] == ":"]
    return any(label in _CASES or label[-1:].isdigit() for label in labels)


def _worse_form(sentence: Sentence) -> Sentence | None:
    """What follows `If this happens twice,`."""
    at = sentence.find(_REPEATS)
    opens = sentence.words[0] in ("if", "when", "should") or sentence.word(at + 1) == "time"
    end = at + 1
    while end < len(sentence.raw) and sentence.raw[end - 1][-1] not in ",:":
        end += 1
    said = sentence.part(0, end).has
    is_this_row = _THIS_ROW & said and "hit" not in said
    return sentence.part(end) if opens and is_this_row and end < len(sentence.raw) else None


def sort_of(effect: Values) -> str:
    """What an effect is, apart from how much and how long."""
    return str([effect.get(key) for key in ("kind", "name", "to", "score", "table")]).lower()


def _distinct(effects: list[Values]) -> list[Values]:
    """One effect of each sort. `Stunned. Stunned for 2 rounds` keeps the one with a length."""
    kept: list[Values] = []
    places: dict[str, int] = {}
    for effect in effects:
        if effect["kind"] == "save":
            effect["fail"], effect["pass"] = _distinct(effect["fail"]), _distinct(effect["pass"])
            if not effect["fail"] + effect["pass"]:
                continue
        sort = sort_of(effect)
        if sort not in places:
            places[sort] = len(kept)
            kept.append(effect)
        elif len(effect) > len(kept[places[sort]]):
            kept[places[sort]] = effect
    return kept[:MOST_EFFECTS]
