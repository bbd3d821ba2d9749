"""The live table as a part of the tracker: its taps, and what it changes about the others."""

from site_assets.widgets.live import screens
from site_assets.widgets.live.panels import (
    GoLivePanel,
    JoinPanel,
    PlayerLog,
    PlayerMenu,
    PlayerParties,
    TablePanel,
)
from site_assets.widgets.live.table import LiveTable
from site_assets.widgets.page.host import Tap
from site_assets.widgets.tracker import attention
from site_assets.widgets.tracker.exchange.merge_view import versions_view
from site_assets.widgets.tracker.exchange.round_panel import RoundPanel
from site_assets.widgets.tracker.exchange.share_panel import SharePanel
from site_assets.widgets.tracker.places import BAR, PARTY_PANE
from site_assets.widgets.tracker.taps import around, member
from site_assets.widgets.tracker.tracker import Tracker
from site_assets.widgets.ui.html import Html, html, notice
from woundlib.core.errors import RefusedError
from woundlib.live import GM, PLAYER, WATCHER, Invite, round_text
from woundlib.live.status import APART
from woundlib.party import texts

# Keys make these taps, with no button.
_THE_GMS = ("targets", "foes", "initiative", "round", "next_turn")
_ON_A_ROW = ("damage", "healing")
_KEYED = _THE_GMS + _ON_A_ROW + ("undo", "redo")
_ANSWERING = ("attend", "card", "answer", "back", "go_on")


class LivePart:
    """`Tracker` says which of these it calls, and when."""

    def __init__(self, tracker: Tracker) -> None:
        self._table = table = LiveTable(tracker)
        # The roster and the tasks as the tap in hand found them.
        self._before = tracker.storage.party.roster, tracker.storage.party.tasks
        table.update()
        if table.me:
            tracker.open_card(table.me.id)
        if tracker.task and table.is_for_another_phone(tracker.task):
            tracker.asked = ""

    def reframe(self, _tracker: Tracker, usual: Html) -> Html:
        """The screen for this phone's place at the table."""
        table = self._table
        if isinstance(table.tracker.panel, JoinPanel):
            return screens.invitation(table, usual)
        return screens.screen(table, usual) if table.session else usual

    def notices(self, tracker: Tracker) -> list[Html | None]:
        """Characters whose versions on two phones share too little past to be played together."""
        table, why = self._table, "Two phones differ. Yours stays until somebody chooses."
        is_apart = table.role and table.status.kind == APART
        views = [
            versions_view(f"{tracker.id}-apart-{at}", conflict, "settle_apart")
            for at, conflict in enumerate(table.current().conflicts if is_apart else ())
        ]
        return [notice(why, "", html('<div class="wb-versions">{}</div>', it)) for it in views]

    def on_settle_apart(self, tracker: Tracker, tap: Tap) -> None:
        side, item = tap.value.split(" ", 1)
        tracker.turn_to(PARTY_PANE)
        conflicts = [it for it in self._table.current().conflicts if it.item == item]
        if conflicts:
            tracker.happen(lambda party: party.settle(conflicts[0], side))

    def open_invite(self, tracker: Tracker, text: str) -> None:
        """Offer to join. A phone that has joined already goes straight to that party."""
        invite, table = Invite.read(text), self._table
        if table.has_joined(invite) and not table.obstacle:
            table.join(invite, PLAYER)
            tracker.page.links.drop()
        else:
            tracker.show(JoinPanel(table, invite))

    def before_tap(self, tracker: Tracker, tap: Tap) -> None:
        """Keep a player to their own character."""
        table, me = self._table, self._table.me
        self._before = tracker.storage.party.roster, list(tracker.storage.party.tasks)
        if tap.do in _KEYED and table.role and (table.role != GM or table.is_watching):
            tracker.turn_to(BAR)
            if table.is_watching or me is None:
                raise RefusedError("This screen only watches.")
            if tap.do in _THE_GMS or (tap.do in _ON_A_ROW and tap.value not in ("", me.id)):
                raise RefusedError("That is for the GM to do.")
            tap.value = me.id if tap.do in _ON_A_ROW else tap.value

    def after_tap(self, tracker: Tracker, tap: Tap) -> None:
        """The GM goes on while a player rolls, and a player's card stays open."""
        table, task, party = self._table, tracker.task, tracker.storage.party
        roster, tasks = self._before
        if table.role == GM:
            is_new = task not in tasks
            if task and is_new and tap.do not in _ANSWERING and table.is_for_another_phone(task):
                tracker.asked = ""
                attention.present(tracker, is_new=True, focus_goes=True)
            if party.fight is not roster.fight:
                table.current().pass_turns()
        elif table.role == PLAYER and tap.do == "create":
            added = [it for it in party.members if it.id not in roster.by_id]
            table.sit(added[-1].id)
        elif table.me and tap.do != "card":
            tracker.open_card(table.me.id)

    def on_go_live(self, tracker: Tracker, _tap: Tap) -> None:
        table = self._table
        tracker.show(TablePanel(table) if table.role else GoLivePanel(table))

    on_table = on_go_live

    def on_seat(self, tracker: Tracker, tap: Tap) -> None:
        self._table.sit(tap.value)
        tracker.panel = None
        tracker.look_at(PARTY_PANE)

    def on_parties(self, tracker: Tracker, tap: Tap) -> None:
        if self._table.role == PLAYER:
            tracker.show(PlayerParties(tracker))
        else:
            around.on_parties(tracker, tap)

    def on_player_log(self, tracker: Tracker, _tap: Tap) -> None:
        tracker.show(PlayerLog(tracker))

    def on_only_watch(self, tracker: Tracker, _tap: Tap) -> None:
        self._table.sit("", WATCHER)
        tracker.look_at(PARTY_PANE)

    def on_watch(self, tracker: Tracker, _tap: Tap) -> None:
        self._table.watch()
        tracker.show(None)

    def on_stop_watching(self, tracker: Tracker, _tap: Tap) -> None:
        self._table.stop_watching()
        tracker.look_at(PARTY_PANE)

    def on_leave_table(self, tracker: Tracker, _tap: Tap) -> None:
        self._table.leave()
        tracker.look_at(PARTY_PANE)

    def on_send_link(self, tracker: Tracker, _tap: Tap) -> None:
        panel = SharePanel(tracker)
        tracker.show(panel)
        panel.send()

    def on_end_turn(self, tracker: Tracker, _tap: Tap) -> None:
        tracker.turn_to(BAR)
        self._table.current().end_turn()

    def on_menu(self, tracker: Tracker, tap: Tap) -> None:
        if self._table.role == PLAYER:
            tracker.begin_at(tap.value)
            tracker.show(PlayerMenu(tracker, tap.value))
        else:
            member.on_menu(tracker, tap)

    def on_copy_round(self, tracker: Tracker, _tap: Tap) -> None:
        table, party = self._table, tracker.storage.party
        text = round_text(party, table.current().view()) if table.role else texts.round_text(party)
        tracker.show(RoundPanel(tracker, text))
