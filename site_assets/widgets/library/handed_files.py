"""Passes one of our files to the page that can open it. It waits in the tab's own storage."""

from site_assets.widgets.page.host import Host
from site_assets.widgets.ui.html import Html, button, buttons
from woundlib.core.errors import InputError
from woundlib.links import envelope

KIND = "f"
BACKUP, RULES = "woundbook", "woundbook-rules"
_KEY = "handed_file"


def format_of(text: str) -> str:
    """BACKUP or RULES, if that is what a text holds. A backup may have rules inside it."""
    return next((name for name in (BACKUP, RULES) if _names_format(text, name)), "")


def _names_format(text: str, name: str) -> bool:
    return f'"format":"{name}"' in text or f'"format": "{name}"' in text


def hand_over(host: Host, home: str, text: str) -> None:
    """Go to the `party` or the `own` page, which will open the text."""
    try:
        host.tab_store[_KEY] = text
    except OSError:
        where = "under Backup, on the party's page" if home == "party" else "on its own page"
        raise InputError(
            f"This browser has no room to pass that file on. Open it {where}."
        ) from None
    host.go(f"{host.root}{home}/#{envelope.write(KIND, None)}")


def table_offer(text: str) -> Html | None:
    """For a text that was refused and may be an exported table, a button that taps `as_table`."""
    if not text.strip() or format_of(text):
        return None
    return buttons(button("Open it as a wound table", "as_table"))


def handed_text(host: Host) -> str:
    """The text that was handed to this page. A reload finds it again."""
    text: str | None = host.tab_store.get(_KEY)
    if not text:
        raise InputError("That file is not in this tab. Choose it again.")
    return text
