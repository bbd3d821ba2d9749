"""The rule sets that a party's keys stand for, its own documents among them."""

from woundlib.core import registry
from woundlib.core.character import Character
from woundlib.core.compat import Any, Callable, Iterable, Sequence, Values, json_text
from woundlib.core.errors import InputError, WoundError
from woundlib.core.faults import Faults, typed
from woundlib.core.fields import Text
from woundlib.core.ruleset import RuleSet
from woundlib.core.text import quoted
from woundlib.party.state.checks import savable, texts
from woundlib.party.state.unplayable import AbsentRules
from woundlib.rules import portable, rule_set

# The optional parts of a saved party that `Catalogue.dump` writes.
PARTS = ("documents", "changed")
_KEY = Text("Rules", longest=120).but(name="rules")
# These rule sets read every character that they ever saved, so one in a file that fails is damaged.
_STABLE = ("tolerance", "discrete", "grot", "plain")
# This leaves a backup of 5 MB room for the largest party that plays them.
_MOST_BYTES = 3_000_000
_TOO_MUCH = "A party's rules may come to 3 MB in all, so that it can be backed up. These pass that."
_KEPT = " The character is kept as it is."


class Catalogue:
    """A document is opened only when its key is asked for, and is written out only if needed."""

    def __init__(self) -> None:
        self._documents: Values = {}
        self._opened: dict[str, RuleSet] = {}
        self._texts: dict[str, str] = {}
        # The keys of stable rule sets that have failed to read a save, so must have been altered.
        self._changed: set[str] = set()
        self.is_reading_a_save = False

    @classmethod
    def restore(cls, faults: Faults, *, is_save: bool = False) -> "Catalogue":
        """The catalogue that `dump` wrote into a saved party."""
        catalogue = cls()
        for key, document in faults.part("documents", {}).items():
            faults.attempt("documents", savable, key)
            try:
                catalogue._documents[key] = _savable_object(document)
            except InputError as error:
                # The document cannot be saved again. Refuse a save, which would then lose it.
                catalogue._documents[key] = {}
                if is_save:
                    faults.add("documents", *error.faults)
        catalogue._changed = set(faults.attempt("changed", texts, faults.part("changed", [])) or ())
        return catalogue

    def note(self, rules: RuleSet) -> None:
        """Know a member's rule set by its key from now on."""
        is_absent = isinstance(rules, AbsentRules)
        # A damaged document from elsewhere must not replace the one that is here.
        if rules.document is not None and not (is_absent and rules.key in self._documents):
            self._documents[rules.key] = rules.document
        if is_absent:
            self._changed.add(rules.key)
        elif rules.document is not None:
            self._opened[rules.key] = rules

    def learn(self, other: "Catalogue") -> None:
        """Know the documents of another catalogue too."""
        whole = {key: document for key, document in self._documents.items() if document}
        self._documents = self._documents | other._documents | whole

    def has_others_than(self, keys: set[str]) -> bool:
        """Whether it has a document that is not one of these."""
        return any(key not in keys for key in self._documents)

    def must_fit(self, before: Sequence[RuleSet], after: Sequence[RuleSet]) -> None:
        """Refuse rules that would make a party too large for a backup to hold."""
        had = [rules.key for rules in before]
        documents = {rules.key: rules.document for rules in after if rules.document}
        if any(key not in had for key in documents):
            texts = [self._texts.get(key) or json_text(it) for key, it in documents.items()]
            if sum([len(text.encode()) for text in texts]) > _MOST_BYTES:
                raise InputError(_TOO_MUCH)

    def playable(self, given: Any) -> RuleSet:
        """The rule set for a program's argument: a key, a document or a `RuleSet`."""
        known = isinstance(given, str) and given in self._documents
        rules = self.find(given) if known else portable(rule_set(given))
        if isinstance(rules, AbsentRules):
            raise InputError(rules.why)
        return rules

    def find(self, key: Any) -> RuleSet:
        """The rule set for a saved key, or a stand-in that says why there is none."""
        if not (isinstance(key, str) and key in self._opened):
            key = _KEY.read(key)
            rules = self._open(key)
            if isinstance(rules, AbsentRules):
                return rules
            self._opened[key] = rules
        return self._opened[key]

    def _open(self, key: str) -> RuleSet:
        document = self._documents.get(key)
        if document is None and not registry.knows(key):
            return AbsentRules(key, f"This copy of Woundbook lacks the rules {quoted(key)}.{_KEPT}")
        if document == {}:
            return AbsentRules(key, "Its rules arrived damaged." + _KEPT, document)
        try:
            return rule_set(key if document is None else document)
        except WoundError as error:
            why = f"Its rules cannot be opened here. {error.for_players()}"
        except ImportError:
            why = "Its rules have not been fetched yet."
        return AbsentRules(key, why + _KEPT, document)

    def character(self, key: Any, saved: Any, switches_of: Callable[[str], Any]) -> Character:
        """A saved character, who is kept as they are if their rules cannot read them."""
        rules = self.find(key)
        switches, who = switches_of(rules.key), None
        if not isinstance(rules, AbsentRules):
            try:
                who = rules.restore(saved, switches)
            except InputError as error:
                self._excuse(rules.key, error)
                fault = InputError(error.faults[0]).for_players()
                why = f"{rules.name} has changed since this was saved. {fault}{_KEPT}"
                rules = AbsentRules(rules.key, why, rules.document)
        kept: Character = who or rules.restore(
            _savable_object(saved), _savable_object(switches or {})
        )
        self.note(rules)
        return kept

    def settings(self, saved: Any, read: Callable[[RuleSet, Any], Values]) -> Values:
        """What `read` makes of saved values by rule set. Those that it cannot know are kept."""
        settings = {}
        for key, given in typed(saved, dict).items():
            rules, values = self.find(key), None
            if not isinstance(rules, AbsentRules):
                try:
                    values = read(rules, given)
                except InputError as error:
                    self._excuse(rules.key, error)
            settings[rules.key] = _savable_object(given) if values is None else values
        return settings

    def _excuse(self, key: str, error: InputError) -> None:
        if key in _STABLE and not (self.is_reading_a_save or key in self._changed):
            raise error
        self._changed.add(key)

    def dump(self, keys: Iterable[str]) -> Values:
        """What another device needs in order to know these keys."""
        documents = {key: self._documents[key] for key in keys if key in self._documents}
        changed = sorted([key for key in self._changed if key in _STABLE])
        return {name: part for name, part in zip(PARTS, (documents, changed)) if part}

    def json_parts(self, keys: Iterable[str]) -> list[tuple[str, str]]:
        """`dump` as names and JSON texts. A document's text is made once."""
        saved = self.dump(keys)
        parts = [("changed", json_text(saved["changed"]))] if "changed" in saved else []
        pairs = []
        for key, document in sorted(saved.get("documents", {}).items()):
            self._texts[key] = self._texts.get(key) or json_text(document)
            pairs.append(json_text(key) + ":" + self._texts[key])
        return parts + ([("documents", "{" + ",".join(pairs) + "}")] if pairs else [])


def _savable_object(saved: Any) -> Values:
    checked: Values = savable(typed(saved, dict))
    return checked
