"""A party member: a character with a name."""

from woundlib.core import registry
from woundlib.core.character import Character
from woundlib.core.compat import Any, Callable, Sequence, Values, json_text
from woundlib.core.errors import InputError
from woundlib.core.faults import Faults, typed
from woundlib.core.fields import Flag, Number, dump_fields
from woundlib.core.reading import of_kind
from woundlib.core.ruleset import RuleSet
from woundlib.party.state.ailment import MOST_AILMENTS, Ailment
from woundlib.party.state.catalogue import Catalogue
from woundlib.party.state.checks import ID, NAME, NOTE
from woundlib.party.state.history import MOST_HISTORY_LINES, HistoryLine
from woundlib.party.state.unplayable import AbsentRules
from woundlib.plain_hp import DOWN
from woundlib.rules import portable

# Keeps a full party within the size of file that can be imported.
MOST_WOUNDS = 300
TEMP_HP = Number("Temporary HP", 0, low=0).but(name="temp_hp")
HIDDEN = Flag("Hidden from the players").but(name="hidden")
_EXTRAS = ("foe", "hidden", "temp_hp", "ailments", "history", "joined", "ids")


class Member:
    """A name, a note and a character. It never changes: an event puts a new one in its place.

    The rest is what a table keeps under any rules: whether it is a `foe`, and one that is `hidden`
    from the players, its `temp_hp`, the `ailments` that are in the GM's own words, and its
    `history`. Members line up in the order of `joined`.
    """

    # Their party's timeline without its members, so that events go with one who is sent alone.
    past: Any = None

    def __init__(
        self,
        id_: str,
        name: str,
        note: str,
        character: Character,
        *,
        foe: bool = False,
        hidden: bool = False,
        temp_hp: int = 0,
        ailments: Sequence[Ailment] = (),
        history: Sequence[HistoryLine] = (),
        joined: int = 0,
    ) -> None:
        of_kind("character", character, Character, "a Character")
        if len(character.wounds) + len(character.lasting) > MOST_WOUNDS:
            raise InputError(f"A character holds at most {MOST_WOUNDS} wounds and scars.")
        if len(ailments) > MOST_AILMENTS:
            raise InputError(f"A character holds at most {MOST_AILMENTS} wounds in the GM's words.")
        rules = _portable(character.rules)
        if rules is not character.rules:
            character = rules.take_over(character, character.switches)
        self.id = id_
        self.name = name
        self.note = note
        self.character = character
        self.foe = foe
        self.hidden = foe and hidden
        self.temp_hp = temp_hp
        self.ailments = tuple(ailments)
        self.history = tuple(history)[-MOST_HISTORY_LINES:]
        self.joined = joined
        self._text = ""
        self._saved: Values = {}
        # By move, why their rules refuse it or "", once that has been tried.
        self.refusals: dict[str, str] = {}

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Member) and self._parts() == other._parts())

    def __hash__(self) -> int:
        return hash(self.id)

    def __repr__(self) -> str:
        return f"Member({self.id!r}, {self.name!r}, {self.note!r}, {self.character!r})"

    def _parts(self) -> list[Any]:
        extras = [self.foe, self.hidden, self.temp_hp, self.ailments, self.history]
        return extras + [self.id, self.name, self.note, self.character]

    @property
    def unplayable(self) -> str:
        """Why they cannot be played, if their rule set is missing or has changed."""
        rules = self.character.rules
        return rules.why if isinstance(rules, AbsentRules) else ""

    def is_saved_as(self, other: "Member") -> bool:
        """Whether the two have the same `dump`, whatever switches they are under."""
        return self.saved() == other.saved() or self.dump() == other.dump()

    def is_out(self) -> bool:
        """Whether their turn is passed over: they are dead, or a foe who has dropped."""
        who = self.character
        return who.dead or (self.foe and who.has(DOWN))

    def but(self, **changes: Any) -> "Member":
        """A copy with some attributes changed."""
        get = changes.get
        return Member(
            get("id", self.id),
            get("name", self.name),
            get("note", self.note),
            get("character", self.character),
            foe=get("foe", self.foe),
            hidden=get("hidden", self.hidden),
            temp_hp=get("temp_hp", self.temp_hp),
            ailments=get("ailments", self.ailments),
            history=get("history", self.history),
            joined=get("joined", self.joined),
        )

    def with_character(self, character: Character) -> "Member":
        """The same member in another state."""
        return self.but(character=character)

    def hurts(self) -> list[Any]:
        """Their open wounds, lasting wounds and ailments, each of which has an `id`."""
        return self.character.wounds + self.character.lasting + list(self.ailments)

    def switches(self) -> Values:
        """The switches that they are played under, leaving out those at their default."""
        if self.unplayable:
            return self.character.switches
        return dump_fields(self.character.rules.switches, self.character.switches)

    def dump(self) -> Values:
        """The member as plain JSON."""
        return self._dump([line.dump() for line in self.history])

    def _dump(self, history: list[list[Any]]) -> Values:
        saved = {"id": self.id, "name": self.name, "rules": self.character.rules.key}
        optional = (
            ("note", self.note),
            ("foe", self.foe),
            ("hidden", self.hidden),
            ("temp_hp", self.temp_hp),
            ("ailments", [ailment.dump() for ailment in self.ailments]),
            ("history", history),
        )
        given: Values = {name: value for name, value in optional if value}
        return saved | given | {"character": self.character.dump()}

    def saved(self) -> Values:
        """`dump`, with what only events need. It is made once, and must not be altered."""
        if not self._saved:
            more = (("joined", self.joined), ("ids", [hurt.id for hurt in self.hurts()]))
            saved = self._dump([line.saved() for line in self.history])
            self._saved = saved | {name: value for name, value in more if value}
        return self._saved

    def json(self) -> str:
        """`saved` as text. It is made once, so a save costs only what has changed."""
        self._text = self._text or json_text(self.saved())
        return self._text

    @classmethod
    def restore(
        cls, saved: Any, switches_of: Callable[[str], Any], catalogue: Catalogue | None = None
    ) -> "Member":
        """The member that `dump` or `saved` wrote, under the switches given for their rule set."""
        faults = Faults(saved, ("id", "name", "note", "rules", "character") + _EXTRAS)
        id_, name, note = faults.field(ID), faults.field(NAME), faults.field(NOTE)
        read = (catalogue or Catalogue()).character
        character = faults.attempt(
            "", read, saved.get("rules"), saved.get("character"), switches_of
        )
        foe, temp_hp = faults.part("foe", False), faults.field(TEMP_HP)
        hidden = faults.part("hidden", False)
        ailments = faults.each("ailments", "ailment", Ailment.restore)
        history = faults.each("history", "line of history", HistoryLine.restore)
        joined, ids = faults.part("joined", 0), faults.each("ids", "id", lambda it: typed(it, int))
        faults.finish()
        member = cls(
            id_,
            name,
            note,
            character,
            foe=foe,
            hidden=hidden,
            temp_hp=temp_hp,
            ailments=ailments,
            history=history,
            joined=joined,
        )
        for at, hurt in enumerate(member.hurts()):
            hurt.id = ids[at] if at < len(ids) and ids[at] else at + 1
        return member


def _portable(rules: RuleSet) -> RuleSet:
    # Each event makes members afresh, and `portable` would go through every one of the numbers.
    if rules.key in registry.GAMES:
        # It has no numbers, and may be a stand-in for code that has not been fetched.
        return rules
    is_known = rules.document is None and registry.knows(rules.key)
    return rules if is_known and registry.find(rules.key) is rules else portable(rules)
