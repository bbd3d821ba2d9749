"""The record of a party: who is in it, and each event that changed that."""

from woundlib.core.compat import Any, Callable, Sequence, Values, unshared
from woundlib.core.errors import InputError, RefusedError
from woundlib.core.reading import named, of_kind
from woundlib.core.report import Report
from woundlib.party.catalogue import Catalogue
from woundlib.party.changes import editable_fields, member_changes, roster_changes
from woundlib.party.checks import NAME, NOTE, new_id, typed
from woundlib.party.edits import with_fields
from woundlib.party.faults import Faults
from woundlib.party.log import Entry, MemberReport
from woundlib.party.member import TEMP_HP, Member
from woundlib.party.member_action import MemberAction
from woundlib.party.names import Names, told_apart
from woundlib.party.roster import Roster, chosen_switches
from woundlib.party.task import Task
from woundlib.party.undo import UndoHistory
from woundlib.party.versions import NAME as NAME_ITEM
from woundlib.party.versions import Versions


class LoggedRoster:
    """A roster with its log and its undo history, and the events that need no dice."""

    def __init__(self, name: str, dice: Callable[[int], int]) -> None:
        self.dice = dice
        self.id = new_id(self.dice)
        self.roster = Roster(NAME.read(name), {}, ())
        self.catalogue = Catalogue()
        self.versions = Versions()
        self.versions.count([NAME_ITEM])
        self.log: list[Entry] = []
        self.history = UndoHistory()
        self.task: Task | None = None
        # If the last event was one member's: the action, the character before it, and the answers.
        self.last: tuple[MemberAction, Values, list[list[Any]]] | None = None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, LoggedRoster) and (self.id, self.roster) == (
            other.id,
            other.roster,
        )

    def __hash__(self) -> int:
        return hash(self.id)

    def __repr__(self) -> str:
        return f"<Party {self.name!r} of {[member.name for member in self.members]!r}>"

    @property
    def name(self) -> str:
        """The party's name."""
        return self.roster.name

    @property
    def members(self) -> tuple[Member, ...]:
        """The members, in order."""
        return self.roster.members

    def member(self, id_: str) -> Member:
        """The member with that id."""
        if of_kind("id", id_, str, "a member's .id") not in self.roster.by_id:
            raise InputError("That character is no longer in the party.")
        return self.roster.by_id[id_]

    def add(self, name: str, rules: Any, *, note: str = "", **fields: Any) -> Member:
        """Add a new character: `party.add("Brin", "discrete", con=12, max_hp=16)`."""
        return self.welcome(self._recruit(self._names(), name, rules, fields | {"note": note}))

    def _names(self, leaving_out: str = "") -> Names:
        return Names([member.name for member in self.members if member.id != leaving_out])

    def _recruit(self, names: Names, name: Any, rules: Any, given: Values) -> Member:
        """A new member, from their fields and any `note`. A name that is taken gains a number."""
        found, fields = self.catalogue.playable(rules), dict(given)
        faults = Faults({"name": name, "note": fields.pop("note", "")}, ("name", "note"))
        name, note = faults.field(NAME), faults.field(NOTE)
        who = faults.attempt("", found.character, fields, self.roster.switches.get(found.key))
        faults.finish()
        # As if the GM had taken them from full HP to what was given.
        who.reconcile(found.assemble(who.copy().values() | {"hp": None}, who.switches))
        return Member(new_id(self.dice), names.claim(name), note, who)

    def welcome(self, member: Member, *, as_copy: bool = False) -> Member:
        """Take in a member from elsewhere. One already here is updated, unless `as_copy`."""
        seen = {} if as_copy else of_kind("member", member, Member, "a Member").version
        member = self.roster.adopted(of_kind("member", member, Member, "a Member"))
        twin = (
            {"id": new_id(self.dice), "name": self._names().claim(member.name)} if as_copy else {}
        )
        member, others = member.but(**twin), [m for m in self.members if m.id != member.id]
        numbered = [] if as_copy else told_apart([member], others)
        member = numbered[0] if numbered else member
        is_known = bool(self.versions.of(member.id))
        old = self.roster.by_id.get(member.id)
        if old:
            members = self.roster.replacing([member]).members
            self._edited(f"{member.name} updated", members, member, member_changes(old, member))
        else:
            self._edited(f"{member.name} joins", self.members + (member,))
        if seen and (is_known or numbered):
            self.versions.overrule({member.id: seen}, self.roster)
        elif seen:
            # Nothing about them was decided here, so their sender's next change is simply newer.
            self.versions.vectors[member.id] = seen
            self.versions.label(self.roster)
        return self.member(member.id)

    def duplicate(self, id_: str) -> Member:
        """Add a numbered copy of a member, just after them."""
        old = self.member(id_)
        name = unused_name(old.name, [member.name for member in self.members])
        twin = old.but(id=new_id(self.dice), name=name, history=())
        members = list(self.members)
        members.insert(members.index(old) + 1, twin)
        self._edited(f"{name} joins", members)
        return twin

    def reorder(self, id_: str, position: int) -> None:
        """Move a member to a position, counting from 0."""
        member = self.member(id_)
        members = [other for other in self.members if other is not member]
        position = named("position", typed, position, int)
        members.insert(min(max(0, position), len(members)), member)
        if tuple(members) != self.members:
            self._edited(f"{member.name} moved", members)

    def remove(self, id_: str) -> None:
        """Take a member out of the party."""
        member = self.member(id_)
        roster = self.roster.but(members=[other for other in self.members if other is not member])
        self._commit(Entry(f"{member.name} removed", [], edit=True), roster)

    def rename(self, name: str) -> None:
        """Name the party."""
        self.become(self.roster.but(name=NAME.read(name)), "Party renamed")

    def set_switches(self, rules: Any, **switches: Any) -> None:
        """Set some of a rule set's switches, for everyone here who is under it."""
        found, current = self.catalogue.playable(rules), self.roster.switches
        own = chosen_switches(found, current.get(found.key, {}) | switches)
        chosen = {key: values for key, values in (current | {found.key: own}).items() if values}
        self.become(self.roster.but(switches=chosen).with_members(self.members), "Switches changed")

    def become(self, roster: Roster, title: str) -> None:
        """Replace the whole roster, as one event that can be undone."""
        of_kind("roster", roster, Roster, "a party's .roster")
        of_kind("title", title, str, "text")
        reports = [
            MemberReport("", name, Report(" ".join(changes), [], []))
            for name, changes in roster_changes(self.roster, roster)
        ]
        if reports:
            self._commit(Entry(title, reports, edit=True), roster)

    def set(self, id_: str, **fields: Any) -> None:
        """Set a member's `name`, `note`, `temp_hp`, HP or scores, without running any rule."""
        old = self.member(id_)
        name, note = (
            NAME.read(fields.pop("name", old.name)),
            NOTE.read(fields.pop("note", old.note)),
        )
        name = name if name == old.name else self._names(id_).claim(name)
        temp_hp = TEMP_HP.read(fields.pop("temp_hp", old.temp_hp))
        who = with_fields(old.character, editable_fields(old.character), fields)
        new = old.but(name=name, note=note, character=who, temp_hp=temp_hp)
        changes = member_changes(old, new)
        if changes:
            self._edited(f"{name} edited", self.roster.replacing([new]).members, new, changes)

    def undo(self) -> None:
        """Reverse the last event, whole."""
        self._travel(self.history.undo, "Undone")

    def redo(self) -> None:
        """Repeat the event last undone, with the same dice."""
        self._travel(self.history.redo, "Redone")

    def dump(self) -> Values:
        """The party as plain JSON, without its log or history."""
        saved = {"id": self.id, "name": self.name, "switches": unshared(self.roster.switches)}
        saved |= unshared(self.catalogue.dump(self.roster.rule_keys()))
        return (
            saved | self.roster.extras() | {"members": [member.dump() for member in self.members]}
        )

    def _edited(
        self,
        title: str,
        members: Sequence[Member],
        member: Member | None = None,
        changes: Sequence[str] = (),
    ) -> None:
        report = Report(" ".join(changes) or "No change.", [], [])
        reports = [MemberReport(member.id, member.name, report)] if member else []
        self._commit(Entry(title, reports, edit=True), self.roster.with_members(members))

    def _commit(self, entry: Entry, roster: Roster) -> None:
        self._must_be_idle()
        self.catalogue.must_fit(self.roster.rule_sets(), roster.rule_sets())
        self.history.record(entry.title, self.roster, roster)
        self._turn_to(roster)
        self.log.append(entry)

    def _turn_to(self, roster: Roster) -> None:
        for member in roster.members:
            if member is not self.roster.by_id.get(member.id):
                self.catalogue.note(member.character.rules)
        self.versions.record(self.roster, roster)
        self.roster, self.last = roster, None

    def _travel(self, move: Callable[[Roster, Catalogue], tuple[str, Roster]], verb: str) -> None:
        self._must_be_idle()
        title, roster = move(self.roster, self.catalogue)
        self._turn_to(roster)
        self.log.append(Entry(f"{verb}: {title}", []))

    def _must_be_idle(self) -> None:
        if self.task:
            raise RefusedError(f"Finish or cancel “{self.task.title}” first.")


def unused_name(name: str, taken: Sequence[str]) -> str:
    """`Goblin 2`, or the next number that is free."""
    return Names(list(taken) + [name]).numbered(name)
