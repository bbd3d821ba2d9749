"""This tab's place at the live table."""

from site_assets.widgets.live.connection import Connection
from site_assets.widgets.live.relay import Relay
from site_assets.widgets.tracker.places import PARTY_PANE
from site_assets.widgets.tracker.tracker import Tracker
from site_assets.widgets.tracker.views import my_character
from woundlib.core.compat import Any
from woundlib.core.errors import RefusedError
from woundlib.live import GM, PLAYER, WATCHER, Invite, Session
from woundlib.live.pace import ALLOWANCE
from woundlib.live.status import ENDED
from woundlib.party import Member, Party
from woundlib.party.events.task import Task
from woundlib.party.play.step import JOIN

_PUBLIC_RELAY = "https://ntfy.sh"
_SECRET_DIGITS = 56
_WATCHING = "watching"
_EVENTS_SEARCHED = 200
_NO_HTTPS = (
    "A live table needs HTTPS, and this page has none: without it, a browser cannot seal "
    "messages. Everything else works here, and Share sends the party as a link."
)
_NO_RELAY = "This copy of Woundbook has no relay, so it has no live table."


class LiveTable:
    """Connects the open party's session, one that is joining, and any that must say it has ended.

    `session` is the one that is joining, or else the open party's. It and its `status` are looked
    at after a tap has been painted, so that being live does not slow the tap.
    """

    def __init__(self, tracker: Tracker) -> None:
        self.tracker = tracker
        self.session: Session | None = None
        self.status: Any = None
        # It is empty if this phone is not at a table.
        self.role = ""
        self.is_joining = False
        self._relay: Relay = tracker.surface.relay()
        self._connections: dict[str, Connection] = {}
        self._is_due = False
        # The id of the last event that has asked this phone's owner for dice.
        self._has_asked = ""
        tracker.page.after_draw.append(self._after_draw)

    @property
    def obstacle(self) -> str:
        """Why this page cannot go live, if it cannot."""
        if not self.tracker.surface.relay_address:
            return _NO_RELAY
        return "" if self._relay.can_seal else _NO_HTTPS

    @property
    def me(self) -> Member | None:
        """The character that this phone's owner plays."""
        by_id = self.tracker.storage.party.roster.by_id
        return by_id.get(self.session.member) if self.session and self.role == PLAYER else None

    @property
    def is_watching(self) -> bool:
        """Whether this tab is a screen to watch. A GM's or a player's second tab may be one."""
        is_asked = self.role and self.tracker.page.host.tab_store.get(_WATCHING)
        return self.role == WATCHER or bool(is_asked)

    def now(self) -> float:
        """Seconds since 1970."""
        return self._relay.now()

    def current(self) -> Session:
        """The session, for a tap that needs one."""
        if self.session is None:
            raise RefusedError("This party is not live.")
        return self.session

    def is_for_another_phone(self, task: Task) -> bool:
        """Whether a question is somebody else's to answer."""
        if self.role == GM and not self.is_watching:
            return bool(task.revises) and task.step.member in self.tracker.storage.party.own_dice
        return bool(self.role) and (self.is_watching or task.step.member != self.current().member)

    # Coming and going

    def host(self) -> None:
        """Go live with the open party, and end any table that it had."""
        storage, host = self.tracker.storage, self.tracker.page.host
        self._must_be_able()
        storage.change(lambda _: None)
        if self.session:
            self.leave()
        secret = "".join([f"{host.dice(16) - 1:x}" for _ in range(_SECRET_DIGITS)])
        Session.host(storage.shelf, host.store, storage.party, secret, self._allowance())
        self._begin()

    def join(self, invite: Invite, role: str) -> None:
        """Take up an invite. The party opens once it has arrived."""
        storage, store = self.tracker.storage, self.tracker.page.host.store
        self._must_be_able()
        if self.is_joining and self.current().invite.topic != invite.topic:
            self.leave()
        party = Session.join(storage.shelf, store, invite, role, self._allowance()).party
        if party:
            storage.open(party)
        self._begin()

    def _begin(self) -> None:
        self.update()
        if not self.session:
            raise RefusedError(
                "A live table needs this browser's storage, which is full or blocked."
            )

    def has_joined(self, invite: Invite) -> bool:
        """Whether this phone has taken up that invite already."""
        return invite.topic in [it.invite.topic for it in self._stored() if not it.is_over]

    def sit(self, member_id: str, role: str = PLAYER) -> None:
        """Play a character, or with no id, none."""
        self.current().sit(member_id, self.tracker.page.real_dice, role)
        self.role = role
        my_character.remember(self.tracker, member_id)
        self.tracker.open_card(member_id)

    def watch(self) -> None:
        """Make this tab a screen to watch."""
        self.tracker.page.host.tab_store[_WATCHING] = "yes"

    def stop_watching(self) -> None:
        """Go back to the GM's screen or a player's."""
        self.tracker.page.host.tab_store.pop(_WATCHING, None)
        if self.role == WATCHER:
            self.sit("")

    def leave(self) -> None:
        """Leave the table, which for the GM ends it. The party stays."""
        session = self.current()
        if self.role == GM:
            session.end()
        else:
            session.leave()
        self.tracker.page.host.tab_store.pop(_WATCHING, None)
        self.is_joining = False
        self.update()

    def _must_be_able(self) -> None:
        if self.obstacle:
            raise RefusedError(self.obstacle)

    def _allowance(self) -> int:
        return ALLOWANCE if self.tracker.surface.relay_address == _PUBLIC_RELAY else 0

    def _stored(self) -> list[Session]:
        return Session.stored(self.tracker.storage.shelf, self.tracker.page.host.store)

    # Keeping up

    def update(self) -> None:
        """Connect the sessions that are wanted, let each work, and note how this phone stands."""
        if self.is_joining:
            self._finish_joining(self.current())
        were, party = self._connections, self.tracker.storage.party
        self._connections, joining, playing = {}, None, None
        for stored in [] if self.obstacle else self._stored():
            topic, its_party = stored.invite.topic, stored.party
            is_ending = stored.role == GM and stored.is_ended
            if stored.is_over and (is_ending or its_party is None):
                stored.leave()
            elif is_ending or its_party is None or its_party is party:
                connection = were.pop(topic, None) or Connection(self.tracker, stored, self._show)
                self._connections[topic] = connection
                connection.work()
                joining = connection if its_party is None else joining
                playing = connection if its_party and not is_ending else playing
        for connection in were.values():
            connection.close()
        self.is_joining = bool(joining)
        self._note(joining or playing)

    def _finish_joining(self, session: Session) -> None:
        tracker, party = self.tracker, session.party
        if party:
            tracker.storage.open(party)
            if session.role == PLAYER:
                self.sit(session.member or my_character.find(tracker))
        elif session.is_over:
            tracker.turn_to(PARTY_PANE)
            tracker.refused(RefusedError("That table has ended. Ask for a new invite."))

    def _note(self, connection: Connection | None) -> None:
        self.session = session = connection.session if connection else None
        self.status, is_open = connection.standing() if connection else (None, False)
        self.role = session.role if session and self.status.kind != ENDED else ""
        if connection and not self.role:
            connection.close()
        self._relay.mark_page(connected=is_open and bool(self.role))
        if session and self.me and session.real_dice != self.tracker.page.real_dice:
            self.sit(session.member)
            self._connections[session.invite.topic].work()

    def _after_draw(self, *_widgets: Any) -> None:
        def look() -> None:
            self._is_due = False
            self._show(False)

        if not self._is_due:
            self._is_due = True
            self.tracker.page.later(look)

    def _show(self, party_changed: bool) -> None:
        """Redraw for what the relay or another tab has brought."""
        tracker, was = self.tracker, self._shown()
        if party_changed:
            tracker.events += 1
            tracker.storage.hold_rules()
        if party_changed and not self.is_joining:
            # The news is painted first. The look that follows a redraw does the rest.
            self._follow_successor()
            self._turn_to_own_question()
            self._redraw()
            return
        self.update()
        if self._turn_to_own_question() or party_changed or was != self._shown():
            was_due, self._is_due = self._is_due, True
            self._redraw()
            self._is_due = was_due

    def _redraw(self) -> None:
        # A change of order redraws the list, and any form in it.
        tracker, box = self.tracker, f"{self.tracker.id}-panel"
        typed = tracker.surface.typed(box) if tracker.panel else {}
        tracker.page.draw(tracker)
        if typed:
            tracker.surface.retype(box, typed)

    def _shown(self) -> Any:
        status = self.status and (self.status.text, self.status.used)
        return self.session, self.role, self.is_joining, status, self.tracker.error

    def _follow_successor(self) -> None:
        """Play whoever another phone has put in the place of this one's dead character."""
        tracker, me = self.tracker, self.me
        successor = me and me.character.dead and _successor(tracker.storage.party, me)
        if me and successor:
            if tracker.panel and tracker.panel.member_id == me.id:
                tracker.panel = None
            self.sit(successor)

    def _turn_to_own_question(self) -> bool:
        """Put another phone's question away, and show a player's own once. Say if either was."""
        tracker, me = self.tracker, self.me
        if tracker.task and self.is_for_another_phone(tracker.task) and self.role != GM:
            tracker.asked = ""
            return True
        task = tracker.storage.party.task_of(me.id) if me and not self.is_watching else None
        if task and task.revises not in ("", self._has_asked) and not tracker.panel:
            self._has_asked = task.revises
            tracker.attend_to(task)
            return True
        return False


def _successor(party: Party, dead: Member) -> str:
    """The id of the member who has lately joined in the place of one who is dead, if any has."""
    for entry in party.timeline.entries[-_EVENTS_SEARCHED:][::-1]:
        event = entry.event
        if event.kind == JOIN and event.about.get("who") == dead.name:
            for id_ in [it for it in event.items if it in party.roster.by_id]:
                # A name can be used again, once its bearer has been removed.
                if party.member(id_).joined > dead.joined:
                    return id_
    return ""
