"""Who is in a party at one moment, and the differences between two such moments."""

from woundlib.core.compat import Any, Sequence, Values, unshared
from woundlib.core.errors import InputError
from woundlib.core.fields import dump_fields
from woundlib.core.ruleset import RuleSet
from woundlib.party.catalogue import Catalogue
from woundlib.party.checks import ID, NAME, texts, typed, whole_from
from woundlib.party.faults import Faults
from woundlib.party.fight import Fight
from woundlib.party.history_line import LAST_DAY
from woundlib.party.member import Member

MOST_MEMBERS = 150
# The optional parts of a saved party that `Roster.extras` writes.
EXTRAS = ("day", "fight", "recapped")


class Roster:
    """A party's name, switches (by rule set) and members. An event makes a new roster.

    `day` counts from 1. `recapped` has, by member's id, the number of the last line of their
    history that a recap has told.
    """

    def __init__(
        self,
        name: str,
        switches: Values,
        members: Sequence[Member],
        *,
        day: int = 1,
        fight: Fight | None = None,
        recapped: dict[str, int] | None = None,
    ) -> None:
        if len(members) > MOST_MEMBERS:
            raise InputError(f"A party holds at most {MOST_MEMBERS} characters.")
        self.name = name
        self.switches = switches
        self.members = tuple(members)
        self.by_id = {member.id: member for member in members}
        if len(self.by_id) < len(members):
            raise InputError("Two characters have the same id.")
        self.day = day
        self.fight = (fight or Fight()).among(self.members, self.by_id)
        self.recapped = {id_: n for id_, n in (recapped or {}).items() if id_ in self.by_id}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Roster) and self._parts() == other._parts()

    def __hash__(self) -> int:
        return hash(self.name)

    def _parts(self) -> list[Any]:
        return [self.name, self.switches, self.day, self.fight, self.recapped, self.members]

    def but(self, **changes: Any) -> "Roster":
        """A copy with some attributes changed."""
        get = changes.get
        return Roster(
            get("name", self.name),
            get("switches", self.switches),
            get("members", self.members),
            day=get("day", self.day),
            fight=get("fight", self.fight),
            recapped=get("recapped", self.recapped),
        )

    def extras(self) -> Values:
        """The day, the fight and the last recap as plain JSON, leaving out each that is unused."""
        parts = (self.day if self.day > 1 else 0, self.fight.dump(), unshared(self.recapped))
        return {name: part for name, part in zip(EXTRAS, parts) if part}

    def rule_keys(self) -> set[str]:
        """The key of every rule set that somebody is under."""
        return {member.character.rules.key for member in self.members}

    def rule_sets(self) -> list[RuleSet]:
        """Every rule set that somebody is under, in the party's order."""
        found: list[RuleSet] = []
        for member in self.members:
            if member.character.rules not in found:
                found.append(member.character.rules)
        return found

    def for_players(self) -> "Roster":
        """The party without its foes or its fight."""
        return self.but(members=[member for member in self.members if not member.foe], fight=None)

    def with_members(self, members: Sequence[Member]) -> "Roster":
        """The same party with these members, each put under its switches."""
        return self.but(members=[self.adopted(member) for member in members])

    def replacing(self, members: Sequence[Member]) -> "Roster":
        """The same party with new states for some of its members."""
        new = {member.id: member for member in members}
        return self.but(members=[new.get(old.id, old) for old in self.members])

    def adopted(self, member: Member) -> Member:
        """A member from elsewhere, as they would be under this party's switches."""
        rules = member.character.rules
        switches = self.switches.get(rules.key, {})
        if member.switches() == switches or member.unplayable:
            return member
        return member.with_character(rules.adopt(member.character.copy(), switches))

    def way_back_to(self, other: "Roster") -> Values:
        """What `patched` needs to turn this roster into the other: only what differs."""
        patch = _differences(self.extras(), other.extras())
        if other.name != self.name:
            patch["name"] = other.name
        if other.switches != self.switches:
            patch["switches"] = other.switches
        order = [member.id for member in other.members]
        if order != [member.id for member in self.members]:
            patch["order"] = order
        members = {}
        for member in other.members:
            mine = self.by_id.get(member.id)
            if mine is not member:
                changed = _differences(mine.saved() if mine else {}, member.saved())
                if changed:
                    members[member.id] = changed
        return patch | {"members": members} if members else patch

    def patched(self, patch: Any, catalogue: Catalogue | None = None) -> "Roster":
        """The roster that `way_back_to` described. Patches are saved, so this checks them."""
        switches = self.switches
        if "switches" in patch:
            switches = read_switches(patch["switches"], catalogue)
        changes = typed(patch.get("members", {}), dict)
        members = []
        for id_ in texts(patch.get("order", [member.id for member in self.members])):
            member = self.by_id.get(id_)
            if id_ in changes or member is None:
                saved = _patched(member.dump() if member else {}, typed(changes.get(id_), dict))
                member = Member.restore(saved, switches.get, catalogue)
            members.append(member)
        faults = Faults(_patched(self.extras(), patch), None)
        extras = _read_extras(faults)
        faults.finish()
        roster = Roster(NAME.read(patch.get("name", self.name)), switches, members, **extras)
        return roster.with_members(members)


def _differences(old: Values, new: Values) -> Values:
    """The parts of `new` that differ, with None for each that it lacks."""
    return {k: new.get(k) for k in old | new if new.get(k) != old.get(k)}


def _patched(saved: Values, differences: Values) -> Values:
    return {name: part for name, part in (saved | differences).items() if part is not None}


def _read_extras(faults: Faults) -> Values:
    get = faults.saved.get
    return {
        "day": faults.attempt("", whole_from, "day", get("day", 1), 1, LAST_DAY) or 1,
        "fight": faults.attempt("fight", Fight.restore, get("fight", {})),
        "recapped": faults.attempt("recapped", _read_recapped, get("recapped", {})),
    }


def _read_recapped(saved: Any) -> dict[str, int]:
    return {ID.read(id_): whole_from("line", n, 1) for id_, n in typed(saved, dict).items()}


def chosen_switches(rules: RuleSet, given: Any) -> Values:
    """Those of a rule set's switches that are not at their default."""
    return dump_fields(rules.switches, rules.read_switches(given))


def read_switches(saved: Any, catalogue: Catalogue | None = None) -> Values:
    """Switches by rule set, leaving out all that are at their default."""
    switches = (catalogue or Catalogue()).settings(saved, chosen_switches)
    return {key: chosen for key, chosen in switches.items() if chosen}


def read_roster(faults: Faults, catalogue: Catalogue | None = None) -> Roster | None:
    """The roster in a saved party. Whatever is wrong with it goes into `faults`."""
    name = faults.field(NAME)
    given = faults.saved.get("switches", {})
    switches = faults.attempt("switches", read_switches, given, catalogue) or {}
    count = len(faults.part("members", []))
    if count > MOST_MEMBERS:
        faults.add(f"it has {count:,} characters, and a party holds at most {MOST_MEMBERS}.")
        return None
    members = faults.each(
        "members", "character", lambda saved: Member.restore(saved, switches.get, catalogue)
    )
    extras = _read_extras(faults)
    roster: Roster | None = faults.attempt("", lambda: Roster(name, switches, members, **extras))
    return roster
