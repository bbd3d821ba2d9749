"""New members, from what was typed for them."""

from woundlib.core.compat import Any, Callable, Sequence, Values
from woundlib.core.dice import Dice
from woundlib.core.errors import InputError
from woundlib.core.faults import Faults
from woundlib.core.fields import REQUIRED, Notation
from woundlib.core.reading import named
from woundlib.core.text import quoted
from woundlib.party.play.bookkeeping import new_character
from woundlib.party.state.catalogue import Catalogue
from woundlib.party.state.checks import NAME, NOTE, list_of, new_id
from woundlib.party.state.fight import Fight
from woundlib.party.state.initiative import INITIATIVE
from woundlib.party.state.member import HIDDEN, Member
from woundlib.party.state.names import Names
from woundlib.party.state.roster import MOST_MEMBERS, Roster
from woundlib.party.typed.foes import initiative_of, read_foes

_HP = Notation("")


class Recruits:
    """Gathers the `members` who are to join a roster. A name that is taken gains a number."""

    def __init__(self, roster: Roster, catalogue: Catalogue, dice: Callable[[int], int]) -> None:
        self._roster, self._catalogue, self._dice = roster, catalogue, dice
        self._names = Names([member.name for member in roster.members])
        self.members: list[Member] = []

    def add(self, name: Any, rules: Any, given: Values, *, foe: bool = False) -> Member:
        """One member, from their fields and any `note`."""
        found, fields = self._catalogue.playable(rules), dict(given)
        faults = Faults({"name": name, "note": fields.pop("note", "")}, ("name", "note"))
        name, note = faults.field(NAME), faults.field(NOTE)
        hidden = foe and HIDDEN.read(fields.pop("hidden", False))
        who = faults.attempt("", new_character, found, fields, self._roster.switches.get(found.key))
        faults.finish()
        id_, name = new_id(self._dice), self._names.claim(name)
        self.members.append(Member(id_, name, note, who, foe=foe, hidden=hidden))
        return self.members[-1]

    def add_twin(self, member: Member, *, history: Sequence[Any] = ()) -> None:
        """Somebody who is just like a member, with an id and a name of their own."""
        name = self._names.claim(member.name)
        self.members.append(member.but(id=new_id(self._dice), name=name, history=history))

    def add_rows(self, rows: Sequence[Values], rules: Any) -> None:
        """Characters, each row of which has a `name`, fields and perhaps `rules` of its own."""
        faults = []
        self._need_room(len(list_of("rows", rows, dict, "names and values")))
        for position, row in enumerate(rows, 1):
            given = {"name": None, "rules": rules} | row
            try:
                self.add(given.pop("name"), given.pop("rules"), given)
            except InputError as error:
                faults += error.at(quoted(row["name"]) if row.get("name") else f"row {position}")
        if faults or not rows:
            raise InputError(*(faults or ["Nobody is named."]))

    def add_foes(self, text: str, rules: Any, fields: Values) -> Fight:
        """Foes from `6 goblins, 4 hp`. It returns the fight with any initiative that they have."""
        found, fight = self._catalogue.playable(rules), self._roster.fight
        needed = [field.name for field in found.fields if field.default is REQUIRED]
        sample = {name: value for name, value in found.sample.items() if name in needed}
        scores, dice = dict(fight.initiative), dict(fight.dice)
        for group in read_foes(text, found):
            count, given = group.count.roll(self._dice), sample | fields | group.values
            self._need_room(count)
            entry = named("Initiative", initiative_of, given.pop("initiative", None), fight.die)
            score: Any = entry
            if isinstance(entry, Dice):
                score = INITIATIVE.read(entry.roll(self._dice))
            for _ in range(count):
                hp = named("HP", _HP.parse, given["max_hp"]).roll(self._dice)
                # A roll may come to less than 1, but a typed 0 is a slip.
                hp = max(1, hp) if "d" in given["max_hp"].lower() else hp
                name = self._names.numbered(group.name) if count > 1 else group.name
                foe = self.add(name, found, given | {"max_hp": hp, "note": group.note}, foe=True)
                if score is not None:
                    scores[foe.id] = score
                if isinstance(entry, Dice):
                    dice[foe.id] = repr(entry)
        # Until a turn has been passed, the first goes to the highest score.
        turn = fight.turn if fight.round or scores == fight.initiative else ""
        return fight.but(initiative=scores, dice=dice, turn=turn)

    def _need_room(self, count: int) -> None:
        room = MOST_MEMBERS - len(self._roster.members)
        if len(self.members) + count > room:
            raise InputError(
                f"A party holds at most {MOST_MEMBERS} characters, and has room for {room}."
            )
