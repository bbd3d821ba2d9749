"""The panel that shares a party, a character or a roll."""

from site_assets.widgets.page.host import Tap
from site_assets.widgets.sharing.share_panel import Sharing
from site_assets.widgets.tracker.panels.panel import Panel
from site_assets.widgets.tracker.saving.storage import file_name
from site_assets.widgets.tracker.tracker import Tracker
from site_assets.widgets.ui.html import button, buttons, html, notice
from woundlib.core.compat import Any
from woundlib.core.errors import InputError
from woundlib.core.result import Result
from woundlib.core.ruleset import RuleSet
from woundlib.links import link_to
from woundlib.links import parties as party_links
from woundlib.party import Member, as_text, write_backup
from woundlib.party.storage.backup import member_file
from woundlib.party.storage.copies import for_players

# A QR code takes recent events only up to this many letters, so that it stays easy to scan.
_MEMBER_IN_CODE, _PARTY_IN_CODE = 550, 800


class SharePanel(Panel):
    """A link and a text for the party or a member, as they are now, or for a member's `roll`."""

    is_form = False

    def __init__(self, tracker: Tracker, member_id: str = "", roll: Result | None = None) -> None:
        super().__init__(tracker, member_id)
        self._roll = roll
        whose = "Share this character" if member_id else "Share the party"
        self.title = "Share this roll" if roll else whose
        self._made: tuple[Any, Sharing] | None = None

    def _subject(self) -> Any:
        return self._roll or (self.member if self.member_id else for_players(self.party))

    def _sharing(self) -> Sharing:
        # Any event, here or in another tab, puts a new member or roster in the old one's place.
        state = self.member if self.member_id else self.party.roster
        if self._made is None or self._made[0] is not state:
            self._made = (state, self._make(self._subject()))
        return self._made[1]

    def _make(self, thing: Any) -> Sharing:
        try:
            name = self.member.name if self._roll else ""
            link = link_to(thing, self.tracker.page.host.root, name=name)
        except InputError:
            link = ""
        if isinstance(thing, Result):
            text = f"{self.member.name}: {thing}"
            return Sharing(self.tracker, thing.headline(), link, text)
        file = buttons(button("Save as a file", "file"))
        sharing = Sharing(self.tracker, thing.name, link, as_text(thing), file)
        sharing.code_link = lambda: self._code_link(thing)
        return sharing

    def _code_link(self, thing: Any) -> str:
        """A link that only names the rules that come with the site."""
        members = [thing] if isinstance(thing, Member) else thing.members
        played = {it.character.rules.key: it.character.rules for it in members if not it.unplayable}
        named = [key for key, rules in played.items() if rules.document and self._site_has(rules)]
        room = _MEMBER_IN_CODE if isinstance(thing, Member) else _PARTY_IN_CODE
        return f"{self.tracker.page.host.root}party/#{party_links.fragment(thing, named, room)}"

    def _site_has(self, rules: RuleSet) -> bool:
        from site_assets.widgets.own.received_rules import site_has  # It comes with any document.

        return site_has(self.tracker.storage.book, rules)

    def live(self) -> Any:
        if self._roll and self._roll != self.party.last_result():
            return notice("That is no longer the last roll.")
        printing = None if self.member_id else buttons(button("Print the sheets", "print"))
        has_foes = not self.member_id and any(member.foe for member in self.party.members)
        hint = html('<p class="wb-hint">Foes are left out.</p>') if has_foes else None
        can_go_live = self.tracker.surface.relay_address and not self.member_id
        go_live = buttons(button("Go live", "go_live", style="wb-strong")) if can_go_live else None
        # A whole party's link is slow to pack, and Go live need not wait for it.
        if can_go_live and self._made is None and self.tracker.puts_off():
            return [go_live, hint]
        return [go_live, hint, self._sharing().view(), printing]

    def send(self) -> None:
        """Put the link on the share sheet, or else on the clipboard."""
        way = "sheet" if self.tracker.page.host.can_share else "link"
        if self._sharing().fits_chat():
            self.on_share(Tap(self.tracker.id, "share", way))

    def on_share(self, tap: Tap) -> None:
        self._sharing().handle(tap)

    def on_print(self, _tap: Tap) -> None:
        self.tracker.page.host.print_page()

    def on_file(self, _tap: Tap) -> None:
        thing, host = self._subject(), self.tracker.page.host
        text = member_file(thing) if isinstance(thing, Member) else write_backup([thing])
        if not host.is_in_app:
            host.download(file_name([thing.name], host.today()), text)
        elif host.can_share_files():
            host.share_file(file_name([thing.name], host.today(), "txt"), text, lambda _: None)
        else:
            self._sharing().copy("This app saves no files, so here is the file as text", text)
