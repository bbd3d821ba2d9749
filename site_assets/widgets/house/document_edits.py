"""Changes to a house rules document. A place is the keys that lead to one value in it."""

from woundlib.core.compat import Any, Values
from woundlib.core.errors import InputError
from woundlib.own import check_document
from woundlib.own.house.changes import with_quotes_following


def with_value(document: Values, place: Any, value: Any) -> Values:
    """An unchecked copy with one value changed. None takes the value out."""
    first = place[0]
    inner = with_value(document.get(first, {}), place[1:], value) if place[1:] else value
    others = {key: item for key, item in document.items() if key != first}
    return others if inner is None else others | {first: inner}


def with_valid(document: Values, changes: dict[Any, Any]) -> tuple[Values, dict[Any, str]]:
    """The document with every change that is valid, and the reason why each other is not.

    Two numbers may be wrong alone and right together, as when two dice change places.
    """
    waiting = sorted(changes)
    while waiting:
        all_but_one = [[it for it in waiting if it != odd] for odd in waiting if waiting[2:]]
        alone = [[it] for it in waiting]
        reasons = {}
        for group in ([waiting] if waiting[1:] else []) + all_but_one + alone:
            changed = document
            for place in group:
                changed = with_value(changed, place, changes[place])
            try:
                document = _checked(document, changed)
            except InputError as error:
                reasons[group[0]] = error.for_players()
            else:
                waiting = [it for it in waiting if it not in group]
                break
        else:
            return document, reasons
    return document, {}


def _checked(before: Values, after: Values) -> Values:
    clean = check_document(after)
    following = with_quotes_following(before, clean)
    return clean if following is clean else check_document(following)


def changes_nothing(document: Values) -> bool:
    """Whether a checked document says no more than which rule set it is for."""
    return sorted(document) == ["format", "rules", "version"]
