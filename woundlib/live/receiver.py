"""Reads a relay's messages in turn, and acts on the letters that they make."""

from woundlib.core.compat import Any, Sequence
from woundlib.core.errors import NewerVersionError, WoundError
from woundlib.live import holdings, turns, wire
from woundlib.live.changes import sum_of
from woundlib.live.intake import Intake, copy_in
from woundlib.live.letter import GM, Letter
from woundlib.live.memory import CLOSED, Memory, memories_in
from woundlib.live.table import Table
from woundlib.party import Party, Shelf
from woundlib.party.state.catalogue import Catalogue

# No table sends this many messages in a minute.
MOST_A_MINUTE = 300


class Receiver:
    """Whatever is not a sound letter about this party is passed over."""

    def __init__(self, shelf: Shelf, memory: Memory) -> None:
        self._shelf, self._memory = shelf, memory
        self.assembly, self.intake = wire.Assembly(), Intake()
        self._minute, self._in_minute = 0, 0

    def read(self, messages: Sequence[Sequence[Any]], now: float) -> bool:
        """Take in messages, and return whether any came too fast, and was dropped unread."""
        state, is_flooded = self._memory.state, False
        for id_, at, text in messages:
            if id_ in state["ids"] or state["end"] == CLOSED:
                continue
            if text is not None and self._is_within_rate(at):
                self._hear(text, at, now)
            elif text is not None:
                is_flooded = True
            # Pieces are not stored, so after a reload they must all come again.
            if not self.assembly.is_waiting(now):
                state["ids"] = state["ids"][-1:] + [id_]
        return is_flooded

    def _is_within_rate(self, at: float) -> bool:
        minute = int(at // 60)
        self._minute, self._in_minute = minute, self._in_minute * (minute == self._minute) + 1
        return self._in_minute <= MOST_A_MINUTE

    def _hear(self, text: str, at: float, now: float) -> None:
        state = self._memory.state
        try:
            piece = wire.Piece(text)
            saved = None if piece.sender == state["me"] else self.assembly.add(piece, now)
            letter = None if saved is None else Letter(piece.sender, piece.serial, saved)
            if letter and (not letter.party or state["party"] in ("", letter.party)):
                Table(state).hear(letter, piece.count, at, now)
                self._take(letter)
        except NewerVersionError:
            state["newer"] = at
        except WoundError:
            pass

    def _take(self, letter: Letter) -> None:
        state = self._memory.state
        is_gm = state["seat"][0] == GM
        state["end"] = CLOSED if letter.is_closing and not is_gm else state["end"]
        party = self._shelf.party(state["party"]) or self._find_party(letter)
        if letter.view and not is_gm:
            turns.take_view(state, letter.view, party.roster if party else None)
        self.intake.hold(letter)
        if party:
            self.intake.take_copy(party, letter, state["asked_with"])
            self.intake.play_held(party)
            self._compare(party, letter)
            if letter.ended and letter.ended[1] in party.roster.by_id:
                turns.hear_end(state, *letter.ended)
            if letter.has is not None and is_gm:
                turns.publish(state, party.roster, afresh=True)

    def _compare(self, party: Party, letter: Letter) -> None:
        """The same events come to another character on a release that has corrected a rule."""
        differ, timeline = self._memory.state["differ"], party.timeline
        for parcel in [it for it in letter.parcels if it.item in letter.sums]:
            item = parcel.item
            ours = sum_of(timeline, item) if timeline.seen.get(item) == parcel.top else 0
            if ours == letter.sums[item]:
                differ.pop(item, None)
            elif ours:
                differ[item] = len(parcel.top)

    def differs(self, party: Party) -> bool:
        """Whether anyone still does. A choice of version adds a device to their `seen`."""
        differ, seen = self._memory.state["differ"], party.timeline.seen
        return any(it in party.roster.by_id and differ[it] == len(seen[it]) for it in differ)

    def _find_party(self, letter: Letter) -> Party | None:
        """The party that a letter is about, from the shelf or from the letter itself."""
        state, party = self._memory.state, self._shelf.party(letter.party)
        if party:
            # Our letters say what we have, and the others ask for any of it that they lack.
            state["told"] = holdings.either(state["told"], holdings.holdings_of(party.timeline))
        elif letter.is_whole:
            copy = copy_in(letter, Catalogue())
            self._shelf.merge([copy] if copy else [])
            party = self._shelf.party(letter.party)
        if party:
            state["party"] = party.id
            self._leave_older_tables()
        return party

    def _leave_older_tables(self) -> None:
        """A new invite takes the place of the old, and its player keeps their character."""
        state = self._memory.state
        for older in memories_in(self._memory.store):
            seat = older.state["seat"]
            if older.state["party"] == state["party"] and seat[0] != GM:
                state["seat"] = seat if state["seat"][:2] == [seat[0], ""] else state["seat"]
                older.forget()
