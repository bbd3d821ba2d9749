"""A party at one moment.

An *item* is the least that an event can change by itself: a member, by their id, or a setting.
Each has a *state*, which is plain JSON, and empty for an item that is absent or at its default.
"""

from woundlib.core.compat import Any, Sequence, Values, unshared
from woundlib.core.errors import InputError
from woundlib.core.faults import Faults
from woundlib.core.fields import dump_fields
from woundlib.core.ruleset import RuleSet
from woundlib.party.state.catalogue import Catalogue
from woundlib.party.state.checks import ID, NAME, texts, whole_from
from woundlib.party.state.fight import Fight
from woundlib.party.state.history import LAST_DAY
from woundlib.party.state.member import Member

MOST_MEMBERS = 150
# The settings. The colon keeps them apart from members' ids. `LINE_UP` lists ids once somebody
# has been moved, and each switch is `:switch:NAME:RULES`.
PARTY_NAME, DAY_COUNT, FIGHT, LINE_UP, SWITCH = ":name", ":day", ":fight", ":line-up", ":switch:"
SAVED_NAMES = ("name", "switches", "members", "day", "fight", "line_up")


def is_setting(item: str) -> bool:
    """Whether an item is something other than a member."""
    return item.startswith(":")


def setting(value: Any) -> Values:
    """The state of a setting that has one value. None is its default."""
    return {} if value is None else {"value": value}


class Roster:
    """The state of each setting, and the members in their order. An event makes a new roster."""

    def __init__(
        self, settings: dict[str, Values], members: Sequence[Member], fight: Fight | None = None
    ) -> None:
        if len(members) > MOST_MEMBERS:
            raise InputError(f"A party holds at most {MOST_MEMBERS} characters.")
        self.settings = settings
        self.members = tuple(members)
        self.by_id = {member.id: member for member in members}
        if len(self.by_id) < len(members):
            raise InputError("Two characters have the same id.")
        self.name: str = self.state(PARTY_NAME).get("value", "Our party")
        self.day: int = self.state(DAY_COUNT).get("value", 1)
        self.switches: Values = {}
        for item in sorted([item for item in settings if item.startswith(SWITCH)]):
            key, name = switch_of(item)
            self.switches.setdefault(key, {})[name] = settings[item]["value"]
        self._saved_fight = fight or Fight.restore(self.state(FIGHT))
        self.fight = self._saved_fight.among(self.members, self.by_id)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Roster) and self._parts() == other._parts()

    def __hash__(self) -> int:
        return hash(self.name)

    def _parts(self) -> list[Any]:
        return [self.name, self.switches, self.day, self.fight, self.members]

    def state(self, item: str) -> Values:
        """An item's state. It must not be altered."""
        member = self.by_id.get(item)
        return member.saved() if member else self.settings.get(item, {})

    def value(self, item: str) -> Any:
        """An item as events play on it: a `Member` or None, or a setting's state."""
        return self.settings.get(item, {}) if is_setting(item) else self.by_id.get(item)

    def changed(self, values: Values) -> "Roster":
        """The roster with a new `value` for some items."""
        settings = self.settings | {it: values[it] for it in values if is_setting(it)}
        settings = {item: state for item, state in settings.items() if state}
        members = [values.get(member.id, member) for member in self.members]
        joining = [values[it] for it in values if not (is_setting(it) or it in self.by_id)]
        members = [member for member in members + joining if member]
        if joining or LINE_UP in values:
            members = _lined_up(members, settings.get(LINE_UP, {}).get("value", ()))
        return Roster(settings, members, None if FIGHT in values else self._saved_fight)

    def emptied(self) -> "Roster":
        """The settings alone."""
        return Roster(self.settings, (), self._saved_fight)

    def under_its_switches(self) -> "Roster":
        """The roster with every member under the switches that it has now."""
        return Roster(self.settings, [self.adopted(it) for it in self.members], self._saved_fight)

    def adopted(self, member: Member) -> Member:
        """A member from elsewhere, as they would be under this party's switches."""
        return under_switches(member, self.switches.get(member.character.rules.key, {}))

    def for_players(self) -> "Roster":
        """The party without its foes or its fight."""
        foes: Values = {member.id: None for member in self.members if member.foe}
        return self.changed(foes | {FIGHT: {}})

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

    def dump_settings(self) -> Values:
        """The settings as plain JSON, as `restore` reads them."""
        optional = (
            ("day", self.day > 1 and self.day),
            ("fight", self.state(FIGHT)),
            ("line_up", self.state(LINE_UP).get("value")),
        )
        saved: Values = {"name": self.name, "switches": self.switches}
        return dict(unshared(saved | {name: value for name, value in optional if value}))

    @classmethod
    def restore(cls, faults: Faults, catalogue: Catalogue) -> "Roster | None":
        """The roster in a saved party. Whatever is wrong with it goes into `faults`."""
        get = faults.saved.get
        settings = {PARTY_NAME: setting(faults.field(NAME))}
        switches = faults.attempt("switches", _read_switches, get("switches", {}), catalogue) or {}
        count = len(faults.part("members", []))
        if count > MOST_MEMBERS:
            faults.add(
                "", f"it has {count:,} characters, and a party holds at most {MOST_MEMBERS}."
            )
            return None
        members = faults.each(
            "members", "character", lambda saved: Member.restore(saved, switches.get, catalogue)
        )
        for item, place, state in (
            (DAY_COUNT, "", setting(get("day"))),
            (FIGHT, "fight", get("fight", {})),
            (LINE_UP, "line_up", setting(get("line_up"))),
        ):
            settings[item] = faults.attempt(place, read_value, item, state, catalogue)
        settings = {item: state for item, state in settings.items() if state}
        roster: Roster | None = faults.attempt("", cls, settings | switch_states(switches), members)
        return roster


def read_value(item: str, state: Values, catalogue: Catalogue, switches: Any = None) -> Any:
    """The `Roster.value` for a state, checked. A member is put under `switches`."""
    if not is_setting(item):
        member = Member.restore(state, (switches or {}).get, catalogue) if state else None
        if member and member.id != item:
            raise InputError("it is about another character.")
        return member
    if item == FIGHT:
        return Fight.restore(state).dump()
    value = Faults(state).saved.get("value")
    if value is None:
        return {}
    if item == DAY_COUNT:
        return setting(value if whole_from("day", value, 1, LAST_DAY) > 1 else None)
    if item == LINE_UP:
        return setting([ID.read(id_) for id_ in texts(value)])
    if item == PARTY_NAME:
        return setting(NAME.read(value))
    key, name = switch_of(item)
    return setting(_read_switches({key: {name: value}}, catalogue).get(key, {}).get(name))


def under_switches(member: Member, switches: Values) -> Member:
    """The member under those of some switches that their rules have."""
    if member.switches() == switches or member.unplayable:
        return member
    rules = member.character.rules
    known = {field.name: switches[field.name] for field in rules.switches if field.name in switches}
    return member.with_character(rules.adopt(member.character.copy(), known))


def switch_of(item: str) -> tuple[str, str]:
    """The rule set's key and the switch's name, for an item that is a switch."""
    name, _, key = item[len(SWITCH) :].partition(":")
    return key, name


def switch_states(switches: Values) -> dict[str, Values]:
    """Switches by rule set, as the states of their items."""
    return {
        f"{SWITCH}{name}:{key}": setting(value)
        for key, chosen in switches.items()
        for name, value in chosen.items()
        if value is not None
    }


def chosen_switches(rules: RuleSet, given: Any) -> Values:
    """Those of a rule set's switches that are not at their default."""
    return dump_fields(rules.switches, rules.read_switches(given))


def _read_switches(saved: Any, catalogue: Catalogue) -> Values:
    switches = catalogue.settings(saved, chosen_switches)
    return {key: chosen for key, chosen in switches.items() if chosen}


def _lined_up(members: Sequence[Member], ids: Sequence[str]) -> list[Member]:
    places = {id_: at for at, id_ in enumerate(ids)}
    ranks = [(places.get(m.id, len(ids)), m.joined, m.id, at) for at, m in enumerate(members)]
    return [members[rank[-1]] for rank in sorted(ranks)]
