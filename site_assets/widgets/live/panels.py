"""The live table's panels: going live, joining, and the table as it stands."""

from site_assets.widgets.live.table import LiveTable
from site_assets.widgets.page.host import LOAD_FAILED, Tap
from site_assets.widgets.sharing.share_panel import copy_message, text_to_select
from site_assets.widgets.tracker.panels.member import MenuPanel
from site_assets.widgets.tracker.panels.panel import Panel, section
from site_assets.widgets.tracker.panels.party import PartyPanel
from site_assets.widgets.tracker.views.log_entry import entry_view
from site_assets.widgets.ui.html import Html, button, buttons, html, notice, own_words, slot
from woundlib.core.compat import Any
from woundlib.core.text import counted
from woundlib.live import GM, PLAYER, WATCHER, Invite
from woundlib.live.status import Peer

_LOGGED = 40
_WARNINGS = {
    "invite": "The old invite stops working, and everyone has to join again.",
    "end": "The table ends on every phone. Everyone keeps their copy of the party.",
    "leave": "You keep your copy of the party. To come back, you will need the invite.",
}
_CONFIRMATIONS = {"invite": "Make a new invite", "end": "End it", "leave": "Leave"}


class LivePanel(Panel):
    """A panel about a `table`."""

    is_form = False
    keeps_draft = False

    def __init__(self, table: LiveTable) -> None:
        super().__init__(table.tracker)
        self.table = table

    def consent(self, purpose: str, *choices: Html) -> Html:
        """What the relay can see, above the buttons that first contact it."""
        if self.table.obstacle:
            return html("{}", notice(self.table.obstacle))
        return html(
            "<p>{}</p>{}{}",
            purpose,
            notice(
                html(
                    "Changes travel through the relay <b>{}</b>. It sees each phone's internet "
                    "address, and the size and time of each message. It cannot read them.",
                    self.tracker.surface.relay_address.split("/")[2],
                )
            ),
            buttons(list(choices)),
        )


class GoLivePanel(LivePanel):
    """Asks before anything leaves the GM's phone."""

    title = "A live table"

    def body(self) -> Html:
        return self.consent(
            "Players scan one code, and every phone shows the same fight. "
            "Foes' HP and notes stay on this phone.",
            button("Go live", "host", style="wb-primary"),
        )

    def on_host(self, _tap: Tap) -> None:
        self.table.host()
        self.tracker.show(TablePanel(self.table))


class JoinPanel(LivePanel):
    """What an invite opens on."""

    def __init__(self, table: LiveTable, invite: Invite) -> None:
        super().__init__(table)
        self.title = html("A live table: {}", own_words(invite.name))
        self._invite = invite

    def body(self) -> Html:
        return self.consent(
            "Your phone shows the fight as it goes, and the table sees what you enter.",
            button("Join", "join", PLAYER, "wb-primary"),
            button("Only watch", "join", WATCHER),
        )

    def on_join(self, tap: Tap) -> None:
        self.table.join(self._invite, tap.value)
        self.on_close(tap)

    def on_close(self, tap: Tap) -> None:
        self.tracker.page.links.drop()
        super().on_close(tap)


class TablePanel(LivePanel):
    """The invite, who has been heard from, and the ways out."""

    title = "The live table"

    def __init__(self, table: LiveTable) -> None:
        super().__init__(table)
        invite, host = table.current().invite, table.tracker.page.host
        self._name, self._link = invite.name, f"{host.root}party/#{invite.fragment()}"
        self._code: Html | None = None
        self._message = self._asked = ""
        host.qr_code(self._link, self._drawn)

    def _drawn(self, svg: str | None) -> None:
        code = '<div class="wb-qr" role="img" aria-label="QR code of the invite">{}</div>'
        self._code = html(code, Html(svg)) if svg else notice(LOAD_FAILED.format("The QR code"))
        self.tracker.page.reveal = self.id
        self.tracker.page.draw(self.tracker)

    def live(self) -> Any:
        if not self.table.role:
            return notice("This table has ended.")
        return [
            slot(f"{self.id}-code", self._code, 'class="wb-invite"'),
            text_to_select(self.id, "Invite link", self._link, 2),
            buttons(
                button("Send…", "send_invite") if self.tracker.page.host.can_share else None,
                button("Copy link", "copy_invite"),
            ),
            slot(f"{self.id}-copied", self._message, 'class="wb-hint" aria-live="polite"', "p"),
            Html('<p class="wb-hint">Whoever has it can play.</p>'),
            slot(f"{self.id}-peers", self._peers()),
            slot(f"{self.id}-ways", self._ways_out(), 'tabindex="-1"'),
        ]

    def _peers(self) -> Html:
        table = self.table
        peers = [self._peer(peer) for peer in table.current().peers(table.now())]
        status = table.status
        used = f"Messages used today: {status.used}"
        used += f" of {status.allowance}." if status.allowance else "."
        used += " Changes go less often, to make the rest last." if status.is_slow else ""
        return section(
            "Who is here",
            html('<ul class="wb-peers">{}</ul>', peers or Html("<li>Nobody else yet.</li>")),
            html('<p class="wb-hint">A phone is heard only when it has news. {}</p>', used),
        )

    def _peer(self, peer: Peer) -> Html:
        member = self.party.roster.by_id.get(peer.member)
        who = {GM: "The GM", WATCHER: "A screen to watch"}.get(peer.role, "A player")
        minutes = int(peer.ago // 60)
        return html(
            "<li><b>{}</b>{}, heard {}</li>",
            own_words(member.name) if member else who,
            " (real dice)" if member and peer.real_dice else "",
            f"{counted(minutes, 'minute')} ago" if minutes else "just now",
        )

    def _ways_out(self) -> Html:
        if self.table.role == GM:
            ways = [button("New invite", "ask", "invite"), button("End the table", "ask", "end")]
        else:
            ways = [button("Change character", "seat"), button("Leave the table", "ask", "leave")]
        asked = self._asked
        sure = buttons(button(_CONFIRMATIONS.get(asked), "sure", asked, "wb-strong"))
        watch = button("Screen to watch", "watch")
        return html("{}{}", buttons(watch, ways), notice(_WARNINGS.get(asked), "", sure))

    def on_send_invite(self, _tap: Tap) -> None:
        self.tracker.page.host.share(self._name, self._link)

    def on_copy_invite(self, _tap: Tap) -> None:
        self.tracker.page.host.copy(self._link, self._copied)

    def _copied(self, worked: bool) -> None:
        self._message = copy_message(worked).replace("below", "above")
        self.tracker.page.draw(self.tracker)

    def on_ask(self, tap: Tap) -> None:
        self._asked = tap.value
        self.tracker.page.focus = self.tracker.page.reveal = f"{self.id}-ways"

    def on_sure(self, tap: Tap) -> None:
        if tap.value == "invite":
            self.table.host()
            self.tracker.show(TablePanel(self.table))
        else:
            self.table.leave()
            self.tracker.show(None)


class PlayerParties(PartyPanel):
    """Turns to another party. The name and the switches of this one are the GM's."""

    title = "Parties"

    def body(self) -> Html:
        others = [it for it in self.tracker.storage.shelf.parties if it is not self.party]
        ways = [button(html("Open {}", own_words(it.name)), "open", it.id) for it in others]
        return buttons(ways, button("New party", "new"))

    def live(self) -> Any:
        return None


class PlayerLog(Panel):
    """The latest events, which only the GM can correct."""

    title = "Log"
    is_form = False

    def live(self) -> Any:
        entries = self.tracker.storage.shelf.log(self.party, _LOGGED)[::-1]
        items = [html("<li>{}</li>", entry_view(entry, None, _LOGGED)) for entry in entries]
        return html('<ol class="wb-log">{}</ol>', items)


class PlayerMenu(MenuPanel):
    """A player's More: what the rules let their character do, and none of the GM's edits."""

    def body(self) -> Html:
        id_, who = self.member_id, self.member.character
        actions = [button(it.label, "act", f"{id_} {it.name} {{}}") for it in who.rules.actions[1:]]
        return buttons(
            None if who.dead else actions,
            button("Prognosis", "prognosis") if who.wounds and not who.dead else None,
            button("Edit HP, scores or name", "edit"),
            button("Share this character", "share_member"),
        )
