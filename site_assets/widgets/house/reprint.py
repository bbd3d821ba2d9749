"""Prints a built page's numbers, tables and odds again, under whichever rules are in play."""

from site_assets.widgets.odds.views import assumptions_view
from site_assets.widgets.page.background import Background
from site_assets.widgets.page.page import Page
from site_assets.widgets.printed.changes import marked
from site_assets.widgets.printed.figures import drawing
from site_assets.widgets.printed.mentions import known_text, quoting
from site_assets.widgets.printed.tables import table_contents
from site_assets.widgets.ui.forms import fold
from site_assets.widgets.ui.html import Html, html, notice
from woundlib.core.compat import Any, Callable, Generator, Iterator
from woundlib.core.errors import WoundError
from woundlib.core.ruleset import RuleSet
from woundlib.core.slices import finished
from woundlib.odds.comparison import Comparison

_WORKING = Html('<p class="wb-hint">Working this out for your house rules…</p>')


def reprint_meaning(page: Page, key: str) -> None:
    """Give the open glossary entry the numbers of the rules with that key, or else of the page."""
    shown = [page.playing(it.words[1]) for it in page.widgets if it.words[0] == "roller"]
    rule_sets = [page.rule_set(key)] if key else shown[:1] + page.house_rules()
    for id_, source, built in page.host.printed(".wb-meaning ", "data-number"):
        for rules in rule_sets:
            if source.split(" ")[0] == rules.base:
                page.host.paint([(id_, finished(marked_number(rules, source, built)).whole())])


def marked_number(rules: RuleSet, source: str, built: str) -> Generator[None, None, Html]:
    """Work out what an element with `data-number="SOURCE"` holds, in place of the text `built`."""
    _, name, form, before, after = (source.split(" ") + [""] * 3)[:5]
    try:
        text = yield from quoting(rules, name, form)
    except WoundError:
        text = "unknown"
    return marked(before + text + after, built)


class Reprint:
    """Reprints the page a slice at a time. `has_tables` is true once the tables are done."""

    def __init__(self, page: Page, tables_done: Callable[[], None]) -> None:
        self._page = page
        self._tables_done = tables_done
        self._numbers = page.host.printed("", "data-number")
        self._tables = page.host.printed("", "data-table")
        self._odds = page.host.printed("", "data-odds")
        # What each element holds, if that is not what it was built with.
        self._showing: dict[str, str] = {}
        self._background = Background(page)
        self.has_tables = True

    def begin(self) -> None:
        """Print the named numbers now, blank what takes working out, and schedule that work."""
        chances = []
        for place in self._numbers:
            id_, source, built = place
            rules = self._page.played.get(source.split(" ")[0])
            if rules and not known_text(rules, source.split(" ")[1]):
                chances.append((rules, place))
                self._paint(id_, built, Html("…"))
            else:
                self._paint(
                    id_, built, finished(marked_number(rules, source, built)) if rules else None
                )
        for id_, source, built in self._odds:
            self._paint(id_, built, _WORKING if self._rules_of(source) else None)
        self.has_tables = not self._tables
        self._background.run(self._work(chances))

    def _work(self, chances: list[Any]) -> Iterator[None]:
        page = self._page
        for id_, source, built in self._tables:
            base, key = source.split(" ")
            rules = page.played.get(base)
            view = (yield from table_contents(rules, rules.table(key))) if rules else None
            self._paint(id_, built, view)
            page.host.mark_rows(page.host.marked)
            yield
        self.has_tables = True
        self._tables_done()
        for rules, (id_, source, built) in chances:
            self._paint(id_, built, (yield from marked_number(rules, source, built)))
            yield
        for id_, source, built in self._odds:
            if self._rules_of(source):
                self._paint(id_, built, (yield from self._figure(id_, source, built)))
                yield

    def _rules_of(self, source: str) -> list[RuleSet]:
        """The house rules that bear on a figure. The assumptions name no one rule set."""
        named = source.split(" ")[1:2]
        return [it for it in self._page.house_rules() if not named or it.base in named]

    def _figure(self, id_: str, source: str, built: str) -> Generator[None, None, Html]:
        rule_sets = self._rules_of(source)
        if source == "assumptions":
            return html("{}{}", Html(built), assumptions_view(Comparison(rule_sets)))
        try:
            view = yield from drawing(id_, rule_sets[0], source.split(" "))
        except WoundError as error:
            view = html("{}", notice(error.for_players()))
        heading = html('<p class="wb-hint">Under <ins><bdi>{}</bdi></ins></p>', rule_sets[0].name)
        return html("{}{}{}", heading, view, fold("As written", Html(built)))

    def _paint(self, id_: str, built: str, view: Html | None) -> None:
        markup = view.whole() if view else built
        if markup != self._showing.get(id_, built):
            self._showing[id_] = markup
            self._page.host.paint([(id_, markup)])
