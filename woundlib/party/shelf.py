"""A shelf of parties: saved, backed up, and taken in from elsewhere."""

import json

from woundlib.core.compat import Any, Callable, Sequence, json_text
from woundlib.core.errors import InputError
from woundlib.core.reading import named, of_kind
from woundlib.core.text import counted
from woundlib.party import copies
from woundlib.party.backup import backup_text, read_parties
from woundlib.party.changes import roster_changes
from woundlib.party.checks import function, typed, whole_from
from woundlib.party.log import Entry
from woundlib.party.log_pages import is_crowded, read_entry
from woundlib.party.member import Member
from woundlib.party.merge import Merge
from woundlib.party.merge_conflict import Conflict
from woundlib.party.party import Party
from woundlib.party.saved_parties import SavedParties, Unreadable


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
        self._last_plan: Merge | None = None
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

    def log(self, party: Party, most: int | None = None) -> list[Entry]:
        """A party's log, oldest first: all that is kept, or the latest `most` entries."""
        most = None if most is None else whole_from("most", most, 0)
        texts = self._saved.pages.texts(_party(party), most)
        first = 0 if most is None else max(0, len(texts) - most)
        paged = len(texts) - len(party.log)
        older = [read_entry(text, self._parse) for text in texts[first:paged]]
        return older + party.log[max(0, first - paged) :]

    def backup(self, parties: Sequence[Party] | None = None, library: Any = None) -> str:
        """A backup of some parties, or of all, with their whole logs and a device's `library`."""
        chosen = self.parties if parties is None else read_parties(parties)
        more = json_text(named("library", typed, library, dict)) if library else ""
        return backup_text(chosen, [self._saved.pages.texts(party) for party in chosen], more)

    def originals(self, parties: Sequence[Party]) -> list[Party | None]:
        """For each of some parties from elsewhere, the one here that it is a copy of."""
        return copies.originals(read_parties(parties), self.parties)

    def changes(self, mine: Party, copy: Party) -> list[tuple[str, list[str]]]:
        """What updating a party from a copy would change, by name."""
        more = []
        if copies.camp_after(_party(mine), _party(copy)) != mine.camp:
            more.append("The conditions of a rest change.")
        count = len(self._unseen(mine, copy))
        if count:
            more.append(f"The log gains {counted(count, 'event')}.")
        return roster_changes(mine.roster, copy.roster, more)

    def guests(self, copy: Party, beside: Sequence[Party] = ()) -> list[tuple[Party, Member]]:
        """Those of a copy's members who came here ahead of it, each with the party they are in.

        Parties that arrive `beside` it keep their own.
        """
        return copies.guests(_party(copy), self.parties, read_parties(beside))

    def plan(self, copy: Party, choices: Any = None, beside: Sequence[Party] = ()) -> Merge:
        """What `merge` would do."""
        mine = self.party(_party(copy).id) or copy
        plan = mine.plan_merge(copy, choices, [guest for _, guest in self.guests(copy, beside)])
        if self._last_plan:
            plan.reuse_words(self._last_plan)
        self._last_plan = plan
        return plan

    def merge(self, parties: Sequence[Party], choices: Any = None) -> list[Conflict]:
        """Merge each of some parties, and its log, into the one with its id, or else add it.

        `choices` has those of `Party.merge`, by party's id. A party's `guests` move into it, and
        one that held nobody else goes.
        """
        parties, chosen = read_parties(parties), named("choices", typed, choices or {}, dict)
        for copy in parties:
            hosts = [host for host, _ in self.guests(copy, parties)]
            for party in [self.party(copy.id) or copy] + hosts:
                _must_be_idle(party)
        merges = [self._merge(copy, chosen.get(copy.id), parties) for copy in parties]
        return [conflict for merge in merges for conflict in merge.conflicts]

    def _merge(self, copy: Party, choices: Any, beside: Sequence[Party]) -> Merge:
        mine, guests = self.party(copy.id) or copy, self.guests(copy, beside)
        plan = self.plan(copy, choices, beside)
        if mine is not copy:
            self._take_log(mine, copy)
            if mine.roster.day != plan.roster.day:
                mine.camp = dict(copies.camp_after(mine, copy))
        hosts = [host for host in self.parties if host.id in [it.id for it, _ in guests]]
        moving = [guest.id for _, guest in guests]
        for host in hosts:
            if not [member for member in host.members if member.id not in moving]:
                mine.log = mine.log + self.log(host)
        mine.carry_out(plan)
        # Nobody leaves their old party until the new one is safely stored.
        for host in hosts if self.save(mine) else ():
            staying = [member for member in host.members if member.id not in moving]
            if staying:
                host.become(host.roster.but(members=staying), f"Moved to {mine.name}")
                self.save(host)
            else:
                self.remove(host)
        return plan

    def log_news(self, copy: Party) -> int:
        """How many events in a copy's log the party with its id lacks."""
        mine = self.party(_party(copy).id)
        return len(self._unseen(mine, copy)) if mine else 0

    def take_in(self, parties: Sequence[Party], *, replace: bool = False) -> list[Party]:
        """Add parties from a backup or a link. With `replace`, update the copies already here."""
        parties = read_parties(parties)
        pairs = list(zip(self.originals(parties) if replace else [None] * len(parties), parties))
        for mine, _ in pairs:
            if mine:
                _must_be_idle(mine)
        for mine, party in pairs:
            if mine:
                self._update(mine, party)
            elif self.party(party.id) is None or self.party(party.id) is party:
                self.save(party)
            else:
                self._saved.save_as_new(party)
        return [mine or party for mine, party in pairs]

    def _update(self, mine: Party, copy: Party) -> None:
        mine.camp = dict(copies.camp_after(mine, copy))
        self._take_log(mine, copy)
        members = [member.but() for member in copy.members]
        mine.become(copy.roster.but(members=members), "Updated from a copy")
        mine.versions.overrule(copy.versions.vectors, mine.roster)
        if mine.id == copy.id:
            self.save(mine)
        else:
            self._saved.move(mine, copy.id)

    def _take_log(self, mine: Party, copy: Party) -> None:
        news = self._unseen(mine, copy)
        if news:
            mine.log, mine.last = mine.log + news, None

    def _unseen(self, mine: Party, copy: Party) -> list[Entry]:
        theirs = [entry.json() for entry in copy.log]
        known = set(theirs)
        # Each interpreter orders an entry's keys its own way, so unknown text is written afresh.
        texts = [
            text if text in known else read_entry(text, self._parse).json()
            for text in (self._saved.pages.texts(mine) if theirs else ())
        ]
        return [copy.log[position] for position in copies.unseen(texts, theirs)]


def _must_be_idle(party: Party) -> None:
    if party.task:
        raise InputError(f"Finish or cancel “{party.task.title}” in {party.name} first.")


def _party(party: Any) -> Party:
    found: Party = of_kind("party", party, Party, "a Party")
    return found
