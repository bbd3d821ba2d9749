"""The order of a fight. It is kept apart from the members, so it changes none of them.

A round is over when everyone who can act has had one turn. The turn passes to the highest
initiative among those who have not, so no change of the order skips anyone or gives anyone two.
"""

from woundlib.core.compat import Any, Callable, Sequence, Values, unshared
from woundlib.core.faults import typed
from woundlib.core.fields import Field, Flag, Number, Option
from woundlib.core.record import Record
from woundlib.party.state.checks import ID, texts
from woundlib.party.state.frozen import Frozen
from woundlib.party.state.initiative import read_dice, read_scores
from woundlib.party.state.member import Member
from woundlib.party.state.names import kind_of

ONE, GROUP, SIDE = "one", "group", "side"
BY = Option(
    "Turns are taken",
    (ONE, GROUP, SIDE),
    ONE,
    labels={ONE: "One by one", GROUP: "Foes of a kind together", SIDE: "A side at a time"},
).but(name="by")
EACH_ROUND = Flag("Roll again each round").but(name="each_round")


class _Saved(Field):
    """A part of a fight that `check` reads from its JSON."""

    def __init__(self, default: Any, check: Callable[[Any], Any]) -> None:
        super().__init__("", default)
        self._check = check

    def parse(self, raw: Any) -> Any:
        return self._check(typed(raw, type(self.default)))

    def dump(self, value: Any) -> Any:
        return unshared(value)


class Fight(Record, Frozen):
    """It never changes: an event puts a new one in its place.

    `initiative` has scores by member's id, and `dice` what each last rolled for theirs. `turn` is
    the id of who acts, and `acted` has those whose turn is over in this `round`, which is 0 until
    a turn has been passed. `by` says who shares a score and a turn.
    """

    initiative: Any = _Saved({}, read_scores)
    turn: Any = _Saved("", lambda id_: id_ and ID.read(id_))
    round = Number("", 0, low=0)
    acted: Any = _Saved([], lambda ids: sorted([ID.read(id_) for id_ in texts(ids)]))
    dice: Any = _Saved({}, read_dice)
    by: Any = BY.but()
    each_round = EACH_ROUND.but()

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Fight) and self.__dict__ == other.__dict__)

    def __hash__(self) -> int:
        return hash(self.turn)

    @property
    def is_on(self) -> bool:
        """Whether an order of turns is being kept."""
        return bool(self.initiative or self.round)

    @property
    def die(self) -> str:
        """What is rolled by anyone who has named no dice."""
        return "1d6" if self.by == SIDE else "1d20"

    # Who acts

    def groups(self, members: Sequence[Member]) -> list[list[Member]]:
        """Those who share a score and a turn, in the party's order."""
        groups: list[list[Member]] = []
        by_key: dict[Any, list[Member]] = {}
        for member in members:
            key = self._group_key(member)
            if key not in by_key:
                by_key[key] = []
                groups.append(by_key[key])
            by_key[key].append(member)
        return groups

    def _group_key(self, member: Member) -> Any:
        if self.by == SIDE:
            return member.foe
        return "kind " + kind_of(member.name) if self.by == GROUP and member.foe else member.id

    def order(self, members: Sequence[Member]) -> list[Member]:
        """The highest initiative first, then those who have none. Ties keep the party's order."""
        scores = self.initiative
        if not scores:
            return list(members)
        if self.by != ONE:
            members = [member for group in self.groups(members) for member in group]
        ranks = [(m.id not in scores, -scores.get(m.id, 0), at) for at, m in enumerate(members)]
        return [members[rank[2]] for rank in sorted(ranks)]

    def waiting(self, members: Sequence[Member]) -> list[Member]:
        """Those who can act and whose turn is not over in this round, in order."""
        acted = set(self.acted)
        return [m for m in self.order(members) if not (m.id in acted or m.is_out())]

    def acting(self, members: Sequence[Member]) -> list[Member]:
        """Whose turn it is, and all who share it. One who drops keeps it until it is passed."""
        holder = [member for member in members if member.id == self.turn]
        if self.by == ONE or not holder:
            return holder
        key = self._group_key(holder[0])
        return [m for m in self.waiting(members) if self._group_key(m) == key] or holder

    # What changes it

    def passed(self, members: Sequence[Member]) -> "Fight":
        """The fight once this turn is over. It is nobody's `turn` if that ends the round."""
        acted = set(self.acted + [member.id for member in self.acting(members)])
        fight = self.but(acted=sorted(acted), round=self.round or 1)
        return fight.but(turn=_first(fight.waiting(members)))

    def given_to(self, member: Member) -> "Fight":
        """The fight on somebody's turn. Whoever had it has yet to act."""
        acted = [id_ for id_ in self.acted if id_ != member.id]
        return self.but(turn=member.id, acted=acted, round=self.round or 1)

    def next_round(self) -> "Fight":
        """The fight at the top of its next round. With no order kept, rounds are not counted."""
        return self.but(turn="", acted=[], round=max(self.round, 1) + 1) if self.is_on else self

    def with_scores(self, members: Sequence[Member], given: Values) -> "Fight":
        """The fight with new scores, or None for none, each for all of its member's group.

        A turn is not interrupted, unless it is the round's first or its own score has changed.
        """
        scores, dice = dict(self.initiative), dict(self.dice)
        for group in self.groups(members):
            for score in [given[member.id] for member in group if member.id in given][:1]:
                for member in group:
                    if score is None:
                        scores.pop(member.id, None)
                        dice.pop(member.id, None)
                    else:
                        scores[member.id] = score
        if scores == self.initiative:
            return self
        if not scores:
            return self.over()
        goes_on = self.acted and scores.get(self.turn) == self.initiative.get(self.turn)
        return self.but(initiative=scores, dice=dice, turn=self.turn if goes_on else "")

    def over(self) -> "Fight":
        """What outlasts a fight: how this table takes its turns."""
        return Fight(by=self.by, each_round=self.each_round)

    def among(self, members: Sequence[Member], ids: Values) -> "Fight":
        """The fight as it stands for these members, whose ids are the keys of `ids`.

        Those who have left are forgotten, a newcomer has their group's score, and a turn that is
        nobody's goes to the first who waits.
        """
        if not self.is_on and not self.turn:
            return self
        fight = self
        if [id_ for id_ in list(fight.initiative) + fight.acted if id_ not in ids]:
            fight = fight.but(
                initiative={id_: it for id_, it in fight.initiative.items() if id_ in ids},
                dice={id_: it for id_, it in fight.dice.items() if id_ in ids},
                acted=[id_ for id_ in fight.acted if id_ in ids],
            )
        if not fight.is_on:
            return fight.over()
        if fight.by != ONE:
            fight = fight.but(initiative=fight._shared_scores(members))
        if fight.turn in ids:
            return fight
        # If all have acted it rests with the last of them, and passing it ends the round.
        last = [member for member in fight.order(members) if member.id in fight.acted][-1:]
        return fight.but(turn=_first(fight.waiting(members) or last))

    def _shared_scores(self, members: Sequence[Member]) -> dict[str, float]:
        shared = {}
        for group in self.groups(members):
            for score in [self.initiative[m.id] for m in group if m.id in self.initiative][:1]:
                shared.update({member.id: score for member in group})
        return shared


def _first(members: Sequence[Member]) -> str:
    return members[0].id if members else ""
