"""Plays an item's events again from a checkpoint, once some have arrived or been revised."""

import binascii

from woundlib.core.compat import Any, Sequence, Values
from woundlib.core.dice import dice_for
from woundlib.core.errors import RefusedError, WoundError
from woundlib.core.sources import Spare
from woundlib.party.events import order
from woundlib.party.events.clashes import Clashes, Verdicts, without
from woundlib.party.events.entry import (
    ASIDE,
    DONE,
    HELD,
    REPEATED,
    SLOTS,
    STRUCK,
    WAITING,
    Entry,
    Outcome,
)
from woundlib.party.events.thread import Thread
from woundlib.party.events.timeline import Timeline, in_order
from woundlib.party.play.step import REVISE, RULES, RUNS_RULES, Step
from woundlib.party.play.steps import Waiting, play, run_course
from woundlib.party.state.member import Member
from woundlib.party.state.patches import difference
from woundlib.party.state.roster import is_setting, read_value, under_switches

OUT_OF_REACH = "That was too long ago, or came in a copy that cannot be played again here."
_UNREAD: Any = object()


class Replay:
    """The item's new `value` and `seen`, and by id the `outcomes` of its entries.

    An event whose character was as it found them before keeps its outcome, so a rule that has been
    corrected since does not rewrite it. `theirs` is the thread that the arriving entries came from,
    whose outcomes serve in the same way. It raises a WoundError if the item cannot be played here.
    """

    def __init__(
        self,
        timeline: Timeline,
        thread: Thread,
        arriving: Sequence[Entry],
        theirs: Thread | None = None,
    ) -> None:
        item = self._item = thread.item
        self._catalogue = timeline.catalogue
        past = thread.rewound() if thread.is_whole else None
        if past is None:
            raise RefusedError(OUT_OF_REACH)
        self._state, self._value = past[0], _UNREAD
        self._known = (_known(theirs, theirs.rewound()) if theirs else {}) | _known(thread, past)
        self._earlier = {it.id: it.outcomes.get(item) for it in list(arriving) + thread.entries}
        self._is_waiting = self.has_clones = False
        entries = in_order(thread.entries + list(arriving))
        self.seen = dict(thread.seen)
        self._values: dict[str, Values] = {}
        for entry in entries:
            event = entry.event
            previous = self.seen.get(event.device, 0)
            self._values[entry.id] = {"previous": min(previous, event.stamp - 1)}
            self.seen[event.device] = max(previous, event.stamp)
        self._new = {entry.id for entry in arriving}
        self._held_again = [id_ for it in arriving for id_ in it.event.parts[item].get("held", ())]
        verdicts = Verdicts(entries, item, self._rank)
        for id_, held in verdicts.held.items():
            self._values[id_].update(self._named({"status": HELD, "held": held}))
        self._note_dates([entry for entry in entries if entry.id not in verdicts.held], entries)
        steps = live_steps(entries, item, verdicts.standing, self._values)
        kept = [id_ for id_, verdict in verdicts.standing.items() if verdict]
        self._play_all(steps, kept, is_foe=item in timeline.foes)
        self._note_struck(entries)
        self.outcomes = {id_: Outcome(**values) for id_, values in self._values.items()}
        self.is_same = self._state == timeline.roster.state(item)
        self.value = timeline.roster.value(item) if self.is_same else self._read()

    def _note_dates(self, standing: Sequence[Entry], entries: Sequence[Entry]) -> None:
        dates: Values = {}
        for entry in standing:
            dates.update(entry.event.parts[self._item].get("dates", {}))
        for event in [entry.event for entry in entries if entry.id in dates]:
            if dates[event.id] != Step(event, event.parts[self._item]).day:
                self._values[event.id]["day"] = dates[event.id]

    def _note_struck(self, entries: Sequence[Entry]) -> None:
        """The log still tells what a struck step had done, or at least to whom."""
        for entry in [it for it in entries if self._values[it.id].get("status") == STRUCK]:
            earlier = self._earlier[entry.id] or Outcome()
            state = entry.event.parts[self._item].get("member") or self._state
            name, rules = earlier.name or state.get("name"), earlier.rules or state.get("rules")
            self._values[entry.id].update({"name": name, "rules": rules, "facts": earlier.facts})

    def _rank(self, step: Step) -> tuple[bool, bool]:
        """In a clash, what stood here stays, as does what stood before a choice that is undone."""
        earlier = self._earlier[step.id]
        return step.id in self._new, bool(earlier and earlier.held) or step.id in self._held_again

    def _play_all(self, steps: list[Step], kept: list[str], *, is_foe: bool) -> None:
        stamps, steps = sorted([step.stamp for step in steps]), order.ordered(steps)
        held, doubles = {}, {}
        # One that is placed apart from an early rest may still have seen the step before it.
        if not order.are_in_line(steps) or [it for it in steps if "as_of" in it.part]:
            held = Clashes(steps, self._rank, is_foe=is_foe).held
            doubles = order.doubles([step for step in steps if step.id not in held])
            order.pass_time_once(steps)
            self.has_clones = order.has_clones(steps)
        slot = 0
        for step, stamp in zip(steps, stamps):
            values, slot = self._values[step.id], max(slot + 1, stamp * SLOTS)
            values["slot"] = (
                0 if step.id.startswith(f"{slot // SLOTS}.") and not slot % SLOTS else slot
            )
            step.day = values.get("day", step.day)
            values["held"] = held.get(step.id)
            values["double"] = "" if step.id in kept else doubles.get(step.id)
            values["days"] = step.days < step.part.get("days", 1) and step.days
            values.update(self._outcome(step, values))

    def _outcome(self, step: Step, values: Values) -> Values:
        part = without(step.part, values["held"]) if values["held"] else step.part
        if part is None or not step.days or self._is_waiting:
            return self._named(
                {"status": HELD if part is None else WAITING if step.days else REPEATED}
            )
        step.part = part
        before, after, outcome = self._known.get(step.id, ({}, {}, None))
        if outcome and before == self._state and _is_same_step(outcome, values):
            if after is not before:
                self._state, self._value = after, _UNREAD
            return {
                name: getattr(outcome, name)
                for name in ("status", "before", "name", "rules", "facts")
            }
        return self._play(step)

    def _play(self, step: Step) -> Values:
        value = self._read()
        if isinstance(value, Member):
            value = under_switches(value, step.part.get("switches", {}))
        self._must_have_rules(step, value)
        try:
            new, facts = self._run(step, value)
        except Waiting as waiting:
            self._is_waiting = True
            return self._named({"status": WAITING, "facts": {"answers": waiting.answers}})
        except WoundError as error:
            return self._named({"status": ASIDE, "facts": {"why": error.for_players()}})
        values = outcome_values(step, value, new, facts, self._state)
        if new is not value:
            self._state, self._value = state_of(new), new
        return values

    def _run(self, step: Step, value: Any) -> tuple[Any, Values]:
        if not (step.do in RUNS_RULES and isinstance(value, Member)):
            return play(step, self._item, value, self._catalogue)
        recorded = step.part.get("answers", [])
        seed = binascii.crc32(f"{step.id} {self._item}".encode())
        dice = None if step.part.get("real") else dice_for(seed)
        course = run_course(step, value, Spare(recorded), dice)
        new, facts = play(step, self._item, value, self._catalogue, course)
        facts.pop("harms", None)
        return new, facts if course.answers == recorded else facts | {"answers": course.answers}

    def _must_have_rules(self, step: Step, value: Any) -> None:
        """Rules that are missing only on this phone must not set a step aside."""
        if step.do == RULES:
            self._catalogue.playable(step.part["to"])
        elif (
            step.do in RUNS_RULES
            and isinstance(value, Member)
            and value.unplayable
            and "move" not in step.part
        ):
            raise RefusedError(value.unplayable)

    def _read(self) -> Any:
        if self._value is _UNREAD:
            self._value = read_value(self._item, self._state, self._catalogue)
        return self._value

    def _named(self, values: Values) -> Values:
        if is_setting(self._item):
            return values
        name = self._state.get("name") or self._last_name()
        return values | {"name": name, "rules": self._state.get("rules")}

    def _last_name(self) -> str:
        """The log still names somebody who is not in the party at that point."""
        names = [outcome.name for outcome in self._earlier.values() if outcome and outcome.name]
        return names[-1] if names else ""


def live_steps(
    entries: Sequence[Entry], item: str, verdicts: Values, notes: dict[str, Values]
) -> list[Step]:
    """The steps that stand under some `verdicts`.

    `notes` gains the `status` and any `part` of those that have one. A step that is struck out
    keeps its last correction, for when it is put back.
    """
    given = [entry.event.parts[item].get("verdicts", {}) for entry in entries]
    for each in given + [verdicts]:
        for id_ in [id_ for id_ in each if each[id_] and id_ in notes]:
            notes[id_]["part"] = None if each[id_] is True else each[id_]
    steps = []
    for entry in entries:
        verdict, part = verdicts.get(entry.id, True), entry.event.parts[item]
        if part["do"] == REVISE:
            continue
        if verdict:
            steps.append(Step(entry.event, part if verdict is True else verdict))
        elif entry.id in notes:
            notes[entry.id]["status"] = STRUCK
    return steps


def state_of(value: Any) -> Values:
    """The state of a `Roster.value`."""
    state: Values = value.saved() if isinstance(value, Member) else value or {}
    return state


def outcome_values(
    step: Step, old: Any, new: Any, facts: Values, state: Values | None = None
) -> Values:
    """What an `Outcome` keeps of a step that took an item from `old`, or that `state`, to `new`."""
    values: Values = {"facts": facts}
    if new is not old:
        values["before"] = difference(state_of(new), state_of(old) if state is None else state)
    member = old or new
    if isinstance(member, Member) and (facts or new is not old or "move" not in step.part):
        values["name"], values["rules"] = (new or old).name, member.character.rules.key
    return values


def _known(thread: Thread, past: Any) -> dict[str, tuple[Values, Values, Outcome]]:
    if past is None:
        return {}
    return {it.id: past[1][it.id] + (it.outcomes[thread.item],) for it in thread.entries}


def _is_same_step(outcome: Outcome, values: Values) -> bool:
    given = (values.get("part"), list(values["held"] or ()), values["days"] or 0)
    is_same = given == (outcome.part, list(outcome.held), outcome.days)
    return is_same and outcome.status in (DONE, ASIDE) and values.get("day", 0) == outcome.day


def with_outcomes(
    entries: dict[str, Entry | None],
    timeline: Timeline,
    item: str,
    outcomes: dict[str, Outcome],
    arriving: Sequence[Entry],
) -> None:
    """Add to some changed `entries` each one whose outcome for an item is new."""
    events = {entry.id: entry.event.only([item]) for entry in arriving}
    here = timeline.entries_by_id(outcomes)
    for id_, outcome in outcomes.items():
        old = entries.get(id_) or here.get(id_)
        if old is None:
            entries[id_] = Entry(events[id_], {item: outcome})
        elif old.outcomes.get(item) != outcome:
            event = old.event.joined(events[id_]) if id_ in events else old.event
            entries[id_] = Entry(event, old.outcomes | {item: outcome})
