"""Needs a look: the rows whose words seem to hold a rule that no effect plays."""

from site_assets.widgets.editor.parts import path_text, titles_of
from site_assets.widgets.ui.html import Html, button, buttons, html, own_words
from woundlib.core.compat import Any, Values
from woundlib.core.ranges import band
from woundlib.core.text import counted
from woundlib.own.format.names import full_title
from woundlib.own.format.words import effect_words
from woundlib.tables.common.mending import faces_of
from woundlib.tables.rewording import offers

HEADING = "own-unread"
# More would push the table itself off a phone's screen.
_MOST_SHOWN = 3


def needs_a_look(tables: list[Values]) -> Html | None:
    """The first few such rows, each with its likeliest effects as buttons."""
    places = [
        (at, index)
        for at, table in enumerate(tables)
        for index, row in enumerate(table["rows"])
        if "unread" in row
    ]
    if not places:
        return None
    return html(
        '<section class="wb-notice wb-warning wb-unread"><h2 id="{}" tabindex="-1">'
        "Needs a look: {}</h2>{}{}</section>",
        HEADING,
        counted(len(places), "row"),
        [_row_view(tables, at, index) for at, index in places[:_MOST_SHOWN]],
        Html('<p class="wb-hint">More show as these are settled.</p>')
        if places[_MOST_SHOWN:]
        else None,
    )


def offers_for(tables: list[Values], path: list[Any]) -> list[Values]:
    """The likeliest effects of the row at a path."""
    table = tables[path[1]]
    others = [title for title in titles_of(tables) if title != table["title"]]
    return offers(table["rows"][path[3]], others)


def _row_view(tables: list[Values], at: int, index: int) -> Html:
    row, path = tables[at]["rows"][index], ["tables", at, "rows", index]
    name = f"Row {band(*faces_of(row))}" + (f" of {full_title(tables[at])}" if tables[1:] else "")
    taps = [
        button(words, "take_offer", path_text(path + [place]), name=f"{words}: {name}")
        for place, words in enumerate([effect_words(it) for it in offers_for(tables, path)])
    ]
    return html(
        '<p><strong>{}</strong> <q dir="auto">{}</q></p>{}',
        own_words(name),
        " … ".join(row["unread"]),
        buttons(
            taps,
            button("Edit", "open", path_text(path), "wb-quiet", f"Edit: {name}"),
            button(
                "Leave as words",
                "leave_unread",
                path_text(path),
                "wb-quiet",
                f"Leave as words: {name}",
            ),
        ),
    )
