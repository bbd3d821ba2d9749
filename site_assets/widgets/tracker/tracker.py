"""The party tracker: it routes each tap to the open panel, or to the party."""

from site_assets.widgets.page.host import Tap
from site_assets.widgets.page.page import Page
from site_assets.widgets.tracker.exchange.backup_panel import BackupPanel
from site_assets.widgets.tracker.exchange.import_panels import preview_link
from site_assets.widgets.tracker.exchange.rules_panel import follow_rules_address, open_rules_panel
from site_assets.widgets.tracker.exchange.share_panel import SharePanel
from site_assets.widgets.tracker.member_taps import MemberTaps
from site_assets.widgets.tracker.panels.add import AddPanel
from site_assets.widgets.tracker.panels.party import LogPanel, PartyPanel
from site_assets.widgets.tracker.panels.rest import RestPanel
from site_assets.widgets.tracker.panels.story import RecapPanel
from site_assets.widgets.tracker.saving.storage import file_name
from site_assets.widgets.tracker.state import BAR, STAGE
from site_assets.widgets.tracker.views import my_character
from site_assets.widgets.tracker.views.layout import Layout
from site_assets.widgets.ui.html import Html
from woundlib.core.compat import Any


class Tracker(MemberTaps):
    """The widget on the party page."""

    def __init__(self, page: Page, id_: str) -> None:
        super().__init__(page, id_)
        self._layout = Layout(self)
        page.before_start = self.storage.when_playable

    def view(self) -> Html:
        panel = self.panel
        if panel and panel.member_id and panel.member_id not in self.storage.party.roster.by_id:
            self.panel = None
        return self._layout.view()

    def wanted_odds(self) -> list[tuple[str, str, Any]]:
        if self.storage.party.task:
            return []
        return (self.panel.wanted_odds() if self.panel else []) + self._layout.wanted_odds()

    def is_busy(self) -> bool:
        return bool(self.panel or self.storage.party.task or self.storage.shelf.unsaved)

    def start(self) -> None:
        host = self.page.host
        self.surface = host.surface(self.page, self.id) or self.surface
        self.opened = host.tab_store.get("open_card") or my_character.find(self)
        if self.opened and self.opened == my_character.find(self):
            self.page.reveal = f"m-{self.opened}"
        self.stays_awake = self.page.recall("awake") is True
        self.surface.stay_awake(on=self.stays_awake)
        self.page.after_draw.append(lambda *_: self.drafts.retype(self.surface))
        follow_rules_address(self)
        if self.storage.shelf.parties:
            self.storage.keep_for_tab()
        if self.storage.party.task:
            self.attend_to_task()
        self.page.draw(self)

    def storage_changed(self) -> None:
        self.page.real_dice = self.page.recall("real_dice") is True
        self.storage.refresh()
        self.storage.when_playable(lambda: self.page.draw(self))

    def open_link(self, text: str) -> bool:
        self.error, self.panel = "", None
        self.turn_to(STAGE)
        preview_link(self, text)
        return True

    def handle(self, tap: Tap) -> None:
        handler = getattr(self.panel, "on_" + tap.do, None)
        if handler and self.panel:
            self.turn_to(self.panel.member_id)
            handler(tap)
        elif hasattr(self, "on_" + tap.do):
            super().handle(tap)

    # From the browser

    def on_go_back(self, _tap: Tap) -> None:
        if self.panel:
            self.put_panel_aside()
        elif self.storage.party.task:
            self.back_from_question()
        else:
            self.surface.leave()

    def on_printing(self, tap: Tap) -> None:
        self.printing = bool(tap.value)

    def on_resized(self, _tap: Tap) -> None:
        """The redraw that follows is all that it needs."""

    def on_escape(self, _tap: Tap) -> None:
        if self.panel:
            self.put_panel_aside()
        elif self.opened and not self.storage.party.task:
            self.look_at(self.opened)
            self.open_card("")

    # Around the cards

    def on_put_away(self, _tap: Tap) -> None:
        self.summary = None
        self.look_at(STAGE)

    def on_dice(self, tap: Tap) -> None:
        self.page.set_real_dice(real=tap.form["real"])

    def on_awake(self, tap: Tap) -> None:
        self.stays_awake = tap.form["awake"]
        self.page.remember("awake", self.stays_awake)
        self.surface.stay_awake(on=self.stays_awake)

    def on_parties(self, _tap: Tap) -> None:
        self.show(PartyPanel(self))

    def on_new_member(self, _tap: Tap) -> None:
        self.begin_at(STAGE)
        self.show(AddPanel(self))

    def on_recap(self, _tap: Tap) -> None:
        self.begin_at(STAGE)
        self.show(RecapPanel(self))

    def on_log(self, _tap: Tap) -> None:
        self.show(LogPanel(self))

    def on_share_party(self, _tap: Tap) -> None:
        self.show(SharePanel(self))

    def on_rules(self, tap: Tap) -> None:
        open_rules_panel(self, tap.value)

    def on_keep_old_rules(self, tap: Tap) -> None:
        self.page.remember("rules_declined", tap.value)
        self.look_at(STAGE)

    def on_backups(self, _tap: Tap) -> None:
        self.show(BackupPanel(self))

    def on_back_up(self, _tap: Tap) -> None:
        if self.page.host.is_in_app:
            self.show(BackupPanel(self))
        else:
            self.turn_to(BAR)
            self.storage.download_backup()

    def on_let_go(self, _tap: Tap) -> None:
        self.storage.trim_settled = self.storage.shelf.trimmed

    def on_rescue(self, tap: Tap) -> None:
        for save in self.storage.shelf.unreadable:
            if save.key == tap.value:
                self.page.host.download(
                    file_name(["unreadable"], self.page.host.today()), save.text
                )

    def on_discard(self, tap: Tap) -> None:
        for save in self.storage.shelf.unreadable:
            if save.key == tap.value:
                self.storage.shelf.discard(save)
        self.page.focus = f"{self.id}-top"

    def on_rest(self, _tap: Tap) -> None:
        self.need_members()
        self.show(RestPanel(self))
