"""The device's one library: its rule documents, which are in use, its drafts and encounters.

Each fact has its own key in the store and nothing is cached, so two tabs cannot undo each other.

rules.KEY             A rule document
rules_label.KEY       Its `name`, `lineage`, `earlier` keys and `origin`. Release 1.1 wrote a list
                      of the name and the earlier keys, which is read as a lineage.
rules_in_use.BASE     The key of the document in use for `own`, or for a built-in rule set
rules_set_aside.BASE  The key of house rules that are switched off
"""

from site_assets.widgets.library.carried_rolls import carried_rolls
from site_assets.widgets.library.encounters import Encounters
from site_assets.widgets.library.kept_drafts import KeptDrafts
from site_assets.widgets.library.labels import KEPT, MADE, PLAYED, PUBLISHED, Label, distinct_names
from site_assets.widgets.page.device import Device
from site_assets.widgets.roller.recent import as_dict
from site_assets.widgets.stubs.house_rules import IN_USE, SET_ASIDE
from woundlib.core.compat import Any, Sequence, Values, json_text
from woundlib.core.errors import InputError, RefusedError
from woundlib.core.ruleset import RuleSet
from woundlib.rules import rule_set

_DOCUMENT, _LABEL, _PAGE = "rules.", "rules_label.", "page."
_ID_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"
_FIRST_WITH_LINEAGE = 2
NO_ROOM = "These rules could not be kept: this browser's storage is full or blocked."
_GONE = "Those rules are no longer on this device, or are damaged."


def _with_lineage(document: Values, lineage: Values) -> Values:
    if not lineage or document.get("lineage") == lineage:
        return document
    return document | {"version": _FIRST_WITH_LINEAGE, "lineage": lineage}


class Rulebook:
    """The rule documents on this device, and which are in use.

    A document's `base` is the key of the built-in rule set that it changes, or `own` for a group's
    own tables. Those that the site's host has published count as kept, and cannot be removed. Only
    opening a document needs the `own` bundle.
    """

    def __init__(self, device: Device) -> None:
        self._device = device
        self._store = device.store
        self.drafts = KeptDrafts(self._store, self._read)
        self.encounters = Encounters(self._store, self._read)

    # What it holds

    def has(self, key: str) -> bool:
        """Whether a document is kept."""
        return self.is_published(key) or bool(self._store.get(_LABEL + key))

    def is_published(self, key: str) -> bool:
        """Whether a document comes with the site."""
        return key in self._device.published

    def published(self) -> list[str]:
        """The keys of the documents that come with the site, in their host's order."""
        labels = self._device.published
        return sorted(labels, key=lambda key: labels[key][2])

    def label(self, key: str) -> Label:
        """A kept document's label."""
        given = self._device.published.get(key)
        if given:
            return Label(key, given[0], given[3], PUBLISHED)
        return Label.restore(key, self._read(_LABEL + key))

    def _every_label(self, base: str = "") -> list[Label]:
        keys = [key[len(_LABEL) :] for key in self._store.keys() if key.startswith(_LABEL)]  # noqa: SIM118
        keys += list(self._device.published)
        labels = [self.label(key) for key in set(keys) if key.startswith(base and base + "-")]
        return sorted(labels, key=lambda it: (it.name.lower(), -it.number, it.key))

    def labels(self, base: str = "") -> list[Label]:
        """The labels of one base, or of all, by name. A party's older version is left out."""
        labels = self._every_label(base)
        return [label for label in labels if not self._is_outgrown(label, labels)]

    def _is_outgrown(self, label: Label, labels: list[Label]) -> bool:
        is_spare = label.origin == PLAYED and label.key != self.in_use(label.base)
        return is_spare and any(other.follows(label) for other in labels)

    def keys(self, base: str = "") -> list[str]:
        """The keys of the listed documents."""
        return [label.key for label in self.labels(base)]

    def names(self, base: str = "") -> list[tuple[str, str]]:
        """Each listed document's key, and a name that no other has."""
        labels = self.labels(base)
        names = distinct_names(labels)
        return [(label.key, names[label.key]) for label in labels]

    def name(self, key: str) -> str:
        """The name that a document is listed under."""
        return dict(self.names(key.rpartition("-")[0])).get(key) or self.label(key).name

    def document(self, key: str) -> Values:
        """A kept document, unchecked."""
        if self.is_published(key):
            return as_dict(self._device.published_document(key))
        document, lineage = self._read(_DOCUMENT + key), self.label(key).lineage
        if not isinstance(document, dict):
            raise InputError(_GONE)
        return _with_lineage(document, lineage)

    def open(self, key: str) -> RuleSet:
        """The rule set that plays a kept document."""
        return rule_set(self.document(key))

    # What is in use

    def in_use(self, base: str) -> str:
        """The key of the document in use for a base, or ""."""
        key = self._store.get(IN_USE + base)
        return key if key and self.has(key) else ""

    def set_aside(self, base: str) -> str:
        """The key of the house rules that were on before the rules as written, or ""."""
        key = self._read(SET_ASIDE + base)
        return key if isinstance(key, str) and self.has(key) else ""

    def use(self, base: str, key: str) -> None:
        """Put a kept document in use, or with "" set aside the one that is."""
        aside = "" if key else self.in_use(base) or self.set_aside(base)
        self._write([(IN_USE + base, key), (SET_ASIDE + base, aside and json_text(aside))])

    # Changing it

    def next_version(self, document: Values, before: Label | None) -> RuleSet:
        """The rules for a document that was written here, perhaps by editing one `before` it."""
        rules = rule_set(document)
        if before is None and self.has(rules.key):
            before = self.label(rules.key)
        if before and before.key == rules.key:
            lineage = before.lineage
        elif before and before.id:
            numbers = [it.number for it in self._every_label(rules.base) if it.id == before.id]
            number = max(numbers + [before.number]) + 1
            lineage = before.lineage | {"number": number, "date": self._device.today()}
        else:
            id_ = "".join([_ID_LETTERS[self._device.dice(len(_ID_LETTERS)) - 1] for _ in range(8)])
            lineage = {"id": id_, "number": 1, "date": self._device.today()}
            lineage |= {"number": 2, "replaces": [before.key]} if before else {}
        rules.document = _with_lineage(as_dict(rules.document), lineage)
        return rules

    def keep_own(self, rules: RuleSet, replacing: str = "") -> None:
        """Keep what `next_version` made, perhaps in place of the document that was edited."""
        earlier = [replacing] + self.label(replacing).earlier if replacing else []
        label = Label.of(rules, MADE, [key for key in earlier if key != rules.key])
        self._put(rules, label, [replacing] if replacing not in ("", rules.key) else [])

    def keep(self, rules: RuleSet, label: Label | None = None) -> None:
        """Keep rules from elsewhere, in place of their older versions.

        An older version that was written here stays too, unless these rules grew from it.
        """
        label = label or Label.of(rules, KEPT)
        if self.has(rules.key):
            mine = self.label(rules.key)
            label.origin = MADE if mine.origin == MADE else label.origin
            label.earlier = label.earlier or mine.earlier
            if mine.id and not (mine.id == label.id and label.number > mine.number):
                label = Label(rules.key, rules.name, mine.lineage, label.origin, label.earlier)
        older = [it for it in self._every_label(rules.base) if label.follows(it)]
        self._put(
            rules, label, [it.key for it in older if it.origin != MADE or label.grew_from(it)]
        )

    def hold_played(self, played: Sequence[RuleSet]) -> None:
        """Keep every document that a party plays, and drop older versions that none plays."""
        labels, keys = self._every_label(), [rules.key for rules in played]
        for label in labels:
            if label.key not in keys and self._is_outgrown(label, labels):
                self.remove(label.key)
        for rules in played:
            if not self.has(rules.key):
                self._put(rules, Label.of(rules, PLAYED), [])

    def _put(self, rules: RuleSet, label: Label, replaced: list[str]) -> None:
        key, base = rules.key, rules.base
        # The label goes after the document, since it is what lists it.
        texts = [
            (_DOCUMENT + key, json_text(rules.document)),
            (_LABEL + key, json_text(label.dump())),
        ]
        texts += [(IN_USE + base, key)] if self.in_use(base) in replaced else []
        texts += [(SET_ASIDE + base, json_text(key))] if self.set_aside(base) in replaced else []
        self._write(texts)
        for old in replaced:
            rolls = as_dict(self._read(_PAGE + old))
            self.remove(old)
            self._carry_rolls(rolls, key)

    def _carry_rolls(self, old: Values, key: str) -> None:
        try:
            if old:
                new = carried_rolls(old, as_dict(self._read(_PAGE + key)))
                self._store[_PAGE + key] = json_text(new)
        except OSError:
            pass  # The rules are kept, which matters more than their list of rolls.

    def remove(self, key: str) -> list[tuple[str, str]]:
        """Delete a document and its page's rolls, and return what `put_back` needs to undo that."""
        removed = [(part + key, self._store.get(part + key)) for part in (_DOCUMENT, _LABEL, _PAGE)]
        for name, _ in removed:
            self._store.pop(name, None)
        return [(name, text) for name, text in removed if text]

    def put_back(self, removed: list[tuple[str, str]]) -> None:
        """Undo a `remove`."""
        self._write(removed)

    def _write(self, texts: list[tuple[str, str]]) -> None:
        """Store texts, "" being none. A refusal leaves no new key behind."""
        new = [name for name, _ in texts if not self._store.get(name)]
        try:
            for name, text in texts:
                if text:
                    self._store[name] = text
                else:
                    self._store.pop(name, None)
        except OSError:
            for name in new:
                self._store.pop(name, None)
            raise RefusedError(NO_ROOM) from None

    def _read(self, key: str) -> Any:
        try:
            return self._device.parse_json(self._store.get(key) or "null")
        except ValueError:
            return None
