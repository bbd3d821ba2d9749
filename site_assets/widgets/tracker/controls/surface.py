"""What only the tracker asks of the browser. This version does none of it."""

from woundlib.core.compat import Any, Values


class Surface:
    """It sends the tracker what keys tap, `escape`, `go_back`, `printing` and `resized`."""

    can_stay_awake = False
    # The live table's ntfy server. It is empty if the site has none.
    relay_address = ""

    def relay(self) -> Any:
        """A new `Relay` for that server. It needs the `live` bundle."""
        raise NotImplementedError

    def is_wide(self) -> bool:
        """Whether there is room for a pane beside the list."""
        return False

    def is_in_list(self) -> bool:
        """Whether the keyboard's focus is on a row, or in its card."""
        return False

    def catch_back(self) -> None:
        """Have the browser's next Back tap `go_back`, and stay on the page."""

    def leave(self) -> None:
        """Let a Back that was caught go where it was going."""

    def stay_awake(self, *, on: bool) -> None:
        """Keep the screen from sleeping, or let it."""

    def typed(self, id_: str) -> Values:
        """What the controls in an element hold, by name."""
        return {}

    def retype(self, id_: str, values: Values) -> None:
        """Put back what `typed` found."""
