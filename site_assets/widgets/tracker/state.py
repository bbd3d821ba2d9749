"""What the tracker has in hand, and where the reader's attention goes after each event."""

from site_assets.widgets.page.page import Page, Widget
from site_assets.widgets.tracker.controls.drafts import Drafts
from site_assets.widgets.tracker.controls.surface import Surface
from site_assets.widgets.tracker.saving.storage import PartyStorage
from site_assets.widgets.ui.html import Html
from woundlib.core.compat import Any, Callable
from woundlib.core.errors import InputError, RefusedError, WoundError
from woundlib.core.report import Report
from woundlib.party import Party
from woundlib.party.telling.log import LogEntry

# A place on the screen is a member's id (their pane), STAGE (the party's) or BAR (the foot).
STAGE, BAR = "", "-"
_MOST_FAULTS = 10


def place_of_task(party: Party) -> str:
    """Days pass on the stage, and dice for several are rolled there. The rest is in a card."""
    task = party.task
    if not task or task.days or (task.step.purpose and task.members()[1:]):
        return STAGE
    return task.step.member


def _needs_reading(report: Report) -> bool:
    """Whether a result has dice or consequences, beyond its headline."""
    return bool(report.details or [badge for badge, _ in report.lines if badge])


class OpenPanel:
    """What the tracker needs of the form or menu that is open. `Panel` provides it."""

    id: str
    # The member in whose card the panel opens. With none, it opens under the cards.
    member_id = ""
    # Whether focus goes to its first control, and not to its title.
    is_form = True
    # Whether Back keeps the panel, with what was typed, for the next time that it is opened.
    keeps_draft = True
    # Whether a kept panel is made afresh for the party as it stands, with its typing put back.
    is_remade = False
    # Whether it is kept when another panel takes its place, too.
    outlasts_others = False
    title: Any = ""

    def view(self, error: Html | None) -> Html:
        """The whole panel."""
        raise NotImplementedError

    def wanted_odds(self) -> list[tuple[str, str, Any]]:
        """As for a widget."""
        return []


class TrackerState(Widget):
    """The open party, the one open panel, and the last refusal. Panels act through it."""

    def __init__(self, page: Page, id_: str) -> None:
        super().__init__(page, id_)
        self.storage = PartyStorage(page)
        self.panel: OpenPanel | None = None
        self.surface = Surface()
        self.drafts = Drafts()
        # The id of the member whose row is opened into their card.
        self.opened = ""
        # On paper every card is open.
        self.printing = False
        self.stays_awake = False
        self.faults: list[str] = []
        # The last rest. While it is the latest event, it is shown whole and not card by card.
        self.summary: LogEntry | None = None
        # Counts events, so that a screen reader announces the same news twice.
        self.events = 0
        self._place = STAGE
        self._resting = False

    @property
    def place(self) -> str:
        """Where the last tap was, which is where its result or its refusal belongs."""
        known = self._place == BAR or self._place in self.storage.party.roster.by_id
        return self._place if known else STAGE

    def showing(self) -> str:
        """Whose pane is open: a member's id, or STAGE."""
        party = self.storage.party
        if self.panel:
            return self.panel.member_id
        if party.task:
            return place_of_task(party)
        if self.error and self.place != BAR:
            return self.place
        return self.opened if self.opened in party.roster.by_id else STAGE

    def open_card(self, member_id: str) -> None:
        """Open a member's row into their card, or with no id close it. A reload keeps it so."""
        if member_id != self.opened:
            self.opened = member_id
            try:
                self.page.host.tab_store["open_card"] = member_id
            except OSError:
                pass

    def turn_to(self, place: str) -> None:
        """Note where a tap was."""
        self._place = place

    def begin_at(self, place: str) -> None:
        """Note where a tap was, unless an event under way has to be dealt with first."""
        party = self.storage.party
        self._place = place
        if party.task:
            self.panel, self._place = None, place_of_task(party)
            raise RefusedError(f"Finish or cancel “{party.task.title}” first.")

    def look_at(self, place: str) -> None:
        """Bring a row, or else the top of the list, into view and into focus."""
        self.page.focus = f"m-{place}-name" if place else f"{self.id}-top"
        self.page.reveal = f"m-{place}" if place else f"{self.id}-top"

    def refused(self, error: WoundError) -> None:
        faults = error.faults if isinstance(error, InputError) else []
        self.faults = [InputError(fault).for_players() for fault in faults[:_MOST_FAULTS]]
        super().refused(error)
        if self.place == BAR:
            self.page.reveal = ""

    def show(self, panel: OpenPanel | None) -> None:
        """Open a panel in place of the one that is open, or just close that."""
        if panel and self.panel and self.panel.outlasts_others:
            self.drafts.keep(self.panel, self.storage.party, self.surface)
        panel = self.drafts.resumed(panel, self.storage.party) if panel else None
        was, self.panel = self.panel, panel
        if panel:
            self._place = panel.member_id
            self.page.focus = f"{panel.id}-body" if panel.is_form else f"{panel.id}-title"
            self.page.reveal = panel.id
            self.page.keep = f"m-{panel.member_id}" if panel.member_id else ""
            self.surface.catch_back()
            self.page.repaint(f"{panel.id}-body")
        elif was:
            self.look_at(was.member_id)

    def put_panel_aside(self) -> None:
        """Close the panel, keeping what was typed for when it is next opened."""
        self.drafts.keep(self.panel, self.storage.party, self.surface)
        self.show(None)

    def happen(self, event: Callable[[Party], Any], *, rest: bool = False) -> Any:
        """Let something happen to the party, close the panel, and show what came of it."""
        task = self.storage.party.task
        outcome = self.storage.change(event)
        self._resting = (self._resting or bool(task.days)) if task else rest
        focus_goes = bool(self.panel or task)
        self.panel = None
        if self.storage.party.task:
            self.attend_to_task()
        else:
            self._present(focus_goes=focus_goes)
        return outcome

    def _present(self, *, focus_goes: bool) -> None:
        page, place, latest = self.page, self.place, self.storage.party.latest
        self.events += 1
        if self._resting and latest:
            self.summary = latest
            self.open_card("")
            page.focus = page.reveal = f"{self.id}-summary"
        elif place not in (STAGE, BAR):
            page.focus = f"m-{place}-name" if focus_goes else ""
            reports = [it for it in latest.reports if it.member == place] if latest else []
            # A bare change of HP is told in the row, which leaves the list in view.
            if reports and self.opened != place:
                self.open_card(place if _needs_reading(reports[0]) else "")
            told = reports and self.opened == place
            page.reveal = f"m-{place}-result" if told else f"m-{place}"
            page.keep = f"m-{place}"
        else:
            page.focus = f"{self.id}-news" if focus_goes else ""
            if focus_goes and place == STAGE:
                self._show_rows_told()
            self._show_any_death()
        self._resting = False

    def _show_rows_told(self) -> None:
        party = self.storage.party
        told = [report.member for report in party.latest.reports] if party.latest else []
        ids = [member.id for member in party.order if member.id in told]
        if ids:
            self.page.keep, self.page.reveal = f"m-{ids[0]}", f"m-{ids[-1]}"

    def _show_any_death(self) -> None:
        """The rows tell of an event for several members, but a character's death opens a card."""
        party = self.storage.party
        for report in party.latest.reports if party.latest else ():
            member = party.roster.by_id.get(report.member)
            if member and member.character.dead and not member.foe:
                self.open_card(member.id)
                self.page.reveal, self.page.keep = f"m-{member.id}-result", f"m-{member.id}"
                return

    def attend_to_task(self) -> None:
        """Turn to the event that is under way, and keep it going if it needs nobody."""
        self._place = place_of_task(self.storage.party)
        self.page.focus = self.page.keep = f"{self.id}-question"
        self.page.reveal = f"{self.id}-task"
        self.surface.catch_back()
        self._carry_on_soon()

    def _carry_on_soon(self) -> None:
        task = self.storage.party.task
        if task and task.running:
            self.page.later(lambda: self.page.run(self, self._carry_on))

    def _carry_on(self) -> None:
        task = self.storage.party.task
        if not (task and task.running):
            return
        self.storage.change(lambda party: party.carry_on())
        task = self.storage.party.task
        if task and task.running:
            # Focus and the scroll are left alone, or nobody could reach Cancel.
            self._carry_on_soon()
            return
        self.panel, self._resting = None, True
        if task:
            self.attend_to_task()
        else:
            self._present(focus_goes=True)

    def cancel(self) -> None:
        """Drop the event that is under way."""
        place = place_of_task(self.storage.party)
        self.storage.change(lambda party: party.cancel())
        self._resting = False
        self.look_at(place)
