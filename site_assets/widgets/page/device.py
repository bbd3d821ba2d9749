"""What the widgets need from the device, apart from the page that they are in."""

import json

from woundlib.core.compat import Any, Callable

# Android's WebView, and the apps that name themselves.
_APP_MARKS = ("; wv)", "FBAN/", "FBAV/", "Instagram", " Line/", "MicroMessenger", "Snapchat")
# Telegram's passes for an ordinary browser, but leaves one of these on `window`.
APP_GLOBALS = ("TelegramWebview", "TelegramWebviewProxy")
_MEDIA_TYPES = {"json": "application/json", "md": "text/markdown", "csv": "text/csv"}
# Where the `own` bundle puts a published document, given its key.
PUBLISHED_FILE = "published/{}.json"


def is_in_app(user_agent: str, *, installed: bool) -> bool:
    """Whether a user agent is an app's own browser. On iOS, those leave out `Safari/`."""
    is_bare = "Mobile/" in user_agent and "Safari/" not in user_agent and not installed
    return is_bare or any(mark in user_agent for mark in _APP_MARKS)


def media_type(file_name: str) -> str:
    """A file's type. A phone adds an ending of its own to a name that does not match it."""
    return _MEDIA_TYPES.get(file_name.rpartition(".")[2], "text/plain")


class Device:
    """Storage, dice, the date, and the ways in and out for text."""

    # This copy of the site's part of local storage. Setting a key raises OSError if it is refused.
    store: Any
    # The same for this tab alone. It outlives a reload.
    tab_store: Any
    dice: Callable[[int], int]
    can_share: bool
    # Whether this is a browser inside another app, which may ignore a download without a word.
    is_in_app = False
    # The rule documents that this copy of the site comes with: name, address and rank, by key.
    published: dict[str, list[Any]] = {}

    def published_document(self, key: str) -> Any:
        """One of those documents. It needs the `own` bundle."""
        with open("/lib/" + PUBLISHED_FILE.format(key)) as file:  # noqa: PTH123 - no pathlib there
            return json.load(file)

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

    def can_share_files(self) -> bool:
        """Whether the share sheet takes a text file."""
        return False

    def share_file(self, name: str, text: str, then: Callable[[bool], None]) -> None:
        """Offer a `.txt` file on the share sheet, and say whether it was sent."""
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
        """Ask the browser not to clear this site's storage. One that prompts is asked only once."""
        raise NotImplementedError

    def print_page(self) -> None:
        """Open the print dialog."""
        raise NotImplementedError
