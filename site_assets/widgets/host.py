"""What the widgets need from the outside world. The browser gives it; tests give a stand-in."""

from woundlib.core.compat import TYPE_CHECKING, Any, Callable, Values

if TYPE_CHECKING:
    from site_assets.widgets.page import Page


class Tap:
    """Something that a person did in a widget, and the values of the form that it was in."""

    def __init__(self, widget: str, do: str, value: str = "", form: Values | None = None) -> None:
        self.widget = widget
        self.do = do
        self.value = value
        self.form = form or {}
        # The second half of one touch that counted twice.
        self.bounce = False
        # Typed before Python was ready, and perhaps drawn over since.
        self.early = False


class Host:
    """The page, the device and its storage."""

    # The site's address, and the keys of its rule sets.
    root: str
    rules: list[str]
    # This copy of the site's part of local storage. Setting a key raises OSError if it is refused.
    store: Any
    dice: Callable[[int], int]
    can_share: bool

    def listen(self, page: "Page") -> list[Tap]:
        """Start passing events to the page, and return what was done before Python was ready."""
        raise NotImplementedError

    def ready(self) -> None:
        """Say that taps are being answered."""
        raise NotImplementedError

    def paint(self, id_: str, markup: str) -> None:
        """Replace an element's content."""
        raise NotImplementedError

    def is_blank(self, id_: str) -> bool:
        """Whether an element has nothing in it."""
        raise NotImplementedError

    def settle(self, focus: str, reveal: str, keep: str) -> None:
        """Move or restore focus, and scroll `reveal` into view without losing `keep`."""
        raise NotImplementedError

    def mark_rows(self, ids: list[str]) -> None:
        """Mark these table rows, and no others."""
        raise NotImplementedError

    def set_busy(self, *, busy: bool) -> None:
        """Say whether an action is half done, so that no update interrupts it."""
        raise NotImplementedError

    def fragment(self) -> str:
        """The address's fragment, with its `#`."""
        raise NotImplementedError

    def set_fragment(self, fragment: str) -> None:
        """Change the fragment without adding to the history."""
        raise NotImplementedError

    def go(self, address: str) -> None:
        """Open another page in place of this one."""
        raise NotImplementedError

    def later(self, work: Callable[[], None]) -> None:
        """Do some work once the browser has drawn and taken any waiting tap."""
        raise NotImplementedError

    def load(self, bundles: list[str], then: Callable[[bool], None]) -> None:
        """Fetch more Python, and say whether that worked."""
        raise NotImplementedError

    def parse_json(self, text: str) -> Any:
        """Strictly parsed JSON, or a ValueError."""
        raise NotImplementedError

    def today(self) -> str:
        """The local date, as 2026-12-25."""
        raise NotImplementedError

    def copy(self, text: str, then: Callable[[bool], None]) -> None:
        """Put text on the clipboard, and say whether that worked."""
        raise NotImplementedError

    def share(self, title: str, address: str) -> None:
        """Open the device's share sheet."""
        raise NotImplementedError

    def qr_code(self, text: str, then: Callable[[str | None], None]) -> None:
        """Make a QR code as SVG, or None if the library cannot be loaded."""
        raise NotImplementedError

    def download(self, name: str, text: str) -> None:
        """Save a file."""
        raise NotImplementedError

    def read_file(self, input_id: str, largest: int, then: Callable[[str | None], None]) -> None:
        """The text of the file chosen in an input, or None if it has more than `largest` bytes."""
        raise NotImplementedError

    def keep_storage(self) -> None:
        """Ask the browser not to clear this site's storage."""
        raise NotImplementedError

    def print_page(self) -> None:
        """Open the print dialog."""
        raise NotImplementedError
