"""What a table keeps track of under any rules: foes, initiative, ailments, history and the day."""

from woundlib.core.compat import Any, Sequence, Values
from woundlib.core.dice import Dice
from woundlib.core.errors import InputError, RefusedError
from woundlib.core.fields import REQUIRED
from woundlib.core.reading import named
from woundlib.core.text import quoted
from woundlib.party import chronicle, turns
from woundlib.party.ailment import Ailment, ending_on_turn, new_ailment
from woundlib.party.changes import member_changes
from woundlib.party.checks import list_of, typed
from woundlib.party.fight import Fight
from woundlib.party.foes import initiative_of, read_foes, rolled_total
from woundlib.party.history_line import CAUSE, DAY, HEALED, SCAR, WOUND, HistoryLine
from woundlib.party.initiative import INITIATIVE
from woundlib.party.log import Entry
from woundlib.party.member import Member
from woundlib.party.names import some_of
from woundlib.party.plain import PLAIN
from woundlib.party.roster import MOST_MEMBERS, Roster
from woundlib.party.shared_roster import SharedRoster
from woundlib.party.task_outcome import settled


class Bookkeeping(SharedRoster):
    """Each method that changes the party is one event, and asks no question."""

    # Several at once

    def add_many(self, rows: Sequence[Values], rules: Any = None) -> list[Member]:
        """Add characters. A row has `add`'s arguments. `rules` serves any that names none."""
        names, faults, new = self._names(), [], []
        self._need_room(len(list_of("rows", rows, dict, "names and values")))
        for position, row in enumerate(rows, 1):
            given = {"name": None, "rules": rules} | row
            try:
                new.append(self._recruit(names, given.pop("name"), given.pop("rules"), given))
            except InputError as error:
                faults += error.at(quoted(row["name"]) if row.get("name") else f"row {position}")
        if faults or not new:
            raise InputError(*(faults or ["Nobody is named."]))
        return self._join(new, self.fight)

    def add_foes(self, text: str, rules: Any = PLAIN, **fields: Any) -> list[Member]:
        """Add foes from `6 goblins, 4 hp`. A score that is needed and not given is the sample's."""
        found, names = self.catalogue.playable(rules), self._names()
        needed = [field.name for field in found.fields if field.default is REQUIRED]
        sample = {name: value for name, value in found.sample.items() if name in needed}
        new: list[Member] = []
        fight = self.fight
        scores, dice = dict(fight.initiative), dict(fight.dice)
        for group in read_foes(text, found):
            count, given = rolled_total(group.count, self.dice), sample | fields | group.values
            self._need_room(len(new) + count)
            entry = named("Initiative", initiative_of, given.pop("initiative", None), fight.die)
            score: Any = entry
            if isinstance(entry, Dice):
                score = INITIATIVE.read(rolled_total(repr(entry), self.dice))
            for _ in range(count):
                hp = named("HP", rolled_total, given["max_hp"], self.dice)
                # A roll may come to less than 1, but a typed 0 is a slip.
                hp = max(1, hp) if "d" in given["max_hp"].lower() else hp
                name = names.numbered(group.name) if count > 1 else group.name
                values = given | {"max_hp": hp, "note": group.note}
                new.append(self._recruit(names, name, found, values).but(foe=True))
                if score is not None:
                    scores[new[-1].id] = score
                if isinstance(entry, Dice):
                    dice[new[-1].id] = repr(entry)
        # Until a turn has been passed, the first goes to the highest score.
        turn = fight.turn if fight.round or scores == fight.initiative else ""
        return self._join(new, fight.but(initiative=scores, dice=dice, turn=turn))

    def give_rules(self, id_: str, rules: Any, **fields: Any) -> None:
        """Put a member who has plain HP under a rule set. They keep their HP."""
        old = self.member(id_)
        if old.character.rules is not PLAIN:
            raise RefusedError(f"{old.name} is under {old.character.rules.name} already.")
        hp = {"max_hp": old.character.max_hp, "hp": old.character.hp}
        who = self._recruit(self._names(id_), old.name, rules, hp | fields).character
        who.dead = old.character.dead
        new = old.with_character(who)
        members = self.roster.replacing([new]).members
        self._edited(f"{old.name}: rules given", members, new, [f"Now under {who.rules.name}."])

    def _need_room(self, count: int) -> None:
        room = MOST_MEMBERS - len(self.members)
        if count > room:
            raise InputError(
                f"A party holds at most {MOST_MEMBERS} characters, and has room for {room}."
            )

    def _join(self, new: list[Member], fight: Fight) -> list[Member]:
        title = some_of([member.name for member in new]) + (" join" if new[1:] else " joins")
        roster = self.roster.but(members=self.members + tuple(new), fight=fight)
        self._settle(Entry(title, [], edit=True), roster)
        return new

    # The order of a fight

    @property
    def fight(self) -> Fight:
        """The initiative scores, and the round."""
        return self.roster.fight

    @property
    def order(self) -> list[Member]:
        """The members by initiative, or as they stand if nobody has any."""
        return self.fight.order(self.members)

    @property
    def whose_turn(self) -> Member | None:
        """Who acts now, once there is initiative or turns have begun. Of a group, the first."""
        acting = self.fight.acting(self.members)
        return acting[0] if acting else None

    def give_turn(self, id_: str) -> None:
        """Make it somebody's turn, in the same round. Whoever had it has yet to act."""
        self._pass_turn(self.fight.given_to(self.member(id_)))

    def _pass_turn(self, fight: Fight) -> None:
        name = turns.group_name(fight, fight.acting(self.members))
        title = name + ("' turn" if name == turns.FOES else "'s turn")
        self._settle(Entry(title, []), self.roster.but(fight=fight))

    def _settle(self, entry: Entry, roster: Roster) -> None:
        self._commit(*settled(entry, self.fight, roster))

    # In the GM's own words

    def add_ailment(
        self, id_: str, text: str, penalty: str = "", *, cause: str = "", **length: Any
    ) -> None:
        """Add a wound or condition. It may last `rounds=`, `days=`, `weeks=` or be `permanent=`.

        With `until="start"` or `"end"`, it ends on the next turn of the member whose id is
        `turn_of=`, or else on their own. `rounds=3` makes that the third turn from now.
        """
        old = self.member(id_)
        ailment = self._new_ailment(old, text, penalty, length)
        new = old.but(ailments=old.ailments + (ailment,))
        if not ailment.rounds:
            new = self._write(new, SCAR if ailment.permanent else WOUND, ailment.text, cause)
        self._change(old, new, "wound added")

    def change_ailment(
        self, id_: str, position: int, text: str, penalty: str = "", **length: Any
    ) -> None:
        """Put another ailment in the place of one, counting from 0."""
        old, ailments = self.member(id_), list(self.member(id_).ailments)
        was, now = self._ailment(old, position), self._new_ailment(old, text, penalty, length)
        ailments[position] = now
        new = chronicle.retitled(old.but(ailments=ailments), was.text, now.text)
        if now.permanent and not was.permanent:
            new = self._write(new, SCAR, now.text)
        self._change(old, new, "wound changed")

    def end_ailment(self, id_: str, position: int) -> None:
        """End an ailment now."""
        old = self.member(id_)
        was = self._ailment(old, position)
        new = old.but(ailments=old.ailments[:position] + old.ailments[position + 1 :])
        self._change(old, new if was.rounds else self._write(new, HEALED, was.text), "wound ended")

    def _new_ailment(self, member: Member, text: str, penalty: str, given: Values) -> Ailment:
        length = dict(given)
        until, id_ = length.pop("until", None), length.pop("turn_of", None)
        ailment = new_ailment(text, penalty, length)
        if not (until or id_):
            return ailment
        whose = self.member(id_) if id_ else member
        has_begun = turns.has_begun(self.roster, whose.id)
        return ending_on_turn(ailment, until, whose, has_begun=has_begun)

    @staticmethod
    def _ailment(member: Member, position: int) -> Ailment:
        if not 0 <= named("position", typed, position, int) < len(member.ailments):
            raise InputError("There is no such wound.")
        return member.ailments[position]

    def _change(self, old: Member, new: Member, what: str) -> None:
        if new != old:
            members = self.roster.replacing([new]).members
            self._edited(f"{old.name}: {what}", members, new, member_changes(old, new))

    # The day, and history

    @property
    def day(self) -> int:
        """The day count, from 1."""
        return self.roster.day

    def set_day(self, day: Any) -> None:
        """Correct the day count. No time passes."""
        self.become(self.roster.but(day=DAY.read(day)), "Day count set")

    def _write(self, member: Member, kind: str, title: str, cause: str = "") -> Member:
        told = self.roster.recapped.get(member.id, 0)
        return chronicle.written(member, [[self.day, kind, title]], CAUSE.read(cause), told)

    def correct_history(self, id_: str, number: int, *, day: Any = None, cause: Any = None) -> None:
        """Set the day or the cause of the line of a member's history that has that `number`."""
        old = self.member(id_)
        was = _history_line(old, number)
        now = was.but(
            day=was.day if day is None else DAY.read(day),
            cause=was.cause if cause is None else CAUSE.read(cause),
        )
        history = [now if line is was else line for line in old.history]
        self._change(old, old.but(history=history), "history corrected")

    def forget(self, id_: str, number: int) -> None:
        """Take a line out of a member's history. Any wound that it tells of stays."""
        old = self.member(id_)
        was = _history_line(old, number)
        history = [line for line in old.history if line is not was]
        self._change(old, old.but(history=history), "history corrected")

    def mark_recapped(self) -> None:
        """Have the next `recap` begin from here."""
        told = {m.id: m.history[-1].number for m in self.members if m.history}
        if self.roster.recapped | told != self.roster.recapped:
            roster = self.roster.but(recapped=self.roster.recapped | told)
            self._commit(Entry("Recap marked as told", []), roster)


def _history_line(member: Member, number: int) -> HistoryLine:
    for line in member.history:
        if line.number == number:
            return line
    raise InputError("That line is no longer in the history.")
