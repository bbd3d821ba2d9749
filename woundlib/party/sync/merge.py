"""Works out what two copies of a party make together. It changes neither."""

from woundlib.core.compat import Sequence
from woundlib.party.events.entry import Entry
from woundlib.party.events.event import Draft, Phone
from woundlib.party.events.recording import recorded
from woundlib.party.events.timeline import Timeline
from woundlib.party.play.step import EXPIRE, PUT, SET
from woundlib.party.state.member import Member
from woundlib.party.state.names import told_apart
from woundlib.party.state.roster import LINE_UP, setting
from woundlib.party.sync.conflict import THEIRS, Conflict, choosing, held_items
from woundlib.party.sync.first_seen import timeline_of
from woundlib.party.sync.lacking import Lacking
from woundlib.party.sync.union import BEHIND, Union
from woundlib.party.telling.changes import roster_changes


class Merge:
    """The merged `timeline`, and what is left to a person. `choices` has theirs so far, by item.

    The `disputed` items stay ours unless theirs is chosen, and those with no choice are the
    `conflicts`. The copy is `behind` on some others, which can be chosen in the same way.
    `device` is this phone's. The merge `meets_a_clone` if another has made events under that name.
    """

    def __init__(self, own: Timeline, device: str, choices: dict[str, str] | None = None) -> None:
        self.before = self.timeline = own
        self.choices = choices or {}
        self.disputed: list[Conflict] = []
        self.behind: list[Conflict] = []
        self.meets_a_clone = False
        self._device = device
        self._changes: list[tuple[str, list[str]]] | None = None

    @property
    def conflicts(self) -> list[Conflict]:
        """What is disputed, and has not been chosen."""
        return [conflict for conflict in self.disputed if conflict.item not in self.choices]

    def changes(self) -> list[tuple[str, list[str]]]:
        """For the party and each member who would change, a name and the changes."""
        if self._changes is None:
            self._changes = roster_changes(self.before.roster, self.timeline.roster)
        return self._changes

    def holds(self, own: Timeline, choices: dict[str, str] | None) -> bool:
        """Whether it was worked out for that timeline and those choices."""
        return self.before is own and self.choices == (choices or {})

    def arrivals(self) -> list[Entry]:
        """The entries that the log would gain."""
        were = self.timeline.way_back_to(self.before)
        return [it for it in self.timeline.entries if it.id in were and were[it.id] is None]

    def take_member(self, member: Member) -> "Merge":
        """Take in one member. If they are new here, they line up last."""
        is_new = member.id not in self.timeline.roster.by_id
        self._take(timeline_of(member).but(origin=self.timeline.origin), [member.id])
        ids = [each.id for each in self.timeline.roster.members]
        if is_new and member.id in ids[:-1]:
            ids = [id_ for id_ in ids if id_ != member.id] + [member.id]
            self._record(Draft("line_up", [(LINE_UP, {"do": PUT, "state": setting(ids)})]))
        return self

    def take_party(self, copy: Timeline) -> "Merge":
        """Take in all of a copy of the party."""
        self._take(copy, sorted(copy.seen | self.timeline.seen), is_whole=True)
        return self

    def take_items(self, copy: Timeline, items: Sequence[str]) -> "Merge":
        """Take in some items of a copy."""
        self._take(copy, items)
        return self

    def finished(self) -> "Merge":
        """Settle the clashes that have been chosen, and tell apart any who now share a name."""
        for item in held_items(self.timeline):
            self.disputed.append(Conflict(item, self.timeline))
            if item in self.choices:
                self._record(choosing(self.timeline, item, self.choices[item]))
        self.timeline = with_names_apart(self.before, self.timeline)
        return self

    def _record(self, draft: Draft) -> None:
        # By a phone of its own, so that undoing the merge leaves no gap in this phone's events.
        self.timeline = recorded(self.timeline, Phone(), draft)

    def _take(self, copy: Timeline, items: Sequence[str], *, is_whole: bool = False) -> None:
        own = self.timeline
        own.catalogue.learn(copy.catalogue)
        foes = [id_ for id_ in copy.foes if id_ in items and id_ not in own.foes]
        own = own.but(foes=list(own.foes) + foes) if foes else own
        lacking = Lacking(own, copy, items, with_told=is_whole)
        union = Union(own, copy, self._device, lacking)
        for item in items:
            relation = union.take(item)
            if relation:
                listed = self.behind if relation == BEHIND else self.disputed
                listed.append(Conflict(item, own, copy))
                choice = self.choices.get(item)
                if choice == THEIRS or (choice and relation != BEHIND):
                    union.decide(item, is_theirs=choice == THEIRS)
        self.meets_a_clone = self.meets_a_clone or union.meets_a_clone
        if union.seen or union.entries:
            self.timeline = own.changed(union.entries, union.values, union.seen)
        if union.cloned:
            self._record(Draft("clones", [(item, {"do": EXPIRE}) for item in union.cloned]))
        older = lacking.older(self.timeline, [conflict.item for conflict in self.conflicts])
        if older:
            self.timeline = self.timeline.changed(older, {}, {})


def with_names_apart(before: Timeline, after: Timeline) -> Timeline:
    """A timeline in which events were merged or revised, with a number for any name now shared."""
    was, members = before.roster.by_id, after.roster.members
    if not [it for it in members if it.id not in was or was[it.id].name != it.name]:
        return after
    # Every phone numbers the same one: a foe, or else whoever stands later.
    ranked = [it for it in members if not it.foe] + [it for it in members if it.foe]
    parts = [(it.id, {"do": SET, "fields": {"name": it.name}}) for it in told_apart(ranked)]
    return recorded(after, Phone(), Draft(SET, parts)) if parts else after
