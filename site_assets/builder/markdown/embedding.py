"""Puts a widget into a built page, so that it is there before Python is."""

from dataclasses import dataclass, field
from typing import Any

from site_assets.builder.edition import Edition
from site_assets.builder.markdown.landmarks import Entry
from site_assets.widgets.kinds import add_widget, widget_id
from site_assets.widgets.page.host import Host
from site_assets.widgets.page.page import Page
from site_assets.widgets.ui.html import Html, html
from woundlib.core.dice import FairDice

_WHILE_LOADING = Html(
    '<p class="wb-loading" aria-live="polite">Getting the dice out…</p>'
    '<div class="wb-notice wb-error wb-failed">'
    '<p class="wb-too-old">This browser is too old to roll: update it, or use another.</p>'
    '<p><span class="wb-retry">The dice could not be loaded. </span>'
    "The rules on this page still read as usual.</p>"
    '<div class="wb-buttons wb-retry">'
    '<button type="button" class="wb-button" data-retry>Try again</button></div></div>'
    '<noscript><p class="wb-hint">This needs JavaScript. The rules read without it.</p></noscript>'
)
_WHILE_HOUSE_LOADS = (
    '<p class="wb-due"><span>Your house rules are loading…</span>'
    "<span>Your house rules could not be loaded, so this page is as written.</span></p>"
)


@dataclass(frozen=True)
class Block:
    """Finished HTML, and the bundles of Python that it needs before it can answer a tap."""

    html: str
    bundles: tuple[str, ...] = ()
    # What search lists in place of the HTML's own text.
    entries: tuple[Entry, ...] = ()
    # The keys of the rule sets whose house rules change it.
    shows: tuple[str, ...] = ()

    def is_searched(self) -> bool:
        """Whether search reads the HTML as it does the prose around it."""
        return not self.entries and "data-search-exclude" not in self.html.partition(">")[0]


@dataclass(frozen=True)
class Place:
    """Where a block is: in which edition, and by what URL its page reaches the top of the site."""

    root: str
    edition: Edition = field(default_factory=Edition)


class _FirstVisit(Host):
    """A browser that remembers nothing, which is the one that a built page is drawn for."""

    def __init__(self, place: Place) -> None:
        self.root = place.root
        self.rules = [rules.key for rules in place.edition.built_in()]
        self.games = [rules.key for rules in place.edition.games()]
        self.published = place.edition.labels()
        self._edition = place.edition
        self.store = {}
        self.tab_store = {}
        self.dice = FairDice()
        self.can_share = False

    def published_document(self, key: str) -> Any:
        return self._edition.rule_set(key).document


def banner_markup(keys: list[str], place: Place) -> str:
    """The room for the house rules' banner, on a page that shows these rule sets."""
    empty = widget_markup(["banner", *keys], place, notices=False)
    return empty.removesuffix("</div>") + _WHILE_HOUSE_LOADS + "</div>"


def widget_markup(words: list[str], place: Place, *, notices: bool = True) -> str:
    """A widget as a first visit sees it, with `notices` for while Python loads or if it fails."""
    widget = add_widget(Page(_FirstVisit(place)), words)
    return html(
        '<div class="wb wb-{}" data-widget="{}" data-search-exclude id="{}">{}{}</div>',
        words[0],
        " ".join(words),
        widget_id(words),
        widget.view(),
        notices and _WHILE_LOADING,
    ).whole()
