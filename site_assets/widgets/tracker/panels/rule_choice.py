"""The choice of rules for somebody new: built in, plain HP, a game or a kept document."""

from site_assets.widgets.library.labels import KEPT, Label, distinct_names
from site_assets.widgets.tracker.tracker import Tracker
from site_assets.widgets.ui import forms
from site_assets.widgets.ui.html import Html, html
from woundlib.core.compat import Callable
from woundlib.core.errors import RefusedError
from woundlib.core.fields import Field, Option
from woundlib.core.registry import GAME_NAMES
from woundlib.core.ruleset import RuleSet
from woundlib.plain_hp import PLAIN
from woundlib.rules import rule_set, rule_sets

_NOT_FETCHED = "Those rules could not be fetched. Check the signal, and choose them again."


class RuleChoice:
    """A `field` named `rules`, and the `rules` that it stands at. `changed` hears of new ones.

    It starts on the last character's rules, and in an empty party on a document that is in use,
    or else on the first that comes with the site.
    """

    def __init__(self, tracker: Tracker, changed: Callable[[], None]) -> None:
        self._tracker, self._changed = tracker, changed
        self._book = book = tracker.storage.book
        members = [m for m in tracker.storage.party.members if not (m.foe or m.unplayable)]
        in_party = [member.character.rules for member in members]
        built_in = rule_sets() + [PLAIN]
        self._opened = {rules.key: rules for rules in built_in + in_party}
        kept = book.keys()
        in_use = [key for key in kept if book.in_use(key.partition("-")[0]) == key]
        in_use += book.published()
        keys: list[str] = []
        played = [rules.key for rules in in_party if rules.document]
        ours = [rules.key for rules in built_in[:-1]] + tracker.page.host.games + [PLAIN.key]
        for key in played + in_use + ours + kept:
            keys += [] if key in keys else [key]
        self.field = Option("Rules", keys, labels=self._labels(keys)).but(name="rules")
        self.rules = in_party[-1] if in_party else built_in[0]
        self._wanted = self.rules.key
        if not in_party:
            self.choose((in_use + ours)[0], lambda: None)

    def _labels(self, keys: list[str]) -> dict[str, str]:
        """A name for each, which no other has."""
        return distinct_names([self._label(key) for key in keys])

    def _label(self, key: str) -> Label:
        if key in GAME_NAMES:
            return Label(key, GAME_NAMES[key], {}, KEPT)
        return self._book.label(key) if self._book.has(key) else Label.of(self._opened[key])

    def others(self) -> list[RuleSet]:
        """The rule sets that are at hand, which a line may name."""
        return [self._opened[key] for key in self.field.options if key in self._opened]

    def choose(self, key: str, then: Callable[[], None]) -> None:
        """Turn to other rules, at once or when the code for documents has been fetched."""
        tracker = self._tracker
        if self.field.read(key) in self._opened:
            self._turn_to(key, then)
            return
        self._wanted = key
        self._changed()

        def fetched(worked: bool) -> None:
            if not worked:
                self._turn_to(self.rules.key, lambda: None)
                raise RefusedError(_NOT_FETCHED)
            self._opened[key] = rule_set(key) if key in GAME_NAMES else self._book.open(key)
            if self._wanted == key:
                self._turn_to(key, then)

        tracker.page.host.load(
            ["own"], lambda worked: tracker.page.run(tracker, lambda: fetched(worked))
        )

    def _turn_to(self, key: str, then: Callable[[], None]) -> None:
        if self.is_fetching() or key != self.rules.key:
            self.rules, self._wanted = self._opened[key], key
            self._changed()
        then()

    def is_fetching(self) -> bool:
        """Whether the rules that were chosen have yet to arrive."""
        return self._wanted != self.rules.key

    def waiting_view(self, id_: str, field: Field) -> Html:
        """Stands in for a form until then, since whatever was being typed in it would be lost."""
        waiting = field.but(hint="Fetching these rules…")
        choice = forms.controls(id_, [waiting], {"rules": self._wanted})
        return html('<form data-change="chosen">{}</form>', choice)
