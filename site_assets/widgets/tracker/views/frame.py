"""The tracker around its cards: the party's name, warnings about storage, and the bar."""

from site_assets.widgets.tracker.views.last_event import headlines
from site_assets.widgets.ui import forms
from site_assets.widgets.ui.html import Html, button, buttons, html, notice, own_words
from woundlib.core.compat import Any
from woundlib.party import Party, Shelf
from woundlib.party.telling.log import LogEntry


def top_view(id_: str, party: Party, *, real_dice: bool) -> Html:
    """The party's name, which opens its settings, and the switch for real dice."""
    name = button(
        own_words(party.name), "parties", "", "wb-name", f"{party.name}: parties and switches"
    )
    if party.whose_turn:
        clock = f"Round {party.fight.round or 1}"
    else:
        clock = f"Day {party.day}" if party.members else ""
    real = forms.checkbox(f"{id_}-real", "real", "Real dice", real_dice, do="dice")
    return html('<h2>{}</h2><p class="wb-clock">{}</p>{}', name, clock, real)


def fight_view(*, is_on: bool, in_turns: bool) -> Html:
    """What starts a fight, and ends one that `is_on`."""
    return buttons(
        button("Add foes", "foes"),
        button("Several targets", "targets"),
        button("Initiative", "initiative"),
        button("New order", "roll_initiative", "", "", "New order: roll initiative again")
        if in_turns
        else None,
        button("End fight", "end_fight") if is_on else None,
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


def tools_view(party: Party, backed_up: Any, *, crowded: bool) -> Html:
    """What is done between fights."""
    last = f"Last backup: {backed_up}." if backed_up else "Only in this browser: never backed up."
    return html(
        '{}<p class="wb-hint">{}</p>{}',
        buttons(
            button("Add character", "new_member", "", "" if party.members else "wb-strong"),
            None if party.members else button("Add foes", "foes"),
            button("Try this fight", "try_fight", style="wb-quiet") if party.members else None,
            button("Copy the round", "copy_round", style="wb-quiet") if party.members else None,
            button("Recap", "recap", style="wb-quiet") if party.members else None,
            button("Log", "log", style="wb-quiet"),
            button("Share", "share_party", style="wb-quiet"),
            button("Backup", "backups", style="wb-quiet"),
        ),
        last if party.members else "Add everyone who might get hurt. Each can use any rule set.",
        notice(
            crowded
            and "Storage is filling up, so the oldest log lines will make way for new play.",
            "",
            buttons(button("Back them up", "back_up")),
        ),
    )


def awake_view(id_: str, *, on: bool) -> Html:
    """The switch that stops the screen from sleeping between turns."""
    return forms.checkbox(f"{id_}-awake", "awake", "Keep the screen awake", on, do="awake")


def unsaved_view(shelf: Shelf, trim_settled: int) -> Html | None:
    """The warning that stays on screen while something is held only in this page's memory."""
    back_up = button("Download a backup", "back_up")
    if shelf.unsaved:
        return html("<p>Not saved: this browser's storage is full or blocked.</p>{}", back_up)
    if shelf.trimmed > trim_settled:
        text = "No room for the oldest log lines. They go when this page closes."
        return html(
            "<p>{}</p>{}{}", text, back_up, button("Let them go", "let_go", style="wb-quiet")
        )
    return None


def news_view(entry: LogEntry, count: int, *, brief: bool) -> Html:
    """The last event in a few lines. `count` makes equal news new for a screen reader."""
    parts = None if brief else headlines(entry)
    return html('<p data-event="{}"><b>{}.</b> {}</p>', count, own_words(entry.title), parts)


def moves_view(party: Party) -> Html | None:
    """The bar's buttons. An empty party has none, unless it has just been emptied."""
    undo = [button("Undo", "undo"), button("Redo", "redo")]
    if not party.members:
        return html("{}", undo) if party.latest else None
    in_turns = party.whose_turn is not None
    return html(
        "{}{}{}{}",
        undo,
        button("Rest", "rest"),
        button("Next round", "round", style="" if in_turns else "wb-strong"),
        button("Next turn", "next_turn", style="wb-strong") if in_turns else None,
    )
