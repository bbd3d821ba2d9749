"""Lays the tracker out in slots, so that an event redraws only the rows that it changed."""

from site_assets.widgets.tracker.controls.keys import keys_view
from site_assets.widgets.tracker.exchange.rules_panel import unplayable_view
from site_assets.widgets.tracker.places import BAR, PARTY_PANE, place_of
from site_assets.widgets.tracker.tracker import Tracker
from site_assets.widgets.tracker.views import frame
from site_assets.widgets.tracker.views.card import MemberCard
from site_assets.widgets.tracker.views.last_event import (
    LastEvent,
    RecentEvents,
    RowNews,
    summary_view,
)
from site_assets.widgets.tracker.views.my_character import around_card
from site_assets.widgets.tracker.views.row import MemberRow
from site_assets.widgets.tracker.views.task_view import task_view, waiting_view
from site_assets.widgets.ui.html import Html, html, notice, own_words, slot
from woundlib.core.compat import Any, Callable, Sequence
from woundlib.party import Member, Party
from woundlib.party.play.blow import absorbed
from woundlib.party.telling.log import LogEntry

_FIRST_SUMMARIES = 3
_NOTHING = Html()
_MAKES_WAY = Html('<i class="wb-makes-way" hidden></i>')
_PANE = '<div class="wb-pane">{}</div>'
_IDLE = '<section class="wb-pane wb-idle" tabindex="0" aria-label="Keys and events">{}{}</section>'
_GRAVEYARD = '<p class="wb-graveyard">Graveyard</p>'
_SECTION = (
    '<section class="wb-card" id="m-{0}" aria-labelledby="m-{0}-called">{1}'
    '<div class="wb-head" id="m-{0}-head"></div><div class="wb-side" id="m-{0}-side"></div>'
    "</section>"
)


class Layout:
    """Draws the tracker: a list of rows, and one open pane.

    The pane is a member's or the party's. The stylesheet puts it beside the list on a
    wide screen, and otherwise under its member's row, or above the list.
    """

    def __init__(self, tracker: Tracker) -> None:
        self._tracker = tracker
        self._rows: dict[str, MemberRow] = {}
        self._card: MemberCard | None = None
        self._events_drawn = 0
        self._last_event: LastEvent | None = None
        self._acting: list[str] = []
        self._buried: list[str] = []
        self._recent = RecentEvents()
        self._row_news = RowNews()
        self._kept: dict[str, tuple[Any, Any]] = {}

    def view(self) -> Html:
        """The whole tracker."""
        tracker, id_ = self._tracker, self._tracker.id
        party, shelf = tracker.storage.party, tracker.storage.shelf
        showing = tracker.showing()
        self._acting = [member.id for member in party.fight.acting(party.members)]
        party_pane = self._party_pane(party) if showing == PARTY_PANE else None
        notices = [each(tracker) for each in tracker.from_parts("notices")]
        return html(
            '{}{}{}{}{}{}<div class="wb-bar">{}{}{}{}{}</div>',
            slot(f"{id_}-top", self._top(party), 'class="wb-top"'),
            slot(f"{id_}-unreadable", notices, 'class="wb-notices"'),
            slot(f"{id_}-fight", self._fight_tools(party), 'class="wb-fight"'),
            slot(f"{id_}-stage", party_pane, 'class="wb-side"'),
            slot(f"{id_}-cards", self._list(party, showing), 'class="wb-cards"'),
            slot(f"{id_}-tools", self._tools(party), 'class="wb-tools"'),
            slot(
                f"{id_}-unsaved",
                frame.unsaved_view(shelf, tracker.storage.trim_settled),
                'class="wb-unsaved" aria-live="assertive"',
            ),
            slot(f"{id_}-refusal", self._error(BAR)),
            slot(f"{id_}-way", _MAKES_WAY if tracker.panel or tracker.task else _NOTHING),
            slot(f"{id_}-news", self._news(party), 'class="wb-news" role="status"'),
            slot(f"{id_}-moves", self._moves(party), 'class="wb-bar-buttons"'),
        )

    def wanted_odds(self) -> list[tuple[str, str, Any]]:
        """What the open card wants."""
        return self._card.wanted_odds() if self._card else []

    def _keep(self, name: str, state: Any, make: Callable[[], Any]) -> Any:
        """What `make` gives, made again only when `state` has changed."""
        kept = self._kept.get(name)
        if kept is None or kept[0] != state:
            kept = self._kept[name] = (state, make())
        return kept[1]

    def _top(self, party: Party) -> Any:
        id_, real = self._tracker.id, self._tracker.page.real_dice
        state = (
            party.name,
            real,
            party.day,
            party.fight.round,
            not self._acting,
            not party.members,
        )
        return self._keep("top", state, lambda: frame.top_view(id_, party, real_dice=real))

    def _fight_tools(self, party: Party) -> Any:
        if not party.members:
            return None
        in_turns = bool(self._acting)
        is_on = in_turns or True in [member.foe for member in party.members]
        return self._keep(
            "fight", (is_on, in_turns), lambda: frame.fight_view(is_on=is_on, in_turns=in_turns)
        )

    def _tools(self, party: Party) -> Any:
        tracker, storage = self._tracker, self._tracker.storage
        state = (bool(party.members), storage.backed_up, storage.shelf.crowded)
        tools = self._keep(
            "tools", state, lambda: frame.tools_view(party, state[1], crowded=state[2])
        )
        if not (party.members and tracker.surface.can_stay_awake):
            return tools
        on = tracker.stays_awake
        return [tools, self._keep("awake", on, lambda: frame.awake_view(tracker.id, on=on))]

    def _moves(self, party: Party) -> Any:
        state = (bool(party.members), bool(party.latest), not self._acting)
        return self._keep("moves", state, lambda: frame.moves_view(party))

    def _list(self, party: Party, showing: str) -> Html:
        tracker, fight = self._tracker, party.roster.fight
        told = self._told(party)
        members = self._dead_last(fight.order(party.members), party)
        waiting = {place_of(task): task for task in party.tasks if task is not tracker.task}
        rows, slots, card, self._card = {}, [], self._card, None
        for member in members:
            id_ = member.id
            row = rows[id_] = self._row(party, member)
            is_open = id_ == showing and id_ == tracker.opened
            side = _NOTHING
            if is_open or tracker.printing:
                self._card = self._card_of(row, card)
                side = self._pane(party, member, self._card)
            elif id_ == showing:
                side = self._pane(party, member, None)
            head = row.view(
                fight.initiative.get(id_),
                "" if id_ == showing else told.get(id_, ""),
                is_open=is_open,
                has_turn=id_ in self._acting,
            )
            if id_ in waiting:
                head = html("{}{}", head, waiting_view(waiting[id_]))
            slots += [(row.side_id, side), (row.head_id, head)]
        self._rows, self._events_drawn = rows, tracker.events
        ids = [member.id for member in members]
        first = self._buried[:1]
        return Html(self._keep("list", (ids, first), lambda: _sections(ids, first)), slots)

    def _card_of(self, row: MemberRow, old: MemberCard | None) -> MemberCard:
        """After an event, the card's detail waits a frame, so that the result is shown sooner."""
        tracker, member = self._tracker, row.member
        is_same = old and old.member is member and old.who is row.who
        card = old if old and is_same else MemberCard(member, row.who, tracker.page)
        if tracker.events == self._events_drawn or not tracker.puts_off():
            card.fill_in()
        elif old and old.member.id == member.id:
            card.detail = old.detail
        return card

    def _dead_last(self, members: list[Member], party: Party) -> list[Member]:
        """Dead characters go to the graveyard, once their death is no longer the latest news."""
        dead = [it.id for it in members if it.character.dead and not it.foe]
        reports = party.latest.reports if dead and party.latest and self._tracker.events else []
        news = [report.member for report in reports]
        buried = self._buried = [id_ for id_ in dead if id_ in self._buried or id_ not in news]
        return [it for it in members if it.id not in buried] + [party.member(it) for it in buried]

    def _told(self, party: Party) -> dict[str, str]:
        # What happened before this visit is no longer news.
        tracker = self._tracker
        is_news = tracker.events and party.latest and party.latest is not tracker.summary
        is_logged = tracker.unlogged[0] is not party.timeline
        return self._row_news.of(party) if is_news and is_logged else {}

    def _row(self, party: Party, member: Member) -> MemberRow:
        task, row = party.task_of(member.id) if party.tasks else None, self._rows.get(member.id)
        if task and task.running and row:
            return row
        course = task.courses.get(member.id) if task and not task.revises else None
        who, temp_hp = course.who if course else member.character, member.temp_hp
        if course and course.done:
            temp_hp -= absorbed(course.part, member)
        if row and row.member is member and row.who is who and row.temp_hp == temp_hp:
            return row
        return MemberRow(member, who, temp_hp, row)

    def _pane(self, party: Party, member: Member, card: MemberCard | None) -> Html:
        whose = html('<p class="wb-whose-pane" aria-hidden="true">{}</p>', own_words(member.name))
        # On paper every pane is open, and the panel or question belongs to only one.
        is_showing = member.id == self._tracker.showing()
        work = slot(f"m-{member.id}-work", self._work(party, member.id) if is_showing else None)
        if card is None:
            return html(_PANE, [whose, work])
        if member.unplayable:
            return html(_PANE, [whose, work, unplayable_view(member)])
        above, below = around_card(self._tracker, member)
        send, mark = slot(f"m-{member.id}-send", above), slot(f"m-{member.id}-mine", below)
        latest = slot(f"m-{member.id}-latest", self._latest(party, member))
        return html(_PANE, [latest, whose, work, send, card.view(), mark])

    def _latest(self, party: Party, member: Member) -> Html | None:
        """On a wide screen the rows keep their height, so news of a round goes above the card."""
        tracker = self._tracker
        is_news = tracker.place == BAR and not (tracker.panel or tracker.task or tracker.printing)
        wanted = is_news and tracker.surface.is_wide()
        return self._recent.beside(party, member.id) if wanted else None

    def _party_pane(self, party: Party) -> Html | None:
        work = self._work(party, PARTY_PANE)
        if work.text:
            return html(_PANE, work)
        if party.members and self._tracker.surface.is_wide():
            recent = slot(f"{self._tracker.id}-recent", self._recent.view(party))
            return html(_IDLE, self._keep("keys", None, keys_view), recent)
        return None

    def _work(self, party: Party, place: str) -> Html:
        tracker, error = self._tracker, self._error(place)
        if tracker.panel:
            view: Html = tracker.panel.view(error)
            return view
        task = tracker.task
        if task and place_of(task) == place:
            content: Html | None = slot(f"{tracker.id}-task", task_view(tracker.id, party, task))
        else:
            content = self._result(party, place)
        return html("{}{}", error, content) if error else content or _NOTHING

    def _error(self, place: str) -> Html | None:
        tracker = self._tracker
        if not tracker.error or place != tracker.place:
            return None
        if len(tracker.faults) > 1:
            faults = html("<ul>{}</ul>", [html("<li>{}</li>", fault) for fault in tracker.faults])
            message = notice("Nothing has changed, because:", "wb-error", faults)
        else:
            message = notice(tracker.error, "wb-error")
        return html('<div role="alert" id="{}-error">{}</div>', tracker.id, message)

    def _result(self, party: Party, place: str) -> Html | None:
        tracker = self._tracker
        entry = party.latest
        if entry is None or (place == PARTY_PANE) != (entry is tracker.summary):
            return None
        if place == PARTY_PANE:
            return self._summary(entry)
        if not (self._last_event and self._last_event.entry is entry):
            self._last_event = LastEvent(entry, party, tracker.page)
        return self._last_event.view(place) if place == tracker.opened else None

    def _summary(self, entry: LogEntry) -> Html:
        tracker, drawn = self._tracker, self._kept.get("summary")
        is_new = not (drawn and drawn[0][0] is entry)
        most = _FIRST_SUMMARIES if is_new and tracker.puts_off() else None
        view: Html = self._keep(
            "summary", (entry, most), lambda: summary_view(tracker.id, entry, most)
        )
        return view

    def _news(self, party: Party) -> Any:
        if self._tracker.unlogged[0] is party.timeline:
            return html("<p>{}</p>", self._tracker.unlogged[1])
        # While a question waits, the event before it is no longer news.
        if self._tracker.task or not party.latest:
            return None
        entry, count = party.latest, self._tracker.events
        brief = entry is self._tracker.summary
        return self._keep(
            "news", (count, brief, entry), lambda: frame.news_view(entry, count, brief=brief)
        )


def _sections(ids: Sequence[str], first_buried: Sequence[str]) -> str:
    return "".join([_SECTION.format(id_, _GRAVEYARD if id_ in first_buried else "") for id_ in ids])
