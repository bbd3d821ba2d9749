"""Which of the library's house rules a page is under."""

from site_assets.widgets.house.document_edits import changes_nothing
from site_assets.widgets.library.labels import Label
from site_assets.widgets.library.rulebook import Rulebook
from site_assets.widgets.page.page import Page
from woundlib.core.compat import Callable, Values
from woundlib.core.errors import WoundError
from woundlib.core.ruleset import RuleSet
from woundlib.rules import rule_set


class RulesOn:
    """Switches house rules on and off, and keeps, revises and deletes them.

    `changed` is called after each of those. `faults` says why any rules could not be opened.
    """

    def __init__(self, page: Page, changed: Callable[[], None]) -> None:
        self._page = page
        self.book = Rulebook(page.host)
        self.changed = changed
        self.faults: dict[str, str] = {}
        # By base, rules that a link has asked for, which are on for this visit alone.
        self._visited: dict[str, str] = {}
        # By base, rules with every change undone. The next change keeps their version history.
        self._emptied: dict[str, Label] = {}

    def _key(self, base: str) -> str:
        visited = self._visited.get(base, "")
        return visited if visited and self.book.has(visited) else self.book.in_use(base)

    def in_use(self, base: str) -> RuleSet:
        """The house rules that are on, or else the rules as written."""
        key = self._key(base)
        self.faults.pop(base, None)
        try:
            if key:
                return self._page.rule_sets.get(key) or self.book.open(key)
        except WoundError as error:
            self.faults[base] = error.for_players()
        return rule_set(base)

    def use(self, base: str, key: str) -> None:
        """Put kept house rules on, or with "" set them aside."""
        self.book.use(base, key)
        self._visited.pop(base, None)
        self.changed()

    def visit(self, base: str, key: str) -> None:
        """Show kept house rules. They stay on only if the reader had made no choice."""
        if self.book.in_use(base) or self.book.set_aside(base):
            self._visited[base] = key
            self.changed()
        else:
            self.use(base, key)

    def keep(self, rules: RuleSet) -> None:
        """Keep house rules that were sent, and put them on."""
        self.book.keep(rules)
        self._put_on(rules)

    def _put_on(self, rules: RuleSet) -> None:
        self._page.rule_sets[rules.key] = rules
        self.use(rules.base, rules.key)

    def revise(self, base: str, document: Values) -> None:
        """Make a checked document the house rules that are on. Any set aside are left alone."""
        current = self._key(base)
        before = self.book.label(current) if current else self._emptied.get(base)
        if changes_nothing(document):
            if before:
                self._emptied[base] = before
            self.delete(base, current)
            return
        if not (current or "name" in document):
            document = self._named_apart(base, document)
        rules = self.book.next_version(document, before)
        self.book.keep_own(rules, current)
        self._emptied.pop(base, None)
        self._put_on(rules)

    def _named_apart(self, base: str, document: Values) -> Values:
        kept = len(self.book.keys(base))
        name = f"{rule_set(base).name} (house rules {kept + 1})"
        return document | {"name": name} if kept else document

    def delete(self, base: str, key: str) -> list[tuple[str, str]]:
        """Delete house rules, and return what `Rulebook.put_back` needs."""
        removed = self.book.remove(key) if key else []
        self.use(base, self.book.in_use(base))
        return removed
