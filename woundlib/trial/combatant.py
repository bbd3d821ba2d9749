"""One member of the party through a trial: hit, tended and rested by their rules' own actions."""

from woundlib.core.character import Character
from woundlib.core.compat import Any, Callable, Iterator, Values
from woundlib.core.dice import LARGEST_NUMBER
from woundlib.core.errors import RefusedError
from woundlib.core.result import Call
from woundlib.odds.fates import Before
from woundlib.odds.risks import call_of, policy_for, risks_of
from woundlib.odds.work import Budget
from woundlib.trial.lineup import Fighter
from woundlib.trial.rolls import Rolls, Thrower

NIGHTLY_HP = 1
MOST_DAYS = 365
_MOST_ROUNDS_OF_AID = 100
_MOST_REMEMBERED = 2000
_WEEK = 7


class Snapshot:
    """A state of a character that is reached with no dice but the damage. Runs share it.

    `after` has where each step that rolls no dice leads, so that its procedure runs only once.
    """

    def __init__(self, who: Character, fate: str, *, down: bool) -> None:
        self.who = who
        self.fate = fate
        self.down = down
        self.after: dict[Any, Snapshot] = {}


class Combatant:
    """`who` is the character in this run, and `down` says that they are out of the fight."""

    def __init__(self, fighter: Fighter, draw: Callable[[], int], budget: Budget) -> None:
        who = fighter.who
        self.fighter = fighter
        self.rules = rules = who.rules
        self.risks = risks_of(rules)
        self._budget = budget
        self._heeds_rounds = self.risks.combat.heeds_rounds
        self._before = Before(who)
        self._hit = hit = rules.action("hit")
        self._critical = hit.blow.get("critical", "critical")
        if self._critical not in [field.name for field in hit.fields]:
            self._critical = None
        self._doubles = "doubled" in hit.blow
        self._top_face = 2 if "top_face" in hit.blow else 0
        self.ask = Rolls(draw, policy_for(call_of(who, hit.procedure)))
        self._calls: dict[Any, Call | None] = {}
        self._known: dict[str, Snapshot] = {}
        self._remembered = 0
        self._start = self._snapshot(who)
        self.reset()

    def reset(self) -> None:
        """Start a run."""
        self._shared: Snapshot | None = self._start
        self.who, self.down = self._start.who, self._start.down
        self._temp_hp = self.fighter.temp_hp

    def fate(self) -> str:
        """What has become of them since the trial began."""
        return self._shared.fate if self._shared else self._before.fate(self.who)

    def take_hit(self, throw: Thrower, *, critical: bool) -> None:
        """An attack lands."""
        critical = critical and self._critical is not None
        damage, top_faces = throw.doubled() if critical and self._doubles else throw.once()
        if self._temp_hp and damage > 0:
            damage, self._temp_hp = damage - self._temp_hp, max(0, self._temp_hp - damage)
        if damage > 0:
            # One small number stands for the blow, since MicroPython hashes tuples badly.
            flags = (self._top_face if top_faces else 0) + critical
            self._step(min(damage, LARGEST_NUMBER) * 4 + flags)

    def next_round(self) -> None:
        """A new round begins."""
        if self._shared or self._heeds_rounds(self.who):
            self._step("round")

    def rest(self, move: str) -> None:
        """Their part in the party's "rest" or "day"."""
        self._step(move)
        if move == "day":
            self._temp_hp = 0

    def settle(self) -> None:
        """The fight is over: give first aid until they are out of danger, and dress the wounds."""
        self._step("settle")

    def is_laid_up(self, who: Character) -> bool:
        """Whether they have a wound that time can close, or no HP."""
        return not who.dead and bool(who.hp <= 0 or self.risks.recovery.mending(who))

    def days_to_heal(self, who: Character) -> Iterator[int]:
        """Nurse a character who is laid up, counting the days, to `MOST_DAYS` at most."""
        good = self.risks.recovery.good
        day = self._move_call("day", good[1] if good else {})
        for days in range(1, MOST_DAYS + 1) if day else ():
            assert day
            stall = None if days % _WEEK else who.stalled(day.values)
            if stall and stall.offer:
                self._take(who, stall.offer.action, stall.offer.arguments)
            self._apply(day, who)
            yield days
            if not self.is_laid_up(who):
                return
        yield MOST_DAYS + 1

    def _step(self, step: Any) -> None:
        shared = self._shared
        after = shared and shared.after.get(step)
        if not after:
            if self.who.dead:
                return
            who = self.who.copy() if shared else self.who
            self.ask.rolled = False
            self._run(step, who)
            if shared and not self.ask.rolled and self._remembered < _MOST_REMEMBERED:
                self._remembered += 1
                after = shared.after[step] = self._snapshot(who)
            else:
                self._shared, self.who, self.down = None, who, self._is_down(who)
                return
        self._shared, self.who, self.down = after, after.who, after.down

    def _snapshot(self, who: Character) -> Snapshot:
        key = who.key()
        if key not in self._known:
            self._known[key] = Snapshot(who, self._before.fate(who), down=self._is_down(who))
        return self._known[key]

    def _is_down(self, who: Character) -> bool:
        return who.dead or bool(self.risks.combat.down(who))

    def _run(self, step: Any, who: Character) -> None:
        if step == "settle":
            self._settle(who)
            return
        if step not in self._calls:
            is_hit = type(step) is int
            self._calls[step] = self._hit_call(step) if is_hit else self._move_call(step, {})
        call = self._calls[step]
        if type(step) is int:
            damage, after_hit = step // 4, self.risks.combat.after_hit
            if "base" in self._hit.blow:
                self.ask.suppose(self._hit.blow["base"], damage)
            self._apply(call, who)
            if after_hit and not who.dead:
                self._apply(call_of(who, lambda it, ask: after_hit(it, ask, damage)), who)
        else:
            self._apply(call, who)

    def _hit_call(self, step: int) -> Call:
        arguments: Values = {"damage": step // 4}
        if step & 2:
            arguments[self._hit.blow["top_face"]] = True
        if step & 1:
            arguments[self._critical] = True
        return Call(self._start.who, self._hit, arguments)

    def _move_call(self, move: str, arguments: Values) -> Call | None:
        if move not in self.rules.moves:
            return None
        action = self.rules.action(self.rules.moves[move])
        if move == "day" and [f for f in action.fields if f.name == "hp" and not f.default]:
            arguments = {"hp": NIGHTLY_HP} | arguments
        return Call(self._start.who, action, arguments)

    def _settle(self, who: Character) -> None:
        aftermath = self.risks.aftermath
        if aftermath and "aid" not in self._calls:
            self._calls["aid"] = call_of(self._start.who, aftermath.procedure)
        for _ in range(_MOST_ROUNDS_OF_AID):
            if aftermath and aftermath.unsettled(who):
                self._apply(self._calls["aid"], who)
            elif not aftermath and self.rules.glance(who).danger:
                self._take(who, "first_aid", {})
                self._run("round", who)
            else:
                break
            if who.dead:
                return
        for offer in [caution.offer for caution in who.untended()] + [who.after_fight()]:
            if offer:
                self._take(who, offer.action, offer.arguments)

    def _take(self, who: Character, name: str, arguments: Values) -> None:
        """Take an action by name, if the rules have it."""
        key = name + repr(arguments)
        if key not in self._calls:
            found = [action for action in self.rules.actions if action.name == name]
            self._calls[key] = Call(self._start.who, found[0], arguments) if found else None
        self._apply(self._calls[key], who)

    def _apply(self, call: Call | None, who: Character) -> None:
        if call and not who.dead:
            self._budget.spent += 1
            try:
                call.apply(who, self.ask)
            except RefusedError:
                pass  # Such as a snack for someone unconscious: they go without.
