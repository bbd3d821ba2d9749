"""One family of errors. Every message is fit to show to a player."""


class WoundError(Exception):
    """Anything that woundlib turns down. Nothing has changed when it is raised."""


class InputError(WoundError):
    """Input that cannot be used. `faults` has one sentence for each thing that is wrong."""

    def __init__(self, *faults: str) -> None:
        super().__init__(" ".join(faults))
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
