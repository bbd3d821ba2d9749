"""Drafts that correct an event in the log. Whatever followed it is then played again."""

from woundlib.core.compat import Any, Callable, Values
from woundlib.core.errors import InputError, RefusedError, WoundError
from woundlib.core.fields import Flag, Number
from woundlib.core.result import Result
from woundlib.core.sources import Spare
from woundlib.party.events.clashes import CORRECT
from woundlib.party.events.entry import DONE, STRUCK, Entry
from woundlib.party.events.event import Draft
from woundlib.party.events.replay import OUT_OF_REACH
from woundlib.party.events.thread import Thread
from woundlib.party.events.timeline import Timeline
from woundlib.party.events.undo import striking
from woundlib.party.play import blow, moves
from woundlib.party.play.course import Course
from woundlib.party.play.step import HEAL, HIT, MOVE, REVISE, RUNS_RULES, Step
from woundlib.party.state.history import CAUSE
from woundlib.party.state.member import Member
from woundlib.party.state.roster import is_setting, read_value

STRIKE, REINSTATE, KEEP, ANSWER = "strike", "reinstate", "keep", "answer"
_HALF = Flag("Half").but(name="half")
# How many entries back an edit looks for the roll that gave a wound.
_MOST_SEARCHED = 200


def revising(kind: str, entry: Entry, verdicts: Values) -> Draft:
    """An event with a verdict on another, by item: False, True, or a part in its place."""
    items = [item for item in entry.event.items if item in verdicts]
    parts = [(item, {"do": REVISE, "verdicts": {entry.id: verdicts[item]}}) for item in items]
    return Draft(kind, parts, {"of": entry.id})


def playable_items(entry: Entry) -> list[str]:
    """The items whose parts in an event can be struck out or corrected."""
    return [item for item, _ in striking(entry) if entry.outcomes[item].previous is not None]


def strike(entry: Entry, member: str = "") -> Draft:
    """Strike out an event, or one member's part in it."""
    items = [it for it in _chosen(entry, member) if entry.outcomes[it].status != STRUCK]
    if not items:
        raise RefusedError("That has been struck out already.")
    return revising(STRIKE, entry, dict.fromkeys(items, False))


def reinstate(entry: Entry, member: str = "") -> Draft:
    """Say that an event, or one member's part in it, is to stand."""
    is_struck = STRUCK in [entry.outcomes[item].status for item in _chosen(entry, member)]
    kind = REINSTATE if is_struck else KEEP
    return revising(
        kind, entry, {it: entry.outcomes[it].part or True for it in _chosen(entry, member)}
    )


def _chosen(entry: Entry, member: str) -> list[str]:
    items = playable_items(entry)
    if not items:
        raise RefusedError("That entry only tells of other events, and cannot be changed.")
    if member and member not in items:
        raise InputError("That character had no part in that event.")
    return [member] if member else items


def result_of(
    timeline: Timeline, entry: Entry, item: str, known: Result | None = None
) -> Result | None:
    """One member's action in an event, if it still fits its rule: as `known`, or else run again."""
    outcome, part = entry.outcomes.get(item), entry.part(item) if item in entry.outcomes else {}
    if not outcome or outcome.status != DONE or part.get("do") not in RUNS_RULES or "days" in part:
        return None
    if known and "answers" not in outcome.facts:
        return known
    answers: Any = outcome.facts.get("answers", part.get("answers", []))
    try:
        call = Course(member_before(timeline, entry, item), part).call()
        return call.run(None, answers).finished() if call else None
    except (WoundError, TypeError, ValueError):  # A file may hold any answers at all.
        return None


def last_action(timeline: Timeline, member: str = "") -> tuple[str, str] | None:
    """The ids of the event and the member, if the last event was or corrected one's action.

    In an event for several, it is the action of the `member` with that id.
    """
    event = timeline.entries[-1].event if timeline.entries else None
    ids = [it for it in event.items if not is_setting(it) and member in ("", it)] if event else []
    if not event or len(ids) != 1:
        return None
    do = event.parts[ids[0]]["do"]
    if do == REVISE and event.kind in (CORRECT, ANSWER):
        of = str(event.about.get("of"))
        return (of, ids[0]) if timeline.find(of) else None
    return (event.id, ids[0]) if do in RUNS_RULES else None


def member_before(timeline: Timeline, entry: Entry, item: str) -> Member:
    """A member as an event found them."""
    limit = timeline.seen.get(item, {}) | {entry.event.device: entry.event.stamp - 1}
    past = Thread(timeline, item, limit).rewound()
    state = past[1][entry.id][0] if past and entry.id in past[1] else None
    if not state or is_setting(item):
        raise RefusedError(OUT_OF_REACH)
    switches = {state.get("rules"): entry.part(item).get("switches")}
    member: Member = read_value(item, state, timeline.catalogue, switches)
    return member


def corrected(
    timeline: Timeline,
    entry: Entry,
    member: str,
    changes: Values,
    dice: Callable[[int], int] | None,
) -> Draft:
    """The draft for `Party.correct`. With no `dice`, a die that is newly needed is asked for."""
    items = [it for it in _chosen(entry, member) if entry.outcomes[it].status != STRUCK]
    if not items:
        raise RefusedError("That has been struck out. Put it back first.")
    if [name for name in ("target", "row", "die") if name in changes] and items[1:]:
        raise InputError("member: say whose part in that event is to change.")
    if "days" in changes:
        # A rest may also end a fight's order, or leave somebody out.
        items = [it for it in items if "days" in entry.part(it)] or items
    verdicts: Values = {}
    for item in items:
        was = entry.part(item)
        part = _with_values(was, changes, entry.event.cause)
        if "row" in changes or "die" in changes:
            part["answers"] = _with_dice(result_of(timeline, entry, item), changes, dice)
        if part != was:
            is_real = dice is None and part["do"] in RUNS_RULES and not is_setting(item)
            verdicts[item] = part | {"real": True} if is_real else part
    if changes.get("target", items[0]) != items[0]:
        part = verdicts.get(items[0]) or entry.part(items[0]) | ({} if dice else {"real": True})
        return _moved(timeline, entry, items[0], changes["target"], part)
    if not verdicts:
        raise RefusedError("That would change nothing.")
    return revising(CORRECT, entry, verdicts)


def _with_values(part: Values, changes: Values, cause: str) -> Values:
    part = dict(part)
    if "amount" in changes or "half" in changes:
        if part["do"] not in (HIT, HEAL):
            raise InputError("amount: that event is no blow or healing.")
        label = blow.AMOUNTS[part["do"]].label
        amount = Number(label, low=0).read(changes.get("amount", part["amount"]))
        if amount != part["amount"]:
            part.pop("top", None)
        part["amount"], is_half = amount, _HALF.read(changes.get("half", part.pop("half", False)))
        part.update({"half": True} if is_half else {})
    if "days" in changes:
        if "days" not in part:
            raise InputError("days: no days passed in that event.")
        part["days"] = moves.DAYS.read(changes["days"])
    if "cause" in changes and CAUSE.read(changes["cause"]) != part.get("cause", cause):
        part["cause"] = CAUSE.read(changes["cause"])
    return part


def _with_dice(result: Result | None, changes: Values, dice: Any) -> list[list[Any]]:
    """The answers with one die on another face, or one table roll on another row."""
    name = "die" if "die" in changes else "row"
    if "die" in changes and "row" in changes:
        raise InputError("die: change a die or a row, and not both at once.")
    if not (isinstance(changes[name], (tuple, list)) and len(changes[name]) == 2):
        raise InputError(f"{name}: give a position and what goes there, such as (0, 3).")
    position, value = changes[name]
    rolls = [roll for roll in result.rolls() if roll.table] if result else []
    among = result.answers if result and "die" in changes else rolls
    if not (result and type(position) is int and 0 <= position < len(among)):
        raise RefusedError("That event has no such roll to replace.")
    if "row" in changes:
        result.dice = dice
        redone = result.replace(rolls[position], value)
        return redone.answers + [list(answer) for answer in redone.spare]
    question = result.call.ask(Spare(result.answers[:position])).question
    assert question
    answer = [question.name, question.sides, question.read(value)]
    return result.answers[:position] + [answer] + result.answers[position + 1 :]


def _moved(timeline: Timeline, entry: Entry, old: str, new: Any, part: Values) -> Draft:
    """A blow is struck out for one member, and lands on another at the same point in their past."""
    if part["do"] not in (HIT, HEAL):
        raise InputError("target: that event is no blow or healing.")
    if not (isinstance(new, str) and new in timeline.roster.by_id):
        raise InputError("That character is no longer in the party.")
    # A move has a part for the one whom it spared, and they can be given the blow back.
    if new in entry.outcomes and entry.event.parts[new]["do"] != REVISE:
        if entry.outcomes[new].status != STRUCK:
            raise InputError(f"{timeline.roster.by_id[new].name} is a target of that already.")
        return revising(CORRECT, entry, {old: False, new: part})
    step, rules = Step(entry.event, part), timeline.roster.by_id[new].character.rules
    earlier = dict.fromkeys(timeline.seen.get(new, {}), step.stamp - 1)
    seen = Thread(timeline, new, earlier).seen
    kept = {name: value for name, value in part.items() if name not in ("switches", "harms")}
    place = [step.stamp, step.phone, step.seen | seen, step.day]
    draft = revising(CORRECT, entry, {old: False})
    if rules.key in timeline.roster.switches:
        kept["switches"] = timeline.roster.switches[rules.key]
    draft.parts.append((new, kept | {"as_of": place}))
    draft.cause = step.cause
    return draft


def rerolled(timeline: Timeline, member: Member, wound: Any, given: Values) -> Values | None:
    """The arguments of `Party.correct` that put a wound on another row of the table that gave it.

    There are some only if that row, such as its location, is all that is changed.
    """
    values = wound.values()
    changed = [name for name in given if given[name] != values[name]]
    entries = timeline.backwards()
    for _ in range(_MOST_SEARCHED if len(changed) == 1 else 0):
        entry = next(entries, None)
        outcome = entry.outcomes.get(member.id) if entry else None
        if entry and outcome and wound.id in outcome.facts.get("dealt", ()):
            result = (
                None
                if entry.part(member.id)["do"] == MOVE
                else result_of(timeline, entry, member.id)
            )
            was, now = values[changed[0]], given[changed[0]]
            for at, roll in enumerate([it for it in result.rolls() if it.table] if result else []):
                if roll.row == was and now in roll.rows_in_reach():
                    return {"event": entry.id, "member": member.id, "row": (at, now)}
            return None
    return None
