"""Brings a page to life, doing no more before the first tap than that tap needs."""

from site_assets.widgets.kinds import add_widget
from site_assets.widgets.page.host import Host
from site_assets.widgets.page.page import Page
from site_assets.widgets.stubs.house_rules import HouseStub
from site_assets.widgets.stubs.party_members import offer_members
from woundlib.core.compat import Any, Sequence


def open_page(host: Host, widgets: Sequence[str]) -> None:
    """Start the widgets, each given by the words in its `data-widget` attribute."""
    page = Page(host)
    page.make_house = lambda: _make_house(page)
    page.meaning_opened = lambda key: _reprint_meaning(page, key)
    for words in widgets:
        add_widget(page, words.split())
    banner = page.widgets[0] if page.widgets else None
    if isinstance(banner, HouseStub) and banner.is_wanted():
        banner.load(lambda: _start(page), lambda: _start(page))
    else:
        _start(page)


def _start(page: Page) -> None:
    host = page.host
    keys = host.rules + host.games + list(host.published)
    keys += [rules.key for rules in page.house_rules()]
    profiles = [page.shared[key] for key in set(keys) if key in page.shared]

    def begin() -> None:
        taps = host.listen(page)
        for widget in page.widgets:
            widget.start()
        if page.house:
            page.house.start()
        page.follow_address()
        for tap in taps:
            page.handle(tap)
        host.ready()
        page.later(lambda: host.load(["odds"], lambda loaded: _attach_odds(page, loaded)))

    if [profile for profile in profiles if profile.member_id]:
        # A tap would be for a party member, so it cannot be answered without the party.
        offer_members(page, profiles, begin)
    else:
        page.before_start(begin)
        if profiles:
            page.later(lambda: offer_members(page, profiles, page.draw))


def _make_house(page: Page) -> Any:
    from site_assets.widgets.house.house import House

    return House(page)


def _reprint_meaning(page: Page, key: str) -> None:
    def reprint(loaded: bool) -> None:
        if loaded:
            from site_assets.widgets.house.reprint import reprint_meaning

            reprint_meaning(page, key)

    if any(rules.document for rules in page.rule_sets.values()):
        page.host.load(["house"], reprint)


def _attach_odds(page: Page, loaded: bool) -> None:
    if loaded:
        from site_assets.widgets.odds import attach

        attach(page)
