"""What pasting and editing need from the browser, and no other page does."""

from woundlib.core.compat import Any, Callable


class Editing:
    """The paste box, the file chooser and the browser's history.

    A text is whatever the table reader's `Parsers` take, so a long one can stay in JavaScript.
    """

    def parsers(self) -> Any:
        """The platform's parsers. They need the `tables` bundle."""
        raise NotImplementedError

    def watch(self, field: str, pasted: Callable[[list[Any]], None]) -> None:
        """Report what a field comes to hold: each form of the text, the likeliest to read first.

        From now on, a pause in typing under `data-live` counts as a change.
        """
        raise NotImplementedError

    def text_in(self, field: str) -> Any:
        """What a field holds, or None if it is blank."""
        raise NotImplementedError

    def clear(self, field: str) -> None:
        """Empty a field."""
        raise NotImplementedError

    def read_file(self, field: str, then: Callable[[Any], None]) -> None:
        """Give the text of the file last chosen, or None if what decodes it did not load."""
        raise NotImplementedError

    def file_size(self, field: str) -> int:
        """The size in bytes of the file last chosen."""
        raise NotImplementedError

    def depth(self) -> int:
        """How many things are open, according to this entry in the history."""
        raise NotImplementedError

    def set_depth(self, depth: int) -> None:
        """Give each open thing an entry in the history, so that Back closes it."""
        raise NotImplementedError

    def watch_depth(self, moved: Callable[[int], None]) -> None:
        """Report the depth after Back or Forward."""
        raise NotImplementedError
