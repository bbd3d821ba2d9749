"""The party tracker: it lays out the cards, and routes taps to the party or to the open panel."""

import json

from site_assets.widgets import results
from site_assets.widgets.host import Tap
from site_assets.widgets.html import Html, button, buttons, html, notice, own_words, slot
from site_assets.widgets.page import Page
from site_assets.widgets.party import frame
from site_assets.widgets.party.card import MemberCard
from site_assets.widgets.party.edit_panels import AddPanel, ScarPanel, WoundPanel
from site_assets.widgets.party.import_panels import BackupPanel, preview_link
from site_assets.widgets.party.keeper import Keeper
from site_assets.widgets.party.member_panels import ActionPanel, MenuPanel
from site_assets.widgets.party.panel import Desk, Panel
from site_assets.widgets.party.party_panels import LogPanel, PartyPanel
from site_assets.widgets.party.rest_panel import RestPanel
from site_assets.widgets.party.share_panel import SharePanel
from site_assets.widgets.party.task_view import task_view
from woundlib.core.compat import Any, Callable
from woundlib.core.errors import InputError, RefusedError, WoundError
from woundlib.party import Member, Party
from woundlib.party.log import Entry

_PANELS: dict[str, Any] = {
    "add": AddPanel,
    "log": LogPanel,
    "backup": BackupPanel,
    "party": PartyPanel,
    "rest": RestPanel,
}
_NOTHING = Html()


class Tracker(Desk):
    """The whole tracker.

    Each card has a `work` slot for its own forms and results. The `stage` under the cards holds
    those of the whole party.
    """

    def __init__(self, page: Page, id_: str) -> None:
        super().__init__(page, id_)
        self.keeper = Keeper(page)
        self.panel: Panel | None = None
        self._faults: list[str] = []
        # The member whose card the last tap was in, where its refusal belongs.
        self._place = ""
        self._cards: dict[str, MemberCard] = {}
        # The skip that has just ended, which is shown whole and not card by card.
        self._summary: Entry | None = None
        self._outcome: tuple[Entry | None, Html | None] = (None, None)
        self._events = 0

    # What it shows

    def view(self) -> Html:
        id_, party, shelf = self.id, self.keeper.party, self.keeper.shelf
        if self.panel and self.panel.member_id and self.panel.member_id not in party.roster.by_id:
            self.panel = None
        self._cards = {member.id: self._card(party, member) for member in party.members}
        cards = [
            Html(
                f'<section class="wb-card" aria-labelledby="m-{key}-name">'
                f'<div id="m-{key}-card"></div><div id="m-{key}-work"></div></section>',
                [
                    (f"m-{key}-card", self._cards[key].view),
                    (f"m-{key}-work", self._work(party, key)),
                ],
            )
            for key in [member.id for member in party.members]
        ]
        return html(
            '{}{}{}{}{}<div class="wb-bar">{}{}{}</div>',
            slot(
                f"{id_}-top",
                frame.top_view(id_, party, real_dice=self.page.real_dice),
                'class="wb-top"',
            ),
            slot(f"{id_}-unreadable", frame.unreadable_view(shelf)),
            slot(f"{id_}-cards", cards, 'class="wb-cards"'),
            slot(f"{id_}-tools", frame.tools_view(party, self.page.recall("backed_up"))),
            slot(f"{id_}-stage", self._work(party, "")),
            slot(
                f"{id_}-unsaved",
                frame.unsaved_view(shelf),
                'class="wb-unsaved" aria-live="assertive"',
            ),
            slot(f"{id_}-news", self._news(party), 'class="wb-news" role="status"'),
            frame.BAR_BUTTONS,
        )

    def _card(self, party: Party, member: Member) -> MemberCard:
        task, card = party.task, self._cards.get(member.id)
        if task and task.running and card:
            return card
        who = task.characters.get(member.id, member.character) if task else member.character
        if card and card.member is member and card.who is who:
            return card
        return MemberCard(member, who, self.page.host.root)

    def _work(self, party: Party, place: str) -> Html:
        """What is going on in one member's card, or with no member, on the stage."""
        error = self._error() if self.error and place == self._error_place(party) else None
        if self.panel and self.panel.member_id == place:
            return self.panel.view(error)
        if party.task:
            content = task_view(self.id, party, party.task) if place == _place_of(party) else None
        else:
            content = self._result(party, place)
        return html("{}{}", error, content) if error or content else _NOTHING

    def _error_place(self, party: Party) -> str:
        return self._place if self._place in party.roster.by_id else ""

    def _error(self) -> Html:
        faults = [html("<li>{}</li>", fault) for fault in self._faults]
        if len(faults) > 1:
            message = notice(
                "Nothing has changed, because:", "wb-error", html("<ul>{}</ul>", faults)
            )
        else:
            message = notice(self.error, "wb-error")
        return html('<div role="alert" id="{}-error">{}</div>', self.id, message)

    def _result(self, party: Party, place: str) -> Any:
        entry = party.log[-1] if party.log else None
        if entry is None:
            return None
        if entry is self._summary:
            return None if place else _summary_view(self.id, entry)
        for report in entry.reports:
            if place and report.member == place:
                return [results.report_view(report), self._afterwards(party, entry)]
        return None

    def _afterwards(self, party: Party, entry: Entry) -> Html | None:
        if self._outcome[0] is not entry:
            result = party.last_result()
            share = result and result.rolls() and party.last and party.last[0].way != "edit"
            view = result and html(
                "{}{}",
                results.replace_view(result),
                buttons(button("Share this roll", "share_roll", style="wb-quiet"))
                if share
                else None,
            )
            self._outcome = (entry, view or None)
        return self._outcome[1]

    def _news(self, party: Party) -> Html | None:
        return frame.news_view(party.log[-1] if party.log else None, self._events)

    def wanted_odds(self) -> list[tuple[str, str, Any]]:
        if self.keeper.party.task:
            return []
        wanted = self.panel.wanted_odds() if self.panel else []
        for member in self.keeper.party.members:
            card = self._cards.get(member.id)
            wanted += card.wanted_odds() if card else []
        return wanted

    def is_busy(self) -> bool:
        return bool(self.panel or self.keeper.party.task or self.keeper.shelf.unsaved)

    # What panels ask of it

    def show(self, panel: Panel | None) -> None:
        was, self.panel, page = self.panel, panel, self.page
        self._summary = None
        if panel:
            self._place = panel.member_id
            page.focus = f"{panel.id}-body" if panel.is_form else f"{panel.id}-title"
            page.reveal = panel.id
            page.repaint(f"{panel.id}-body")
        elif was:
            page.focus = f"m-{was.member_id}-name" if was.member_id else f"{self.id}-tools"

    def happen(self, event: Callable[[Party], Any]) -> Any:
        task = self.keeper.party.task
        skipping = bool(task and task.days) or isinstance(self.panel, RestPanel)
        outcome = self.keeper.change(event)
        party, page = self.keeper.party, self.page
        had_focus = self.panel is not None or task is not None
        self.show(None)
        if party.task:
            self._attend_to_task()
            return outcome
        self._events += 1
        place = self._error_place(party)
        if skipping and party.log:
            self._summary = party.log[-1]
            page.focus = page.reveal = f"{self.id}-summary"
        elif place:
            page.reveal = f"m-{place}-work"
            page.focus = f"m-{place}-name" if had_focus else ""
        elif had_focus:
            page.focus = f"{self.id}-news"
        return outcome

    def _attend_to_task(self) -> None:
        party = self.keeper.party
        assert party.task
        self._place = _place_of(party)
        self.page.focus = self.page.reveal = f"{self.id}-question"
        if party.task.running:
            self.page.later(lambda: self.page.run(self, self._carry_on))

    def _carry_on(self) -> None:
        task = self.keeper.party.task
        if task and task.running:
            self.happen(lambda party: party.carry_on())

    # Taps

    def start(self) -> None:
        if self.keeper.party.task:
            self._attend_to_task()
        self.page.draw(self)

    def storage_changed(self) -> None:
        self.page.real_dice = self.page.recall("real_dice") is True
        self.keeper.shelf.refresh()
        self.page.draw(self)

    def open_link(self, text: str) -> bool:
        self.error, self._place, self.panel = "", "", None
        preview_link(self, text)
        return True

    def handle(self, tap: Tap) -> None:
        handler = getattr(self.panel, "on_" + tap.do, None)
        if handler and self.panel:
            self._place = self.panel.member_id
            handler(tap)
        elif hasattr(self, "on_" + tap.do):
            super().handle(tap)

    def refused(self, error: WoundError) -> None:
        self._faults = error.faults if isinstance(error, InputError) else []
        super().refused(error)

    def _idle_at(self, place: str) -> None:
        """Note where a tap was, unless an event under way has to be dealt with first."""
        task = self.keeper.party.task
        self._place = place
        if task:
            self.panel, self._place = None, _place_of(self.keeper.party)
            raise RefusedError(f"Finish or cancel “{task.title}” first.")

    def on_dice(self, tap: Tap) -> None:
        self.page.set_real_dice(real=tap.form["real"])

    def on_panel(self, tap: Tap) -> None:
        if tap.value in ("add", "rest"):
            self._idle_at("")
        if tap.value == "rest" and not self.keeper.party.members:
            raise RefusedError("Add a character first.")
        sharing = tap.value == "share"
        self.show(SharePanel(self, self.keeper.party) if sharing else _PANELS[tap.value](self))

    def on_menu(self, tap: Tap) -> None:
        self._idle_at(tap.value)
        self.show(MenuPanel(self, tap.value))

    def on_wound(self, tap: Tap) -> None:
        self._open_wound(WoundPanel, tap)

    def on_scar(self, tap: Tap) -> None:
        self._open_wound(ScarPanel, tap)

    def _open_wound(self, kind: Any, tap: Tap) -> None:
        member_id, position = tap.value.split()
        self._idle_at(member_id)
        self.show(kind(self, member_id, int(position)))

    def on_act(self, tap: Tap) -> None:
        member_id, name, text = tap.value.split(" ", 2)
        self._idle_at(member_id)
        given = json.loads(text)
        action = self.keeper.party.member(member_id).character.rules.action(name)
        if [field for field in action.fields if field.name not in given]:
            self.show(ActionPanel(self, member_id, name, given))
        else:
            self.happen(lambda party: party.act(member_id, name, **given))

    def on_round(self, _tap: Tap) -> None:
        self._whole_party(lambda party: party.move("round"))

    def on_undo(self, _tap: Tap) -> None:
        self._whole_party(lambda party: party.undo())

    def on_redo(self, _tap: Tap) -> None:
        self._whole_party(lambda party: party.redo())

    def _whole_party(self, event: Callable[[Party], None]) -> None:
        self._idle_at("")
        self.panel = None
        self.happen(event)

    def on_answer(self, tap: Tap) -> None:
        self._place = _place_of(self.keeper.party)
        self.happen(lambda party: party.answer(results.answer_of(tap)))

    def on_back(self, _tap: Tap) -> None:
        self.happen(lambda party: party.take_back())

    def on_go_on(self, tap: Tap) -> None:
        self.happen(lambda party: party.carry_on(phone_dice=bool(tap.value)))

    def on_stop(self, _tap: Tap) -> None:
        self.happen(lambda party: party.stop_here())

    def on_cancel(self, _tap: Tap) -> None:
        place = _place_of(self.keeper.party)
        self.keeper.change(lambda party: party.cancel())
        self.page.focus = f"m-{place}-name" if place else f"{self.id}-tools"

    def on_replace(self, tap: Tap) -> None:
        last = self.keeper.party.last
        self._place = last[0].member if last else ""
        self.happen(lambda party: party.replace_roll(*results.replacement_of(tap)))

    def on_share_roll(self, _tap: Tap) -> None:
        party = self.keeper.party
        if party.last:
            self.show(SharePanel(self, party.last_result(), party.last[0].member))

    def on_backup(self, _tap: Tap) -> None:
        self._place = ""
        self.keeper.back_up()

    def on_rescue(self, tap: Tap) -> None:
        for save in self.keeper.shelf.unreadable:
            if save.key == tap.value:
                self.page.host.download("woundbook-unreadable.json", save.text)

    def on_discard(self, tap: Tap) -> None:
        for save in self.keeper.shelf.unreadable:
            if save.key == tap.value:
                self.keeper.shelf.discard(save)
        self.page.focus = f"{self.id}-top"


def _place_of(party: Party) -> str:
    """The member in whose card a task shows, or nothing for the stage."""
    task = party.task
    return task.step.member if task and not task.days else ""


def _summary_view(id_: str, entry: Entry) -> Html:
    reports = [
        results.report_view(report, html("<h4>{}</h4>", own_words(report.name)), fold_dice=True)
        for report in entry.reports
    ]
    return html(
        '<section class="wb-summary" id="{}-summary" tabindex="-1"><h3>{}</h3>{}</section>',
        id_,
        entry.title,
        reports or Html("<p>Nothing changes.</p>"),
    )
