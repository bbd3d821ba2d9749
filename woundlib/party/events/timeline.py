"""A party's events, and the roster that they come to."""

from woundlib.core.compat import Any, Iterator, Sequence, Values
from woundlib.party.events.entry import WAITING, Entry
from woundlib.party.events.event import stamp_of
from woundlib.party.events.seen import joined
from woundlib.party.state.catalogue import Catalogue
from woundlib.party.state.frozen import Frozen
from woundlib.party.state.roster import FIGHT, SWITCH, Roster

# Foes come and go for ever. One who has been gone for this many events is forgotten.
_FOES_REMEMBERED = 300
# A blow that may be a double is pointed out for this many events, and then taken to be its own.
_DOUBLES_TOLD = 100


class Page:
    """Older entries, which a shelf reads only when something reaches back that far."""

    def __init__(self, entries: Sequence[Entry] = ()) -> None:
        self._entries = entries

    def entries(self) -> Sequence[Entry]:
        """Its entries, oldest first."""
        return self._entries

    def __reduce__(self) -> tuple[Any, ...]:
        return Page, (self.entries(),)


class Timeline(Frozen):
    """The `roster` now, and the log: `pages` and then recent `entries`, in the order of stamps.

    Each outcome has the way back to the state before it, so the checkpoint from which events are
    played again is found by going back only as far as is needed. The pages can be lost at no cost
    to the roster. `seen` has, by item, every event that has reached it, in the log or not.
    """

    pages: Sequence[Page] = ()
    entries: Sequence[Entry] = ()
    seen: dict[str, dict[str, int]] = {}
    # The highest stamp that is known here.
    stamp = 0
    # The ids of the entries that wait for somebody.
    unsettled: Sequence[str] = ()
    # The ids of foes, present and lately gone, and the events of those who have been forgotten.
    foes: Sequence[str] = ()
    forgotten: dict[str, int] = {}
    # Set in a party that descends from one of format 1: see `storage/migration.py`.
    origin = ""
    _unsettled: list[Entry] | None = None

    def __init__(self, roster: Roster, catalogue: Catalogue) -> None:
        self.roster = roster
        self.catalogue = catalogue

    def backwards(self) -> Iterator[Entry]:
        """The log, newest first."""
        for at in range(len(self.entries) - 1, -1, -1):
            yield self.entries[at]
        for at in range(len(self.pages) - 1, -1, -1):
            yield from list(self.pages[at].entries())[::-1]

    def find(self, id_: str) -> Entry | None:
        """The entry with that id, if the log still has it."""
        return self.entries_by_id([id_])[id_]

    def entries_by_id(self, ids: Any) -> dict[str, Entry | None]:
        """The entry for each of some ids, or None."""
        found: dict[str, Entry | None] = dict.fromkeys(ids)
        lowest, left = min([self.stamp + 1] + [stamp_of(id_) for id_ in found]), len(found)
        for entry in self.backwards() if lowest <= self.stamp else ():
            if entry.id in found:
                found[entry.id], left = entry, left - 1
            if not left or entry.event.stamp < lowest:
                break
        return found

    def unsettled_entries(self) -> list[Entry]:
        """The entries that wait for somebody, oldest first."""
        if self._unsettled is None:
            found = self.entries_by_id(self.unsettled).values() if self.unsettled else ()
            self._unsettled = in_order([entry for entry in found if entry])
        return self._unsettled

    def waiting(self) -> dict[str, Entry]:
        """By member's id, the entry that waits at a question. Their later ones wait behind it."""
        first: dict[str, Entry] = {}
        for entry in self.unsettled_entries():
            for item in [it for it in entry.outcomes if entry.outcomes[it].status == WAITING]:
                if item not in first or entry.slot(item) < first[item].slot(item):
                    first[item] = entry
        return first

    def is_private(self, item: str) -> bool:
        """Whether an item stays on the GM's phone."""
        return item == FIGHT or item in self.foes

    def changed(
        self, entries: dict[str, Entry | None], values: Values, seen: dict[str, dict[str, int]]
    ) -> "Timeline":
        """The timeline with entries put in or dropped by id, and items' new values and `seen`."""
        roster = self.roster.changed(values) if values else self.roster
        if [item for item in values if item.startswith(SWITCH)]:
            roster = roster.under_its_switches()
        else:
            members = [roster.by_id[item] for item in values if item in roster.by_id]
            adopted = {it.id: roster.adopted(it) for it in members}
            moved = {id_: it for id_, it in adopted.items() if it is not roster.by_id[id_]}
            roster = roster.changed(moved) if moved else roster
        foes = list(self.foes)
        for member in [roster.by_id[item] for item in values if item in roster.by_id]:
            self.catalogue.note(member.character.rules)
            foes += [member.id] if member.foe and member.id not in foes else []
        put = [entry for entry in entries.values() if entry]
        stamps = [stamp for each in seen.values() for stamp in each.values()]
        stamp = max([self.stamp] + stamps)
        unsettled = [entry for entry in self.unsettled_entries() if entry.id not in entries]
        unsettled = in_order(
            [it for it in unsettled + put if it.is_unsettled(stamp - _DOUBLES_TOLD)]
        )
        pages, recent = self._rewritten(entries)
        timeline = self.but(
            roster=roster,
            pages=pages,
            entries=recent,
            seen={item: each for item, each in (self.seen | seen).items() if each},
            stamp=stamp,
            unsettled=[entry.id for entry in unsettled],
            foes=sorted(foes),
        )
        timeline = timeline._forgetting() if len(foes) > len(self.foes) else timeline
        timeline._unsettled = unsettled
        return timeline

    def give_members_their_past(self) -> None:
        """Set each one's `past`. With the others in it, it would keep every later one in memory."""
        past = self.but(roster=self.roster.emptied())
        for member in self.roster.members:
            member.past = past

    def paged(self, pages: Sequence[Page], entries: Sequence[Entry]) -> "Timeline":
        """The same log, divided in another way."""
        timeline = self.but(pages=pages, entries=entries)
        timeline._unsettled = self._unsettled
        return timeline

    def way_back_to(self, earlier: "Timeline") -> dict[str, Entry | None]:
        """The entries to put in or drop, by id, to have the log that this one came from."""
        reopened = [it for page in earlier.pages[len(self.pages) :] for it in page.entries()]
        was = {entry.id: entry for entry in reopened + list(earlier.entries)}
        now = {entry.id: entry for entry in self.entries}
        return {id_: was.get(id_) for id_ in was | now if was.get(id_) is not now.get(id_)}

    def _rewritten(self, changes: dict[str, Entry | None]) -> tuple[list[Page], list[Entry]]:
        """Pages never change, so those that hold or follow a change become recent entries again."""
        pages, entries = list(self.pages), list(self.entries)
        lowest = min([self.stamp + 1] + [stamp_of(id_) for id_ in changes])
        while pages and lowest <= self.stamp and not (entries and entries[0].event.stamp < lowest):
            entries = list(pages.pop().entries()) + entries
        at = len(entries)
        while at and entries[at - 1].event.stamp >= lowest:
            at -= 1
        kept = [entry for entry in entries[at:] if entry.id not in changes]
        return pages, entries[:at] + in_order(kept + [it for it in changes.values() if it])

    def _forgetting(self) -> "Timeline":
        gone = [id_ for id_ in self.foes if id_ not in self.roster.by_id]
        oldest, forgotten = self.stamp - _FOES_REMEMBERED, self.forgotten
        gone = [id_ for id_ in gone if max([0] + list(self.seen.get(id_, {}).values())) < oldest]
        for id_ in gone:
            forgotten = joined(forgotten, self.seen.get(id_, {}))
        seen = {item: each for item, each in self.seen.items() if item not in gone}
        foes = [id_ for id_ in self.foes if id_ not in gone]
        return self.but(seen=seen, foes=foes, forgotten=forgotten)


def in_order(entries: Sequence[Entry]) -> list[Entry]:
    """Entries by stamp, and then by phone."""
    return [entries[at] for _, at in sorted([(it.key, at) for at, it in enumerate(entries)])]
