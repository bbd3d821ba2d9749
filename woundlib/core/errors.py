"""One family of errors. Every message is fit to show to a player."""

_MOST_FAULTS_TOLD = 10
_KEY_OPENS, _KEY_CLOSES = " (`", "`)"
NOT_A_CHOICE = " is not a choice; "


def with_key(label: str, key: str) -> str:
    """A label and the name that a program uses for the same thing, for a message."""
    return label + _KEY_OPENS + key + _KEY_CLOSES


def _choices_in_words(text: str) -> str:
    """`use left_arm or head.` with `left arm`, which may be typed just as well."""
    choices, stop, rest = text.partition(". ")
    return choices.replace("_", " ") + stop + rest


class WoundError(Exception):
    """Anything that woundlib turns down. Nothing has changed when it is raised."""

    def for_players(self) -> str:
        """The message without the names that only a program uses, to show beside a form."""
        pieces = str(self).split(_KEY_OPENS)
        text = pieces[0] + "".join([piece.split(_KEY_CLOSES, 1)[-1] for piece in pieces[1:]])
        pieces = text.split(NOT_A_CHOICE)
        return NOT_A_CHOICE.join(pieces[:1] + [_choices_in_words(piece) for piece in pieces[1:]])


class InputError(WoundError):
    """Input that cannot be used. `faults` has one sentence for each thing that is wrong.

    The message has only the first few.
    """

    def __init__(self, *faults: str) -> None:
        more = " More is wrong besides." if len(faults) > _MOST_FAULTS_TOLD else ""
        super().__init__(" ".join(faults[:_MOST_FAULTS_TOLD]) + more)
        self.faults = list(faults)

    def at(self, place: str) -> list[str]:
        """The faults, each saying where it was found."""
        return [f"{place}: {fault}" for fault in self.faults]


class RefusedError(WoundError):
    """An action that the rules do not allow this character now."""


class RuleChangedError(WoundError):
    """Recorded dice that no longer fit the rule they were rolled for."""


class NewerVersionError(WoundError):
    """A save or link in a format that only a later release can read."""
