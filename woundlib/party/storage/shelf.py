"""A shelf of parties: saved, backed up, and taken in from elsewhere."""

import json

from woundlib.core.compat import Any, Callable, Sequence, json_text
from woundlib.core.faults import typed
from woundlib.core.reading import named, of_kind
from woundlib.party.events.entry import Entry
from woundlib.party.events.timeline import Timeline
from woundlib.party.party import Party
from woundlib.party.state.checks import function, whole_from
from woundlib.party.state.member import Member
from woundlib.party.state.roster import Roster
from woundlib.party.storage import copies
from woundlib.party.storage.backup import backup_text, read_parties
from woundlib.party.storage.pages import is_crowded
from woundlib.party.storage.saved_parties import SavedParties, Unreadable
from woundlib.party.sync.conflict import Conflict
from woundlib.party.sync.merge import Merge
from woundlib.party.telling.log import LogEntry, log_of


class Shelf:
    """The parties in a `store`: a dict, or anything with `get`, `keys`, `pop` and `[]=`.

    A store raises OSError when it will not take a write. Call `refresh` before changing a party,
    and `save` after. Given `dice`, every party on the shelf rolls those instead of its own.
    """

    def __init__(
        self,
        store: Any,
        *,
        dice: Callable[[int], int] | None = None,
        parse: Callable[[Any], Any] = json.loads,
    ) -> None:
        if not all(hasattr(store, name) for name in ("get", "keys", "pop")):
            of_kind("store", store, dict, "a dict, or something like one")
        self._parse = function("parse", parse)
        self._saved = SavedParties(store, None if dice is None else function("dice", dice), parse)
        self.refresh()

    @property
    def parties(self) -> list[Party]:
        """Every party, by name."""
        return sorted(self._saved.by_id.values(), key=lambda party: (party.name.lower(), party.id))

    @property
    def unreadable(self) -> list[Unreadable]:
        """The saves that could not be opened."""
        return [self._saved.unreadable[key] for key in sorted(self._saved.unreadable)]

    @property
    def unsaved(self) -> bool:
        """Whether some party has changes that the store would not take."""
        return bool(self._saved.unsaved)

    @property
    def crowded(self) -> bool:
        """Whether old log entries will soon have to leave the store."""
        return is_crowded(self.parties)

    @property
    def trimmed(self) -> int:
        """How many pages of old log have left the store. This shelf can still back them up."""
        return sum([len(pages) for pages in self._saved.pages.dropped.values()])

    def party(self, id_: Any) -> Party | None:
        """The party with that id."""
        return self._saved.by_id.get(id_) if isinstance(id_, str) else None

    def refresh(self) -> bool:
        """Take up what other tabs have saved, and return whether anything changed."""
        return self._saved.refresh()

    def reopen(self) -> None:
        """Read the saves again whose members could not be played, now that their rules are here."""
        self._saved.forget([it for it in self.parties if any(m.unplayable for m in it.members)])
        self.refresh()

    def save(self, party: Party) -> bool:
        """Store a party, and return whether the store took it."""
        return self._saved.save(_party(party))

    def remove(self, party: Party) -> None:
        """Delete a party and its log."""
        self._saved.remove(_party(party))

    def discard(self, save: Unreadable) -> None:
        """Delete a save that could not be opened."""
        self._saved.delete(of_kind("save", save, Unreadable, "one of .unreadable").key)

    def log(self, party: Party, most: int | None = None) -> list[LogEntry]:
        """A party's log, oldest first: all that is kept, or the latest `most` entries."""
        entries: list[Entry] = []
        for entry in _party(party).timeline.backwards():
            if most is not None and len(entries) >= whole_from("most", most, 0):
                return log_of(entries[::-1], party.timeline)
            entries.append(entry)
        log = log_of(self._saved.pages.dropped_entries(party) + entries[::-1], party.timeline)
        return log if most is None else log[max(0, len(log) - whole_from("most", most, 0)) :]

    def backup(self, parties: Sequence[Party] | None = None, library: Any = None) -> str:
        """A backup of some parties, or of all, with their whole logs and a device's `library`."""
        chosen = self.parties if parties is None else read_parties(parties)
        more = json_text(named("library", typed, library, dict)) if library else ""
        return backup_text(chosen, [self._saved.pages.texts(party) for party in chosen], more)

    def sent_ahead(self, copy: Party, beside: Sequence[Party] = ()) -> list[tuple[Party, Member]]:
        """Those of a copy's members who came here ahead of it, each with the party they are in.

        Parties that arrive `beside` it keep their own.
        """
        return copies.sent_ahead(_party(copy), self.parties, read_parties(beside))

    def plan(self, copy: Party, choices: Any = None, beside: Sequence[Party] = ()) -> Merge:
        """What `merge` would do with one party."""
        return self._plan(copy, choices, beside)[1]

    def _plan(self, copy: Party, choices: Any, beside: Sequence[Party]) -> tuple[Party, Merge]:
        mine, early = self.party(_party(copy).id), [it for _, it in self.sent_ahead(copy, beside)]
        if mine is None and early:
            # Those who are here already are "ours", so the party is merged into a new one of them.
            mine = Party()
            mine.id, mine.camp = copy.id, copy.camp
            mine.timeline = Timeline(Roster({}, ()), copy.catalogue).but(
                origin=copy.timeline.origin
            )
        mine = mine or copy
        return mine, mine.plan_merge(early + [copy] * (mine is not copy), choices)

    def merge(
        self, parties: Sequence[Party], choices: Any = None, plans: Any = None
    ) -> list[Conflict]:
        """Merge each party, with its log, into the one with its id, or else add it.

        `choices` has those of `Party.merge`, by party's id. Members who were `sent_ahead` move into
        it, and a party that held nobody else goes. `plans` has what `plan` gave, by party's id,
        which is not worked out again while it still holds.
        """
        parties, chosen = read_parties(parties), named("choices", typed, choices or {}, dict)
        conflicts: list[Conflict] = []
        for copy in parties:
            early, is_new = self.sent_ahead(copy, parties), self.party(copy.id) is None
            mine, plan = self.party(copy.id), (plans or {}).get(copy.id)
            if early or not (mine and plan and plan.holds(mine.timeline, chosen.get(copy.id))):
                mine, plan = self._plan(copy, chosen.get(copy.id), parties)
            if mine.day != plan.timeline.roster.day:
                mine.camp = dict(copies.camp_after(mine, copy))
            mine.take(plan)
            mine.history.undos = [] if is_new and early else mine.history.undos
            conflicts += plan.conflicts
            # Nobody leaves their old party until the new one is safely stored.
            for host, member in early if self.save(mine) else ():
                self._move_out(host, member)
        return conflicts

    def _move_out(self, host: Party, member: Member) -> None:
        if host.members[1:]:
            host.cancel(member.id)
            host.remove(member.id)
            self.save(host)
        else:
            self.remove(host)

    def take_in(self, parties: Sequence[Party]) -> list[Party]:
        """Add parties from a backup or a link. One whose id is here already is added as a copy."""
        parties = read_parties(parties)
        for party in parties:
            if self.party(party.id) is None or self.party(party.id) is party:
                self.save(party)
            else:
                self._saved.save_as_new(party)
        return parties


def _party(party: Any) -> Party:
    found: Party = of_kind("party", party, Party, "a Party")
    return found
