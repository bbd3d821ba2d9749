"""What the widgets need from the outside world. The browser gives it; tests give a stand-in."""

from site_assets.widgets.page.device import Device
from woundlib.core.compat import Any, Callable, Values

# The id of the checkbox that labels the marks of rulings. The stylesheet does the rest.
MARKS_SWITCH = "show-marks"
# What to say when `Host.load` fails, given the name of what was wanted.
LOAD_FAILED = "{} could not be loaded. Check the signal and try again."


class Tap:
    """Something that a person did in a widget, and the values of the form that it was in."""

    def __init__(self, widget: str, do: str, value: str = "", form: Values | None = None) -> None:
        self.widget = widget
        self.do = do
        self.value = value
        self.form = form or {}
        # True if the screen registered one touch twice, and this is the repeat.
        self.bounce = False
        # True if it was typed before Python was ready. A redraw may have reset the control since.
        self.early = False


class Listener:
    """Whatever a host passes its events to."""

    # Called when a glossary entry has opened, with the key of any house rules that its term names.
    meaning_opened: Callable[[str], None]

    def handle(self, tap: Tap) -> None:
        """Somebody has done something in a widget."""
        raise NotImplementedError

    def follow_address(self, *, scroll: bool = True) -> None:
        """The address has changed."""
        raise NotImplementedError

    def storage_changed(self) -> None:
        """Another tab has saved something."""
        raise NotImplementedError


class Host(Device):
    """The page that the widgets are in, on a device."""

    # The site's address, and the keys of its rule sets and of its games that are documents.
    root: str
    rules: list[str]
    games: list[str]
    # What `mark_rows` was last given.
    marked: list[str]

    def glossary(self) -> dict[str, dict[str, str]]:
        """Each term's anchor in the glossary, by rule set, and under "" for all of them."""
        return {}

    def surface(self, page: Listener, id_: str) -> Any:
        """The `Surface` for the tracker with that id, if there is a browser."""
        return None

    def listen(self, page: Listener) -> list[Tap]:
        """Start passing events to the page, and return what was done before Python was ready."""
        raise NotImplementedError

    def ready(self) -> None:
        """Say that taps are being answered."""
        raise NotImplementedError

    def paint(self, changes: list[tuple[str, str]]) -> None:
        """Replace elements' contents in turn. Each change is an id and its markup."""
        raise NotImplementedError

    def printed(self, within: str, attribute: str) -> list[tuple[str, str, str]]:
        """An id, the attribute's value and the content of each element that has an attribute.

        `within` is the start of a selector for them.
        """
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

    def editing(self) -> Any:
        """The `Editing` for the page of a group's own tables, in whose bundle it is."""
        raise NotImplementedError

    def later(self, work: Callable[[], None]) -> None:
        """Do some work once the browser has drawn and taken any waiting tap."""
        raise NotImplementedError

    def after_painting(self, work: Callable[[], None]) -> None:
        """As `later`, but never before the next frame is on the screen."""
        self.later(work)

    def load(self, bundles: list[str], then: Callable[[bool], None]) -> None:
        """Fetch more Python, and say whether that worked."""
        raise NotImplementedError
