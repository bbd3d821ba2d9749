"""Takes one member through a step that runs their rules, a day at a time if days pass."""

from woundlib.core.clock import DAY
from woundlib.core.compat import Any, Callable, Values
from woundlib.core.errors import InputError, RefusedError
from woundlib.core.question import Question
from woundlib.core.result import Call, Result
from woundlib.party.play import blow, chronicle, moves
from woundlib.party.play.edits import edit_action
from woundlib.party.play.facts import facts_of
from woundlib.party.play.step import ACT, EDIT, HEAL, HIT, MOVE, ROLLER, Step
from woundlib.party.state.history import HEALED
from woundlib.party.state.member import Member

# Keeps the facts of a long rest small enough to save.
_MOST_DAYS_TOLD = 120
_IDS_A_DAY = 1000


class Course:
    """`take` it once for each day, or just once, and then `finish`.

    `who` is the character so far, `answers` has every die and choice that got them there, and
    `result` is the latest run of their rules.
    """

    def __init__(self, member: Member, part: Values) -> None:
        self.member = member
        self.part = part
        self.who = member.character
        self.done = 0
        self.result: Result | None = None
        self.answers: list[list[Any]] = []
        self._told: list[list[Any]] = []
        self._news: list[chronicle.News] = []

    def call(self) -> Call | None:
        """What their rules are to run next, if anything."""
        part, who = self.part, self.who
        do, given = part["do"], part.get("with", {})
        # A task that format 2 saved half way has `done` some of its steps already, and
        # one that follows an early rest has `had` some of its days.
        if part.get("out") or self.done < part.get("done", 0) + part.get("had", 0):
            return None
        if do == MOVE:
            return moves.move_call(who, part["move"], given)
        if do == EDIT:
            return Call(who, edit_action(who.rules, part["action"]), given | self._wound_named())
        if who.dead:
            raise RefusedError("The dead take no action.")
        if do in (HIT, HEAL):
            return blow.blow_call(part, self.member)
        find = who.rules.roller if do == ROLLER else who.rules.action
        return Call(who, find(part["action"]), given)

    def _wound_named(self) -> Values:
        """An edit's wound by its place among the others, which earlier events may have changed."""
        if "id" not in self.part:
            return {}
        is_scar = self.part["action"] == "remove_scar"
        ids = [wound.id for wound in (self.who.lasting if is_scar else self.who.wounds)]
        if self.part["id"] not in ids:
            raise InputError("There is no such wound.")
        return {"wound": ids.index(self.part["id"])}

    def take(self, source: Callable[[Question], Any]) -> Result | None:
        """Run the rules once. If the result waits at a question, nothing has changed."""
        call = self.call()
        result = call.ask(source) if call else None
        if result and result.question:
            return result
        if result:
            self._note(result)
        self.done += 1
        return result

    def _note(self, result: Result) -> None:
        self.result, before, after = result, self.who, result.character
        self.answers += result.answers
        if result.events:
            self._told = self._told[1 - _MOST_DAYS_TOLD :] + [[self.done] + facts_of(result)]
        if self.part.get("action") == "change_wound":
            for wound in after.wounds + after.lasting:
                wound.id = wound.id or self.part.get("id", 0)
        struck = [] if self.part["do"] in (EDIT, MOVE) else [key for _, key in result.marks]
        news = chronicle.follow(before, after, struck, -1 - self.done * _IDS_A_DAY)
        if self.part.get("action") == "change_wound":
            # The wound was always so, and `finish` corrects its line.
            news = [it for it in news if it.wound != self.part.get("id")]
        for it in news + (chronicle.scores_lost(before, after) if result.events else []):
            it.days = self.done
            self._news.append(it)
        self.who = after

    def finish(self, step: Step) -> tuple[Member, Values]:
        """The member afterwards, and the facts of what happened to them."""
        old, part = self.member, self.part
        if part.get("out"):
            return old, {"left_out": moves.refusal(old, part["move"])}
        is_same = self.who is old.character or (not self._news and self.who == old.character)
        new = old if is_same else old.with_character(self.who)
        facts: Values = {"told": self._told} if self._told else {}
        if part["do"] == HIT and blow.absorbed(part, old):
            new = new.but(temp_hp=old.temp_hp - blow.absorbed(part, old))
        if part["do"] in (ACT, MOVE) and (old.temp_hp or old.ailments) and not self.who.dead:
            new = self._aged(new, facts)
        if part.get("action") == "change_wound":
            new = self._corrected(new)
        if new is not old:
            new = chronicle.written(new, self._news, step)
        has_fallen = (self.who.hp <= 0 < old.character.hp) or self.who.dead > old.character.dead
        had = [wound.id for wound in old.character.wounds] if self._news else None
        optional = (
            ("dealt", had is not None and [it.id for it in self.who.wounds if it.id not in had]),
            ("temp_hp", new.temp_hp != old.temp_hp and [old.temp_hp, new.temp_hp]),
            ("lost", part.get("move") == "round" and max(0, old.character.hp - self.who.hp)),
            ("fell", has_fallen),
            ("trimmed", len(self._told) == _MOST_DAYS_TOLD),
            ("died", self.who.dead),
            ("harms", has_fallen or bool([it for it in self._news if it.kind in chronicle.HARMS])),
        )
        facts |= {name: value for name, value in optional if value and (facts or name == "temp_hp")}
        is_short = old.character.hp - self.who.hp >= 0 and self.who.hp < self.who.max_hp
        if part.get("move") == "rest" and is_short and not (self._told or self.who.dead):
            facts["no_hp"] = True
        return new, facts

    def _aged(self, member: Member, facts: Values) -> Member:
        """The member once their ailments have counted down. Temporary HP lasts until a night."""
        seconds = moves.seconds_in(self.part, self.who) * self.done
        days = seconds // DAY
        left = [ailment.after(seconds) for ailment in member.ailments]
        ended = [was for was, now in zip(member.ailments, left) if now is None]
        for ailment in [ailment for ailment in ended if ailment.days]:
            at = len([it for it in self._news if it.days < ailment.days])
            self._news.insert(
                at, chronicle.News(HEALED, ailment.text, ailment.id, ailment.days - 1)
            )
        if ended:
            facts["ended"] = [ailment.text for ailment in ended]
        if tuple(left) == member.ailments and not (days and member.temp_hp):
            return member
        return member.but(ailments=[it for it in left if it], temp_hp=0 if days else member.temp_hp)

    def _corrected(self, member: Member) -> Member:
        id_ = self.part.get("id")
        titles = [it.title() for m in (self.member, member) for it in m.hurts() if it.id == id_]
        return chronicle.retitled(member, id_, *titles) if id_ and len(titles) == 2 else member
