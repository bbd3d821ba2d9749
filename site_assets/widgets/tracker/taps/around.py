"""The taps around the list: the party's name, the tools under it, and warnings about storage.

A panel that a fight does not need is imported when it is opened, so that the page opens sooner.
"""

from site_assets.widgets.page.host import Tap
from site_assets.widgets.tracker.exchange.rules_panel import (
    edited_rules_view,
    follow_rules_address,
    open_rules_panel,
)
from site_assets.widgets.tracker.exchange.share_panel import SharePanel
from site_assets.widgets.tracker.panels.add import AddPanel
from site_assets.widgets.tracker.panels.party import PartyPanel
from site_assets.widgets.tracker.places import BAR, PARTY_PANE
from site_assets.widgets.tracker.saving.storage import file_name
from site_assets.widgets.tracker.tracker import Tracker
from site_assets.widgets.tracker.views import frame, my_character
from site_assets.widgets.ui.html import Html


def start(tracker: Tracker) -> None:
    """Open the card, and the party, that this tab or its address names."""
    mine = my_character.find(tracker)
    tracker.opened = tracker.page.host.tab_store.get("open_card") or mine
    if mine and tracker.opened == mine:
        tracker.page.reveal = f"m-{mine}"
    follow_rules_address(tracker)
    if tracker.storage.shelf.parties:
        tracker.storage.keep_for_tab()


def open_link(tracker: Tracker, text: str) -> bool:
    """Any link that no other part knows is previewed, or refused."""
    from site_assets.widgets.tracker.exchange.import_panels import preview_link

    preview_link(tracker, text)
    return True


def notices(tracker: Tracker) -> list[Html | None]:
    """Saves that could not be opened, and later versions of the party's rules."""
    return frame.unreadable_view(tracker.storage.shelf) + edited_rules_view(tracker)


def on_put_away(tracker: Tracker, _tap: Tap) -> None:
    tracker.summary = None
    tracker.look_at(PARTY_PANE)


def on_dice(tracker: Tracker, tap: Tap) -> None:
    tracker.page.set_real_dice(real=tap.form["real"])


def on_parties(tracker: Tracker, _tap: Tap) -> None:
    tracker.show(PartyPanel(tracker))


def on_new_member(tracker: Tracker, _tap: Tap) -> None:
    tracker.show(AddPanel(tracker))


def on_recap(tracker: Tracker, _tap: Tap) -> None:
    from site_assets.widgets.tracker.panels.story import RecapPanel

    tracker.show(RecapPanel(tracker))


def on_log(tracker: Tracker, _tap: Tap) -> None:
    from site_assets.widgets.tracker.panels.log import LogPanel

    tracker.show(LogPanel(tracker))


def on_share_party(tracker: Tracker, _tap: Tap) -> None:
    tracker.show(SharePanel(tracker))


def on_rules(tracker: Tracker, tap: Tap) -> None:
    open_rules_panel(tracker, tap.value)


def on_keep_old_rules(tracker: Tracker, tap: Tap) -> None:
    tracker.page.remember("rules_declined", tap.value)
    tracker.look_at(PARTY_PANE)


def on_backups(tracker: Tracker, _tap: Tap) -> None:
    from site_assets.widgets.tracker.exchange.backup_panel import BackupPanel

    tracker.show(BackupPanel(tracker))


def on_back_up(tracker: Tracker, tap: Tap) -> None:
    if tracker.page.host.is_in_app:
        on_backups(tracker, tap)
    else:
        tracker.turn_to(BAR)
        tracker.storage.download_backup()


def on_let_go(tracker: Tracker, _tap: Tap) -> None:
    tracker.storage.trim_settled = tracker.storage.shelf.trimmed


def on_rescue(tracker: Tracker, tap: Tap) -> None:
    for save in tracker.storage.shelf.unreadable:
        if save.key == tap.value:
            tracker.page.host.download(
                file_name(["unreadable"], tracker.page.host.today()), save.text
            )


def on_discard(tracker: Tracker, tap: Tap) -> None:
    for save in tracker.storage.shelf.unreadable:
        if save.key == tap.value:
            tracker.storage.shelf.discard(save)
    tracker.page.focus = f"{tracker.id}-top"


def on_rest(tracker: Tracker, _tap: Tap) -> None:
    from site_assets.widgets.tracker.panels.rest import RestPanel

    tracker.need_members()
    tracker.show(RestPanel(tracker))
