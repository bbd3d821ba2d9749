"""Makes a draft the latest event of a timeline."""

from woundlib.core.compat import Values
from woundlib.core.errors import RefusedError
from woundlib.party.events.dating import dated
from woundlib.party.events.entry import Entry, Outcome
from woundlib.party.events.event import Draft, Event, Phone
from woundlib.party.events.replay import OUT_OF_REACH, Replay, outcome_values, with_outcomes
from woundlib.party.events.seen import joined
from woundlib.party.events.thread import Thread
from woundlib.party.events.timeline import Timeline
from woundlib.party.play.course import Course
from woundlib.party.play.step import EXPIRE, JOIN, PATCH, REVISE, RUNS_RULES, SET, Step
from woundlib.party.play.steps import play
from woundlib.party.state import turns
from woundlib.party.state.patches import difference
from woundlib.party.state.roster import DAY_COUNT, FIGHT, Roster

_MOVES_SEARCHED = 100


def recorded(
    timeline: Timeline, phone: Phone, draft: Draft, courses: dict[str, Course] | None = None
) -> Timeline:
    """The timeline with one more event. `courses` has each member's, where it runs their rules.

    It raises a WoundError if a part is refused.
    """
    day, count = timeline.roster.day, [it for it in draft.parts if it[0] == DAY_COUNT]
    if count and count[0][1]["do"] == REVISE:
        recounted = _recorded(timeline, phone, Draft(draft.kind, count), {}, day)
        draft, day = dated(draft, timeline, recounted), recounted.roster.day
    return _recorded(timeline, phone, draft, courses or {}, day)


def _recorded(
    timeline: Timeline, phone: Phone, draft: Draft, courses: dict[str, Course], day: int
) -> Timeline:
    event = Event(timeline.stamp + 1, phone.name, draft)
    event.day, event.round = day, _round_of(timeline.roster) or phone.round
    recording = _Recording(timeline, event, courses)
    recording.play_parts()
    if not [part for _, part in draft.parts if part["do"] == REVISE]:
        recording.follow_the_fight(draft)
    return recording.finish(phone)


def _round_of(roster: Roster) -> int:
    """The round that the table is in. A fight's own count stays at 0 until its first turn ends."""
    return roster.fight.round or int(roster.fight.is_on)


class _Recording:
    def __init__(self, timeline: Timeline, event: Event, courses: dict[str, Course]) -> None:
        self._timeline, self._event, self._courses = timeline, event, courses
        self._roster = timeline.roster
        self._waiting = timeline.waiting()
        self._values: Values = {}
        self._facts: dict[str, Values] = {}

    def _is_last(self, item: str) -> bool:
        """Whether an item's part simply follows all that is there."""
        part = self._event.parts[item]
        is_unrolled = "real" in part and item not in self._courses
        return not (part["do"] == REVISE or "as_of" in part or is_unrolled or item in self._waiting)

    def play_parts(self) -> None:
        for item in self._event.items:
            member, part = self._roster.by_id.get(item), self._event.parts[item]
            switches = member and self._roster.switches.get(member.character.rules.key)
            if switches and part["do"] in RUNS_RULES + (SET,):
                part = self._event.parts[item] = part | {"switches": switches}
            if self._is_last(item):
                self._play(item, part, self._courses.get(item))
                if self._facts[item].pop("harms", False):
                    self._event.parts[item] = part | {"harms": True}

    def _play(self, item: str, part: Values, course: Course | None = None) -> None:
        old = self._values.get(item, self._roster.value(item))
        new, facts = play(Step(self._event, part), item, old, self._timeline.catalogue, course)
        known = self._facts.get(item, {})
        ended = known.get("ended", []) + facts.get("ended", [])
        self._facts[item] = known | facts | ({"ended": ended} if ended else {})
        if new is not old:
            self._values[item] = new

    def follow_the_fight(self, draft: Draft) -> None:
        """Record what the event does to the order of turns, and what ends with a turn."""
        event, roster = self._event, self._roster
        is_same = not draft.fight and roster.fight.dump() == roster.state(FIGHT)
        if is_same and all(it in roster.by_id and self._values[it] for it in self._values):
            return
        after = roster.changed(self._values | {FIGHT: (draft.fight or roster.fight).dump()})
        event.round = _round_of(after) or event.round
        patch = difference(roster.state(FIGHT), after.fight.dump())
        ending = turns.expired(roster.fight, after)
        parts = [(id_, {"do": EXPIRE, "ends": ending[id_]}) for id_ in sorted(ending)]
        # An event has at least one part, even if new initiative comes out just as it was.
        fight: list[tuple[str, Values]] = [(FIGHT, {"do": PATCH, "patch": patch})]
        for item, part in (fight if patch or not event.items else []) + parts:
            if event.parts.get(item, part)["do"] == JOIN:
                continue
            event.items += [] if item in event.parts else [item]
            event.parts[item] = part | event.parts.get(item, {})
            if self._is_last(item):
                self._play(item, part)

    def finish(self, phone: Phone) -> Timeline:
        timeline, event = self._timeline, self._event
        for item in event.items:
            event.seen = joined(event.seen, timeline.seen.get(item, {}))
        event.seen.pop(phone.device, None)
        event.seen.update({phone.device: phone.began} if phone.began else {})
        event.seen = {device: event.seen[device] for device in sorted(event.seen)}
        outcomes, seen = {}, {}
        for item in [item for item in event.items if self._is_last(item)]:
            old, was = self._roster.value(item), timeline.seen.get(item, {})
            step = Step(event, event.parts[item])
            values = outcome_values(step, old, self._values.get(item, old), self._facts[item])
            outcomes[item] = Outcome(previous=was.get(event.device, 0), **values)
            seen[item] = was | {event.device: event.stamp}
        self._note_moves_unseen(list(outcomes))
        entry = Entry(event, outcomes)
        entries: dict[str, Entry | None] = {entry.id: entry}
        for item in [item for item in event.items if item not in outcomes]:
            if item not in timeline.seen:
                raise RefusedError(OUT_OF_REACH)
            replay = Replay(timeline, Thread(timeline, item, None, [entry]), [entry])
            with_outcomes(entries, timeline, item, replay.outcomes, [entry])
            self._values[item], seen[item] = replay.value, replay.seen
        return timeline.changed(entries, self._values, seen)

    def _note_moves_unseen(self, items: list[str]) -> None:
        """One character's link brings a rest for them alone, which the others have yet to have.

        The event's `seen` says otherwise, and so the time would pass twice when the rest arrives.
        """
        timeline, event = self._timeline, self._event
        if "move" not in event.about or not event.seen:
            return
        rivals = [it.event for it in timeline.entries[-_MOVES_SEARCHED:]]
        rivals = [it for it in rivals if it.about == event.about and it.device != event.device]
        for item in [it for it in items if rivals and not timeline.is_private(it)]:
            had = timeline.seen.get(item, {})
            unseen = [it.device for it in rivals if it.stamp > had.get(it.device, 0)]
            if [device for device in unseen if device in event.seen]:
                seen = {it: had.get(it) if it in unseen else event.seen[it] for it in event.seen}
                seen = {device: seen[device] for device in sorted(seen) if seen[device]}
                place = [event.stamp, event.phone, seen, event.day]
                event.parts[item] = event.parts[item] | {"as_of": place}
