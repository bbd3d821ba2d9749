"""The tracker around its cards: the party's name, warnings about storage, and the bar."""

from site_assets.widgets import forms
from site_assets.widgets.html import Html, button, buttons, html, notice, own_words
from woundlib.core.compat import Any
from woundlib.party import Party, Shelf
from woundlib.party.log import Entry


def top_view(id_: str, party: Party, *, real_dice: bool) -> Html:
    """The party's name, which opens its settings, and the switch for real dice."""
    name = button(
        own_words(party.name), "panel", "party", "wb-name", f"{party.name}: parties and switches"
    )
    return html(
        "{}{}", name, forms.checkbox(f"{id_}-real", "real", "Real dice", real_dice, do="dice")
    )


def unreadable_view(shelf: Shelf) -> list[Html | None]:
    """Saves that could not be opened, each of which can still be downloaded."""
    return [
        notice(
            f"A saved party could not be opened, and has been left as it is. {save.why}",
            "wb-error",
            html(
                "{}{}",
                buttons(button("Download that save", "rescue", save.key)),
                forms.fold(
                    "Get rid of it", buttons(button("Delete it for good", "discard", save.key))
                ),
            ),
        )
        for save in shelf.unreadable
    ]


def tools_view(party: Party, backed_up: Any) -> Html:
    """What is done between fights."""
    last = (
        f"Last backup: {backed_up}." if backed_up else "Saved in this browser, and never backed up."
    )
    return html(
        '{}<p class="wb-hint">{}</p>',
        buttons(
            button("Add character", "panel", "add", "" if party.members else "wb-strong"),
            button("Log", "panel", "log", "wb-quiet"),
            button("Share", "panel", "share", "wb-quiet"),
            button("Backup", "panel", "backup", "wb-quiet"),
        ),
        last if party.members else "Add everyone who might get hurt. Each can use any rule set.",
    )


def unsaved_view(shelf: Shelf) -> Html | None:
    """The warning that stays on screen while storage will not take a save."""
    if not shelf.unsaved:
        return None
    text = "Not saved: this browser's storage is full or blocked."
    return html("<p>{}</p>{}", text, button("Download a backup", "backup"))


def news_view(entry: Entry | None, count: int) -> Html | None:
    """The last event in a line. `count` makes an equal line a new one for a screen reader."""
    if entry is None:
        return None
    several = len(entry.reports) > 1 or (entry.reports and entry.reports[0].name not in entry.title)
    parts = [
        html("{} {} ", html("{}:", own_words(report.name)) if several else None, report.headline)
        for report in entry.reports
    ]
    return html('<p data-event="{}"><b>{}.</b> {}</p>', count, own_words(entry.title), parts)


BAR_BUTTONS = html(
    '<div class="wb-bar-buttons">{}{}{}{}</div>',
    button("Undo", "undo"),
    button("Redo", "redo"),
    button("Rest", "panel", "rest"),
    button("Next round", "round", style="wb-strong"),
)
