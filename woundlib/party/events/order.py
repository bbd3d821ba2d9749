"""Puts an item's steps into the one order that every phone gives them."""

from woundlib.core.compat import Sequence
from woundlib.party.play.step import HIT, MOST_DAYS, MOVE, PUT, SET, Step

# Keeps the cost of a long merge in step with its length. No two phones play further apart.
_LOOK_BACK = 100


def ordered(steps: Sequence[Step]) -> list[Step]:
    """Each after all that it had seen. Of steps made apart, the urgent go first."""
    left = [
        steps[key[-1]]
        for key in sorted([(it.stamp, it.phone, it.id, at) for at, it in enumerate(steps)])
    ]
    if are_in_line(left):
        return left
    ranks = sorted([(-_urgency(step), at) for at, step in enumerate(left) if _urgency(step)])
    urgent = [left[at] for _, at in ranks]
    order = []
    while left:
        firsts = _first_of_each_phone(left)
        ready = [it for it in firsts if not [other for other in firsts if it.saw(other)]]
        step = _toward(urgent, ready or firsts) if ready[1:] else (ready or firsts)[0]
        order.append(step)
        left.remove(step)
        if step in urgent:
            urgent.remove(step)
    return order


def are_in_line(steps: Sequence[Step]) -> bool:
    """Whether each step had seen the one before it."""
    return all(later.saw(earlier) for earlier, later in zip(steps, steps[1:]))


def has_clones(steps: Sequence[Step]) -> bool:
    """Whether two were made apart under one device's name, as by storage that was cloned."""
    return any(
        a.device == b.device and a.is_apart_from(b)
        for a in _first_of_each_phone(steps)
        for b in steps
    )


def _urgency(step: Step) -> int:
    """A wound that the table saw stands. A value is set before it is changed. A long rest wins."""
    if "days" in step.part:
        # One that was placed apart from an early rest adds to it, so the player's dice stand.
        return 0 if "as_of" in step.part else step.days
    if step.part.get("harms"):
        return MOST_DAYS + 2
    return MOST_DAYS + 1 if step.do in (SET, PUT) else 0


def _first_of_each_phone(steps: Sequence[Step]) -> list[Step]:
    phones, firsts = set(), []
    for step in steps:
        if step.phone not in phones:
            phones.add(step.phone)
            firsts.append(step)
    return firsts


def _toward(urgent: Sequence[Step], ready: Sequence[Step]) -> Step:
    """The first ready step that an urgent one needs, where that has not seen them all."""
    for goal in urgent:
        needed = [step for step in ready if step is goal or goal.saw(step)]
        if 0 < len(needed) < len(ready):
            return needed[0]
    return ready[0]


def pass_time_once(order: Sequence[Step]) -> None:
    """Take off each move's `days` whatever another phone's move, made apart, has passed already."""
    # Each move that was made, and the moves that it has stood in for, with how many days of each.
    made: list[tuple[Step, list[tuple[Step, int]]]] = []
    for step in [step for step in order if step.do == MOVE and not step.part.get("out")]:
        for earlier, covered in made[-_LOOK_BACK:]:
            if (
                step.days
                and earlier.part["move"] == step.part["move"]
                and step.is_apart_from(earlier)
            ):
                spent = sum([days for other, days in covered if step.saw(other)])
                days = min(step.days, max(0, earlier.days - spent))
                covered.append((step, days))
                step.days -= days
        if step.days:
            made.append((step, []))


def doubles(order: Sequence[Step]) -> dict[str, str]:
    """By id, the earlier blow that each may be a second entry of. Two causes make two blows."""
    found: dict[str, str] = {}
    hits = [(step.stamp, step.phone, step.id, step) for step in order if step.do == HIT]
    hits.sort(key=lambda hit: hit[:-1])
    for at, (_, _, id_, step) in enumerate(hits):
        for _, _, other_id, other in hits[max(0, at - _LOOK_BACK) : at]:
            # Two phones that move one blow to the same target put it at the same place.
            is_moved = (step.stamp, step.phone) == (other.stamp, other.phone)
            is_alike = step.part["amount"] == other.part["amount"]
            is_same = is_alike and (is_moved or step.is_apart_from(other))
            is_free = not (id_ in found or other_id in found or other_id in found.values())
            causes = {cause.lower() for cause in (step.cause, other.cause) if cause}
            if is_same and is_free and len(causes) < 2:
                found[id_] = other_id
    return found
