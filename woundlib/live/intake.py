"""Takes the changes in letters into a party, and holds those whose past has yet to come."""

from woundlib.core.compat import Sequence, Values
from woundlib.core.errors import WoundError
from woundlib.core.faults import Faults
from woundlib.live.letter import Letter, Parcel
from woundlib.party.events.entry import Entry
from woundlib.party.events.event import Phone
from woundlib.party.events.replay import Replay, with_outcomes
from woundlib.party.events.seen import covers
from woundlib.party.events.thread import Thread
from woundlib.party.events.timeline import Timeline
from woundlib.party.party import Party
from woundlib.party.state.catalogue import Catalogue
from woundlib.party.storage.saved_party import LogReader, read_party, with_log, with_room_to_play
from woundlib.party.sync.conflict import Conflict
from woundlib.party.sync.merge import Merge

# The oldest give way. Whatever they held comes again in the answer to an ask.
_MOST_HELD = 120


class Intake:
    """`stuck` has the items whose events could not be played here, and so must come as a copy."""

    def __init__(self) -> None:
        self.stuck: set[str] = set()
        # By item, where even a copy shared too little past with ours.
        self.conflicts: dict[str, Conflict] = {}
        self._held: list[Parcel] = []

    def hold(self, letter: Letter) -> None:
        """Keep a letter's events until `play_held` can play them."""
        self._held = self._held[-_MOST_HELD:] + letter.parcels

    def take_copy(self, party: Party, letter: Letter, asked: Values) -> None:
        """Take in a letter's documents and copy. We `asked` with those holdings."""
        learn(party.catalogue, letter)
        copy = copy_in(letter, party.catalogue)
        if copy is None:
            return
        own = party.timeline
        items = sorted([item for item in copy.timeline.seen if not own.is_private(item)])
        plan = Merge(own, party.phone.device).take_items(copy.timeline, items)
        for conflict in plan.disputed:
            # If we have played on since, the next answer may well have that too.
            if covers(asked.get(conflict.item, {}), own.seen.get(conflict.item, {})):
                self.conflicts[conflict.item] = conflict
        go_on(party, plan.timeline)
        party.phone = Phone() if plan.meets_a_clone else party.phone

    def play_held(self, party: Party) -> None:
        """Play every parcel whose past is here."""
        timeline, is_moving = party.timeline, True
        while is_moving:
            ready: dict[str, Parcel] = {}
            for parcel in self._held:
                if parcel.item not in ready and _is_ready(timeline, parcel):
                    ready[parcel.item] = parcel
            self._held = [it for it in self._held if ready.get(it.item) is not it]
            parcels = [ready[item] for item in sorted(ready)]
            timeline, is_moving = self._played(timeline, parcels), bool(ready)
        go_on(party, timeline)

    def _played(self, timeline: Timeline, parcels: Sequence[Parcel]) -> Timeline:
        entries: dict[str, Entry | None] = {}
        values, seen = {}, {}
        for parcel in parcels:
            item, mine = parcel.item, timeline.seen.get(parcel.item, {})
            new = [it for it in parcel.entries if it.event.stamp > mine.get(it.event.device, 0)]
            if not new or timeline.is_private(item):
                continue
            try:
                replay = Replay(timeline, Thread(timeline, item, None, new), new)
            except WoundError:
                self.stuck.add(item)
                continue
            with_outcomes(entries, timeline, item, replay.outcomes, new)
            values[item], seen[item] = replay.value, replay.seen
        return timeline.changed(entries, values, seen) if seen else timeline

    def keep_only(self, items: Sequence[str]) -> None:
        """Forget the troubles of all items but those of which something is still lacking."""
        self.stuck = {item for item in self.stuck if item in items}
        self.conflicts = {item: it for item, it in self.conflicts.items() if item in items}


def learn(catalogue: Catalogue, letter: Letter) -> None:
    """Know a letter's rule documents."""
    if letter.documents:
        faults = Faults({"documents": letter.documents})
        learned = Catalogue.restore(faults)
        faults.finish()
        catalogue.learn(learned)


def copy_in(letter: Letter, catalogue: Catalogue) -> Party | None:
    """The party in a letter, if it has one, and the catalogue has the rules that it leaves out."""
    if not letter.copy:
        return None
    documents = catalogue.dump(letter.needs).get("documents", {})
    if [key for key in letter.needs if key not in documents]:
        return None
    saved = letter.copy | {"id": letter.party, "documents": documents | letter.documents}
    copy, faults = read_party(saved), Faults(saved)
    log = faults.each("log", "log entry", LogReader(copy.catalogue).entry)
    faults.finish()
    copy.turn_to(with_room_to_play(with_log(copy.timeline, log)))
    return copy


def go_on(party: Party, timeline: Timeline) -> None:
    """Go on from a timeline with other phones' events, which are no steps of this phone's undo."""
    if timeline is party.timeline:
        return
    with_room_to_play(timeline)
    party.catalogue.must_fit(party.roster.rule_sets(), timeline.roster.rule_sets())
    # Undoing a merge puts states back as they were, which would wipe out what has come since.
    history = party.history
    history.undos = [it for it in history.undos if not it.is_merge]
    history.redos = [it for it in history.redos if not it.is_merge]
    party.turn_to(timeline)


def _is_ready(timeline: Timeline, parcel: Parcel) -> bool:
    if not covers(timeline.seen.get(parcel.item, {}), parcel.base):
        return False
    known = timeline.catalogue.dump(parcel.needs).get("documents", {}) if parcel.needs else {}
    return all(key in known for key in parcel.needs)
