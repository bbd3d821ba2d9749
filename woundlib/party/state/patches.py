"""The difference between two saved states, small enough to keep with every event."""

from woundlib.core.compat import Values

# A history is a long list that changes a line at a time, so its lines go by their numbers.
_HISTORY = "history"


def difference(old: Values, new: Values) -> Values:
    """The patch that turns `old` into `new`. None marks a name that `new` lacks."""
    patch: Values = {}
    for name in old | new:
        was, now = old.get(name), new.get(name)
        if was is now or was == now:
            continue
        if name == _HISTORY and type(was) is type(now) is list:
            same = _alike_at_the_start(was, now)
            was, now = _by_number(was[same:]), _by_number(now[same:])
        patch[name] = difference(was, now) if type(was) is type(now) is dict else now
    return patch


def patched(state: Values, patch: Values) -> Values:
    """A new state. Neither argument is altered."""
    state = state.copy()
    for name, change in patch.items():
        was = state.pop(name, None)
        if type(change) is dict and name == _HISTORY:
            state[name] = sorted(patched(_by_number(was or []), change).values())
        elif type(change) is dict:
            state[name] = patched(was if type(was) is dict else {}, change)
        elif change is not None:
            state[name] = change
    return state


def _alike_at_the_start(one: list[object], other: list[object]) -> int:
    shorter = min(len(one), len(other))
    return shorter if one[:shorter] == other[:shorter] else 0


def _by_number(lines: list[list[object]]) -> Values:
    return {str(line[0]): line for line in lines}
