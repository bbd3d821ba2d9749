"""What one phone knows of the others: what they have had, what they lack, and who is there."""

from woundlib.core.compat import Any, Values
from woundlib.live import holdings, pace
from woundlib.live.letter import GM, PLAYER, Letter
from woundlib.party.events.seen import covers

_MOST_PEERS = 40
# A phone that has said nothing for this long is taken to have gone home, and an evening to be over.
EVENING = 6 * 3600
# An older message is one that the relay has kept, and its answer may be just behind it.
_FRESH = 60
_MOST_RANKS = 6


class Table:
    """It reads and changes a `Memory`'s state."""

    def __init__(self, state: Values) -> None:
        self._state = state
        self._peers: Values = state["peers"]

    def hear(self, letter: Letter, pieces: int, at: float, now: float) -> None:
        """Note another phone's letter, which the relay took `at` some time."""
        state = self._state
        self.has_had(letter)
        self.note_activity(at)
        peer = self._peers.get(letter.sender) or self._new_peer(letter.sender)
        if letter.has is not None and letter.serial > peer["asked"]:
            state["told"] = holdings.either(state["told"], letter.has)
            due = now + pace.answer_wait(self._rank(letter.sender, now))
            due += pace.SETTLING if now - at > _FRESH else 0
            ask = {"has": letter.has, "rules": letter.rules, "stuck": letter.stuck, "due": due}
            peer.update({"ask": ask, "asked": letter.serial})
        if letter.serial > peer["serial"]:
            day, used, changes = letter.used
            peer.update({"seat": letter.seat, "serial": letter.serial, "marks": letter.marks})
            peer.update({"used": [day, used + pieces, changes], "heard": at})
            state["may_ask"] = True

    def _new_peer(self, name: str) -> Values:
        if len(self._peers) >= _MOST_PEERS:
            del self._peers[min([(it["heard"], key) for key, it in self._peers.items()])[1]]
        peer: Values = {"seat": [PLAYER, "", False], "used": [0, 0, 0], "marks": {}, "ask": None}
        peer.update({"serial": -1, "asked": -1, "heard": 0})
        self._peers[name] = peer
        return peer

    def has_had(self, letter: Letter) -> None:
        """Note what a letter of any phone has brought to the table and to those who asked."""
        state = self._state
        state["told"] = holdings.either(state["told"], letter.brings)
        state["rules"] = sorted(set(state["rules"]) | set(letter.documents))
        for ask in self.asks():
            if not (ask["has"] or letter.is_whole) or set(letter.needs) - set(ask["rules"]):
                continue
            useless = [
                it.item
                for it in letter.parcels
                if it.item in ask["stuck"] or not covers(ask["has"].get(it.item, {}), it.base)
            ]
            brought = {item: seen for item, seen in letter.brings.items() if item not in useless}
            ask["has"] = holdings.either(ask["has"], brought)

    def note_activity(self, at: float) -> None:
        """Begin a new evening if the table has long been quiet."""
        latest = max([self._state["sent"]] + [it["heard"] for it in self._peers.values()])
        if at - latest > EVENING:
            self._state["began"] = at

    def asks(self) -> list[Values]:
        """The asks that are open."""
        return [
            self._peers[name]["ask"] for name in sorted(self._peers) if self._peers[name]["ask"]
        ]

    def drop_asks(self) -> None:
        """Answer none of them."""
        for peer in self._peers.values():
            peer["ask"] = None

    def tidy(self, mine: Values) -> None:
        """Drop the asks that we could add nothing to, and the marks that we have reached."""
        shared, marks = None, None
        for peer in self._peers.values():
            if peer["ask"]:
                shared = shared or holdings.both(mine, self._state["told"])
                peer["ask"] = peer["ask"] if holdings.beyond(shared, peer["ask"]["has"]) else None
            if peer["marks"]:
                marks = marks or holdings.marks_of(mine)
                peer["marks"] = {} if covers(marks, peer["marks"]) else peer["marks"]

    def is_ahead_of(self, mine: Values) -> bool:
        """Whether some phone is known to have what we lack. Call `tidy` first."""
        is_marked = any(peer["marks"] for peer in self._peers.values())
        return is_marked or bool(holdings.beyond(self._state["told"], mine))

    def start_again(self, mine: Values) -> None:
        """Expect nothing that a relay has forgotten. Whoever has it will say so again."""
        self._state["told"] = holdings.both(self._state["told"], mine)
        for peer in self._peers.values():
            peer["marks"] = {}

    def present(self, now: float) -> list[tuple[str, Values]]:
        """The phones that have been heard this evening, by name."""
        peers = [(name, self._peers[name]) for name in sorted(self._peers)]
        return [(name, peer) for name, peer in peers if now - peer["heard"] < EVENING]

    def used(self, now: float) -> int:
        """How many messages all the phones have sent today."""
        return self._counts(now)[0]

    def _counts(self, now: float) -> tuple[int, int]:
        phones = [self._state] + list(self._peers.values())
        return pace.used_today([phone["used"] for phone in phones], now)

    def is_slow(self, now: float) -> bool:
        """Whether the table is using its allowance too fast."""
        (used, changes), hours = self._counts(now), max(0, now - self._state["began"]) / 3600
        return pace.is_slow(used, changes, self._state["allowance"], hours)

    def changes_due(self, now: float) -> float:
        """When the changes that wait here are to go."""
        state = self._state
        if self.is_slow(now):
            return float(state["waiting"] + pace.slow_wait(self.used(now), state["allowance"]))
        return float(state["sent"] + pace.GAP)

    def own_dice(self) -> list[Any]:
        """The ids of the characters whose players are here this evening, and roll real dice."""
        seats = sorted([(it["heard"], name, it["seat"]) for name, it in self._peers.items()])
        here = [seat for heard, _, seat in seats if heard >= self._state["began"] - EVENING]
        latest = {seat[1]: seat[2] for seat in here if seat[0] == PLAYER}
        return sorted([member for member in latest if member and latest[member]])

    def _rank(self, asker: str, now: float) -> int:
        if self._state["seat"][0] == GM:
            return 0
        others = [name for name, it in self.present(now) if name != asker and it["seat"][0] != GM]
        return 1 + min(_MOST_RANKS, len([name for name in others if name < self._state["me"]]))
