"""The party tracker: what it has in hand, and the way from a tap to whoever acts on it."""

from site_assets.widgets.page.background import Background
from site_assets.widgets.page.host import Tap
from site_assets.widgets.page.page import Page, Widget
from site_assets.widgets.tracker.controls.drafts import Drafts
from site_assets.widgets.tracker.controls.open_panel import OpenPanel
from site_assets.widgets.tracker.controls.surface import Surface
from site_assets.widgets.tracker.places import BAR, PARTY_PANE, place_of
from site_assets.widgets.tracker.saving.storage import PartyStorage
from site_assets.widgets.ui.html import Html
from woundlib.core.compat import Any, Callable, Iterator, Sequence
from woundlib.core.errors import InputError, RefusedError, WoundError
from woundlib.party import Party
from woundlib.party.events.task import Task
from woundlib.party.events.tasks import must_be_free
from woundlib.party.telling.log import LogEntry

_MOST_FAULTS = 10


class Tracker(Widget):
    """The open party, the one open panel or question, and the last refusal.

    A tap on `data-do="rest"` goes to the open panel's `on_rest(tap)`, or else to the function
    `on_rest(tracker, tap)` of the last of its `parts` that has one. Those are modules, and any may
    also have `start(tracker)`, `open_link(tracker, text)`, which says whether the link was its own,
    `notices(tracker)`, a list of HTML to go above the rows, `reframe(tracker, view)`, which gives
    the view with some slots refilled, `before_tap(tracker, tap)`, `after_tap(tracker, tap)`, and
    `present(tracker, is_new=, focus_goes=)`, which shows what an event came to.
    """

    def __init__(
        self, page: Page, id_: str, parts: Sequence[Any], layout: Callable[["Tracker"], Any]
    ) -> None:
        super().__init__(page, id_)
        self.parts = list(parts)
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
        # A timeline, and what brought the party to it, where that left no entry in the log.
        self.unlogged: tuple[Any, str] = (None, "")
        # The id of a member whose task is the one on show.
        self.asked = ""
        self._place = PARTY_PANE
        self._is_answering_a_tap = self._owes_a_redraw = False
        self._skip = Background(page, self)
        self._layout = layout(self)

    # As a widget

    def from_parts(self, name: str) -> list[Any]:
        """The functions of that name that the parts have."""
        return [getattr(part, name) for part in self.parts if hasattr(part, name)]

    def view(self) -> Html:
        panel = self.panel
        if panel and panel.member_id and panel.member_id not in self.storage.party.roster.by_id:
            self.panel = None
        view: Html = self._layout.view()
        for reframe in self.from_parts("reframe"):
            view = reframe(self, view)
        self._is_answering_a_tap = False
        return view

    def puts_off(self) -> bool:
        """Whether a view may leave out what is far down the screen, to answer a tap sooner.

        If so, everything is drawn again once that answer has been painted.
        """
        if self._is_answering_a_tap and not (self.printing or self._owes_a_redraw):
            self._owes_a_redraw = True
            self.page.host.after_painting(self._draw_the_rest)
        return self._is_answering_a_tap and not self.printing

    def _draw_the_rest(self) -> None:
        self._owes_a_redraw = False
        self.page.draw(self)

    def wanted_odds(self) -> list[tuple[str, str, Any]]:
        on_card = [] if self.task else self._layout.wanted_odds()
        return (self.panel.wanted_odds() if self.panel else []) + on_card

    def is_busy(self) -> bool:
        return bool(self.panel or self.task or self.storage.shelf.unsaved)

    def start(self) -> None:
        for start in self.from_parts("start"):
            start(self)
        self.page.draw(self)

    def storage_changed(self) -> None:
        self.page.real_dice = self.page.recall("real_dice") is True
        self.storage.refresh()
        self.storage.when_playable(lambda: self.page.draw(self))

    def open_link(self, text: str) -> bool:
        self.error, self.panel, self._place = "", None, PARTY_PANE
        return any(open_link(self, text) for open_link in self.from_parts("open_link")[::-1])

    def handle(self, tap: Tap) -> None:
        name, self._is_answering_a_tap = "on_" + tap.do, True
        for before_tap in self.from_parts("before_tap"):
            before_tap(self, tap)
        if self.panel and hasattr(self.panel, name):
            self._place = self.panel.member_id
            getattr(self.panel, name)(tap)
        else:
            for handler in self.from_parts(name)[-1:]:
                handler(self, tap)
        for after_tap in self.from_parts("after_tap"):
            after_tap(self, tap)

    def refused(self, error: WoundError) -> None:
        faults = error.faults if isinstance(error, InputError) else []
        self.faults = [InputError(fault).for_players() for fault in faults[:_MOST_FAULTS]]
        super().refused(error)
        if self.place == BAR:
            self.page.reveal = ""

    # What is open

    @property
    def place(self) -> str:
        """Where the last tap was, which is where its result or its refusal belongs."""
        known = self._place == BAR or self._place in self.storage.party.roster.by_id
        return self._place if known else PARTY_PANE

    @property
    def task(self) -> Task | None:
        """The task that is on show. Any other waits at its member's row."""
        return self.storage.party.task_of(self.asked) if self.asked and not self.panel else None

    def showing(self) -> str:
        """Whose pane is open: a member's id, or PARTY_PANE."""
        if self.panel:
            return str(self.panel.member_id)
        if self.error and self.place != BAR:
            return self.place
        if self.task:
            return place_of(self.task)
        return self.opened if self.opened in self.storage.party.roster.by_id else PARTY_PANE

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
        """Note where a tap was. If a task holds up that member, refuse, and show the task."""
        self._place = place
        for task in self.storage.party.tasks:
            try:
                must_be_free([task], [place])
            except RefusedError:
                self.attend_to(task)
                raise

    def need_members(self) -> None:
        """Refuse, in the bar, a move that has nobody to make it."""
        self._place = BAR
        if not self.storage.party.members:
            raise RefusedError("Add a character first.")

    def look_at(self, place: str) -> None:
        """Bring a row, or else the top of the list, into view and into focus."""
        self.page.focus = f"m-{place}-name" if place else f"{self.id}-top"
        self.page.reveal = f"m-{place}" if place else f"{self.id}-top"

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
        elif self.task:
            self.attend_to(self.task)
        elif was:
            self.look_at(was.member_id)

    def put_panel_aside(self) -> None:
        """Close the panel, keeping what was typed for when it is next opened."""
        self.drafts.keep(self.panel, self.storage.party, self.surface)
        self.show(None)

    # Events

    def happen(self, event: Callable[[Party], Any], *, answering: bool = False) -> Any:
        """Let something happen to the party, close the panel, and show what came of it.

        That is a question if the event raised one, or if it was `answering` and more are to come.
        """
        focus_goes = bool(self.panel or self.task)
        were, latest, outcome = self.storage.change(
            lambda party: (list(party.tasks), party.latest, event(party))
        )
        party, self.panel = self.storage.party, None
        raised = [task for task in party.tasks if task not in were]
        task = (self.task if answering else None) or (raised[-1] if raised else None)
        if task:
            self.attend_to(task)
        else:
            self.asked = ""
            self._present(is_new=party.latest is not latest, focus_goes=focus_goes)
        return outcome

    def _present(self, *, is_new: bool, focus_goes: bool) -> None:
        for present in self.from_parts("present"):
            present(self, is_new=is_new, focus_goes=focus_goes)

    def attend_to(self, task: Task) -> None:
        """Show a task, and keep it going if it needs nobody."""
        party, ids = self.storage.party, task.members()
        self.asked = next((id_ for id_ in ids if party.task_of(id_) is task), ids[0])
        self.panel, self._place = None, place_of(task)
        self.page.focus = self.page.keep = f"{self.id}-question"
        self.page.reveal = f"{self.id}-task"
        self.surface.catch_back()
        if task.running:
            self._skip.run(self._skipping(self.asked))

    def _skipping(self, member_id: str) -> Iterator[None]:
        while True:
            task = self.storage.party.task_of(member_id)
            if not (task and task.running):
                return
            self.storage.change(lambda party: party.carry_on(member_id))
            task = self.storage.party.task_of(member_id)
            if not (task and task.running):
                break
            # Focus and the scroll are left alone, or nobody could reach Cancel.
            self.page.draw(self)
            yield None
        if task and not self.panel:
            self.attend_to(task)
        elif not self.panel:
            self.asked = ""
            self._present(is_new=True, focus_goes=True)
