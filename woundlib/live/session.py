"""One phone at one table. The page passes it what the relay does, and asks it what to send."""

from woundlib.core.compat import Any, Sequence, Values
from woundlib.core.errors import RefusedError
from woundlib.live import holdings, pace, status, turns
from woundlib.live.intake import go_on
from woundlib.live.invite import Invite
from woundlib.live.letter import GM, PLAYER, read_seat
from woundlib.live.memory import CLOSED, CLOSING, PREFIX, Memory, memories_in
from woundlib.live.receiver import Receiver
from woundlib.live.sender import Sender, count_unsent
from woundlib.live.status import Peer, Status
from woundlib.live.table import EVENING, Table
from woundlib.live.view import View, lines_of, round_of
from woundlib.party import Conflict, Party, Shelf
from woundlib.party.state.checks import new_id
from woundlib.party.state.roster import Roster
from woundlib.party.sync.merge import with_names_apart

# Seconds until a joiner asks for the party, or anyone for what a flood may have hidden.
_JOINER_WAITS, _AFTER_A_FLOOD = 0.5, 60
# How long the status line tells of a letter that was too large.
_TOO_LARGE_TOLD = 600
_NO_PROOF = "none"
_NOBODY = Roster({}, ())


class Session:
    """Times are Unix seconds. It saves its own state, and the party when a message changes that."""

    def __init__(self, shelf: Shelf, memory: Memory) -> None:
        self._shelf, self._memory = shelf, memory
        self.invite = Invite.restore(memory.state["invite"])
        self._sender, self._receiver = Sender(memory), Receiver(shelf, memory)
        self._intake = self._receiver.intake
        self._drops = 0
        # The last message before the stream opened. If it comes again, the relay forgot nothing.
        self._proof = ""

    @classmethod
    def host(
        cls, shelf: Shelf, store: Any, party: Party, secret: str, allowance: int = pace.ALLOWANCE
    ) -> "Session":
        """Go live as the GM. `allowance` is the relay's messages a day, or 0 if it has no limit."""
        shelf.save(party)
        session = cls.join(shelf, store, Invite(secret, party.name), GM, allowance)
        session._memory.state["party"] = party.id
        session._memory.write()
        return session

    @classmethod
    def join(
        cls,
        shelf: Shelf,
        store: Any,
        invite: Invite,
        role: str = PLAYER,
        allowance: int = pace.ALLOWANCE,
    ) -> "Session":
        """Take up an invite. The same one again goes on where it left off."""
        memory = Memory(store, PREFIX + invite.topic)
        state = memory.read()
        if not state["me"] or (state["party"] and not shelf.party(state["party"])):
            memory.forget()
            memory = Memory(store, memory.key)
            memory.state.update({"invite": [invite.secret, invite.name], "allowance": allowance})
            memory.state.update({"me": new_id(), "seat": read_seat([role, "", False])})
            memory.write()
        return cls(shelf, memory)

    @classmethod
    def stored(cls, shelf: Shelf, store: Any) -> list["Session"]:
        """The tables that this device is at."""
        return [cls(shelf, memory) for memory in memories_in(store)]

    # As it stands

    @property
    def party(self) -> Party | None:
        """The party, once it is here. Its blows wait for the players who roll their own dice."""
        state = self._memory.read()
        party = self._shelf.party(state["party"])
        if party:
            is_on = not (state["end"] or self._memory.is_forgotten)
            party.own_dice = Table(state).own_dice() if is_on and self.role == GM else []
            party.phone.round = state["view"][1] if is_on and self.role != GM else 0
        return party

    @property
    def role(self) -> str:
        """`GM`, `PLAYER` or `WATCHER`."""
        return str(self._memory.state["seat"][0])

    @property
    def member(self) -> str:
        """The id of a player's character, once they have picked one."""
        return str(self._memory.state["seat"][1])

    @property
    def real_dice(self) -> bool:
        """Whether the GM's blows ask this phone for their dice."""
        return bool(self._memory.state["seat"][2])

    @property
    def is_ended(self) -> bool:
        """Whether the GM has ended the table, even if the others have yet to be told."""
        return bool(self._memory.read()["end"])

    @property
    def is_over(self) -> bool:
        """Whether there is nothing more to send or to hear."""
        state = self._memory.read()
        is_deleted = state["party"] and not self._shelf.party(state["party"])
        return bool(state["end"] == CLOSED or self._memory.is_forgotten or is_deleted)

    @property
    def since(self) -> str:
        """The relay's `since`. The last message comes again, to show that none was forgotten."""
        ids = self._memory.read()["ids"]
        return str(ids[0]) if ids[1:] else "all"

    @property
    def conflicts(self) -> list[Conflict]:
        """What shares too little past with another phone's version. `Party.settle` each."""
        self._intake.keep_only(holdings.beyond(self._memory.read()["told"], self._mine()))
        return [self._intake.conflicts[item] for item in sorted(self._intake.conflicts)]

    def status(self, now: float) -> Status:
        """How this phone stands with the table."""
        state, party = self._memory.read(), self.party
        table, mine = Table(state), self._mine()
        table.tidy(mine)
        unsent = count_unsent(state, party)
        is_unsure = self._sender.greet_at > now + pace.SETTLING
        is_unsure = is_unsure or self._receiver.assembly.is_waiting(now)
        kinds = (
            (status.ENDED, self.is_over),
            (state["trouble"], state["trouble"] and self.wait(now) is not None),
            (status.OFFLINE, not self._sender.is_connected),
            (status.TOO_LARGE, now - state["too_large"] < _TOO_LARGE_TOLD),
            (status.NEWER, now - state["newer"] < EVENING),
            (status.JOINING, not party),
            (status.APART, self.conflicts),
            (status.DIFFERENT, party and self._receiver.differs(party)),
            (status.UNSENT, unsent),
            (status.BEHIND, table.is_ahead_of(mine) or is_unsure),
            (status.IN_STEP, True),
        )
        kind = next(kind for kind, is_so in kinds if is_so)
        used, allowance = table.used(now), state["allowance"]
        is_alone = self.role != GM and not table.present(now)
        return Status(kind, unsent, used, allowance, is_slow=table.is_slow(now), is_alone=is_alone)

    def peers(self, now: float) -> list[Peer]:
        """The other phones that have been heard this evening."""
        present = [peer for _, peer in Table(self._memory.read()).present(now)]
        return [Peer(*(it["seat"] + [max(0, now - it["heard"])])) for it in present]

    def view(self) -> View:
        """The fight as players see it."""
        state, party = self._memory.read(), self.party
        roster = party.roster if party else _NOBODY
        if self.role == GM:
            return View(round_of(roster), lines_of(roster, state["to_pass"]), roster)
        return turns.shown(state, roster)

    # What a person does

    def sit(self, member: str, real_dice: bool = False, role: str | None = None) -> None:
        """Say whose player this is, and whether they roll real dice."""
        self._memory.read()["seat"] = read_seat([role or self.role, member, real_dice])
        self._memory.write()

    @property
    def can_end_turn(self) -> bool:
        """A turn can be ended before it shows as theirs, since the GM's phone may be off."""
        party, state = self.party, self._memory.state
        return bool(
            party and self.role == PLAYER and turns.can_end(state, party.roster, self.member)
        )

    def end_turn(self) -> None:
        """End the turn of this phone's character."""
        if not self.can_end_turn:
            raise RefusedError("There is no turn of yours to end.")
        turns.end_own(self._memory.state, self.member)
        self._memory.write()

    def pass_turns(self) -> bool:
        """On the GM's phone, pass the turns that players have ended. Return whether any was."""
        party, state = self.party, self._memory.state
        if not (party and self.role == GM and state["to_pass"]):
            return False
        before = party.timeline, party.tasks
        turns.pass_ended(state, party)
        self._memory.write()
        if party.timeline is before[0] and party.tasks is before[1]:
            return False
        self._shelf.save(party)
        return True

    def end(self) -> None:
        """End the GM's table for everyone. It `is_over` once they have been told."""
        state = self._memory.read()
        state["end"] = state["end"] or CLOSING
        self._memory.write()

    def leave(self) -> None:
        """Forget the table, and keep the party."""
        party = self.party
        self._memory.forget()
        if party:
            party.own_dice, party.phone.round = [], 0

    # What the relay does

    def connected(self, now: float) -> None:
        """The stream of messages has opened."""
        state = self._memory.read()
        self._sender.is_connected, self._drops = True, 0
        self._proof = state["ids"][-1] if state["ids"] else _NO_PROOF
        self._sender.greet_at = now + (pace.SETTLING if self.party else _JOINER_WAITS)
        state.update({"may_ask": True, "asks": 0})
        if state["trouble"] == status.OFFLINE:
            state.update({"not_before": 0, "failures": 0, "trouble": ""})
        self._memory.write()

    def disconnected(self, now: float) -> float:
        """The stream has closed, or would not open. Return how long to wait before another."""
        self._sender.is_connected, self._sender.greet_at, self._drops = False, 0.0, self._drops + 1
        # Phones on one Wi-Fi lose the relay together, and must not all come back together.
        spread = (sum(self._memory.state["me"].encode()) + int(now)) % 10 / 10
        return spread + (pace.retry_wait(self._drops - 1) if self._drops > 1 else 0.0)

    def receive(self, messages: Sequence[Sequence[Any]], now: float) -> bool:
        """Take in each (relay's id, relay's time, text). The text is None if it would not unseal.

        Return whether the party or the view has changed.
        """
        is_changed = self._shelf.refresh()
        state, party = self._memory.read(), self.party
        before, shown = party and party.timeline, (state["view"], dict(state["ends"]))
        is_flooded = not self.is_over and self._receiver.read(messages, now)
        party = self.party
        # A phone that had never heard the table can have missed nothing before what it hears now.
        if self._proof in [it[0] for it in messages] or (party and self._proof == _NO_PROOF):
            self._proof, self._sender.greet_at = "", 0.0
        self._sender.greet_at = now + _AFTER_A_FLOOD if is_flooded else self._sender.greet_at
        if party and party.timeline is not before:
            if before and self.role == GM:
                # One phone alone does it, or each would make an event of its own for it.
                go_on(party, with_names_apart(before, party.timeline))
            self._shelf.save(party)
            is_changed = True
        lacking = holdings.beyond(state["told"], self._mine()) if self._intake.conflicts else []
        if lacking and all(item in self._intake.conflicts for item in lacking):
            # No answer will settle those, and a person's choice comes unasked.
            state.update({"may_ask": False, "ask_at": 0})
        self._memory.write()
        return self.pass_turns() or is_changed or shown != (state["view"], state["ends"])

    # Sending

    def wait(self, now: float) -> float | None:
        """How many seconds until `outgoing` has something, if nothing else happens first."""
        due = None if self.is_over else self._sender.due(self._mine(), now)
        self._memory.write()
        return None if due is None else max(0.0, due - now)

    def outgoing(self, now: float) -> str | None:
        """The message to send now, if one is due. Then call `sent`, `refused` or `failed`."""
        if self.wait(now) != 0:
            return None
        message = self._sender.message(self.party, self._mine(), sorted(self._intake.stuck), now)
        self._memory.write()
        return message

    def sent(self, now: float) -> None:
        """The relay has taken the message."""
        self._sender.sent(now)

    def refused(self, now: float) -> None:
        """The relay has answered 429."""
        self._sender.try_later(status.REFUSING, now)

    def failed(self, now: float) -> None:
        """The relay did not answer, or answered with any other error."""
        self._sender.try_later(status.OFFLINE, now)

    def _mine(self) -> Values:
        """Our holdings, with the GM's view brought up to date."""
        party, state = self.party, self._memory.state
        if party and self.role == GM:
            turns.publish(state, party.roster)
        view = holdings.of_view(state["view"][0])
        return holdings.holdings_of(party.timeline) | view if party else {}
