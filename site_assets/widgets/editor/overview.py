"""A whole draft as it was understood. Each part is a button that opens it."""

from site_assets.widgets.editor import listing, procedure
from site_assets.widgets.editor.facts import NOTES, Facts
from site_assets.widgets.editor.parts import path_text, titles_of
from site_assets.widgets.editor.unread import needs_a_look
from site_assets.widgets.own_page.draft import Draft
from site_assets.widgets.ui.html import Html, button, buttons, html, notice, own_words, when
from woundlib.core.compat import Values
from woundlib.core.dice import parse_dice
from woundlib.core.text import counted
from woundlib.own.format.names import full_title
from woundlib.own.format.procedure import full_trigger, is_modified
from woundlib.own.format.walking import titles_reached

_UNSAVED = "This draft is not saved: the browser's storage is full or blocked. Do not reload."


def overview(draft: Draft, facts: Facts, pages: dict[str, int], unfolded: int) -> Html:
    """Only the `unfolded` table shows its rows, and `pages` says which of them."""
    tables = draft.state["tables"]
    location = draft.state["trigger"].get("location", "")
    reached = titles_reached(tables, lambda at: facts.leads_to(tables, at), location)
    sections = []
    for at, table in enumerate(tables):
        path = ["tables", at]
        rows = (
            listing.rows_view(table, path, facts, pages.get(path_text(path), 0))
            if at == unfolded
            else None
        )
        show = button(f"Show its {counted(len(table['rows']), 'row')}", "unfold", at)
        sections.append(
            html(
                '<div class="wb-drafted" id="own-drafted-{}">{}{}{}{}</div>',
                at,
                listing.opener(path, _heading(table), "wb-caption"),
                _warnings(draft, facts, at),
                None if table["title"] in reached else _unreached(table, at),
                rows or buttons(show),
            )
        )
    return html(
        '<div class="wb-overview{}">{}{}{}{}<p class="wb-hint">{}</p>{}'
        '<ul class="wb-parts">{}{}</ul>{}{}</div>',
        when(draft.state["replacing"], " wb-revising"),
        notice(not draft.is_saved and _UNSAVED, "wb-error"),
        procedure.game_question(draft.state),
        _chooser(tables),
        needs_a_look(tables),
        "Tap anything to change it. Each outlined effect will be played, so check them.",
        sections,
        procedure.settings(draft.state),
        procedure.setting(["credit"], "Name and credit", draft.name()),
        procedure.unused(draft.state),
        buttons(button("Paste another table", "paste_more"), button("Add a table", "add_table")),
    )


def _heading(table: Values) -> Html:
    dice = table.get("dice") or "by damage"
    return html("{} <span>{}</span>", own_words(full_title(table)), dice)


def _chooser(tables: list[Values]) -> Html | None:
    titles = titles_of(tables)
    if not titles[1:]:
        return None
    options = [html('<option value="{}">{}</option>', at, title) for at, title in enumerate(titles)]
    return html(
        '<div class="wb-field"><label for="own-first">Which of these {} tables does a hit roll?'
        '</label><select id="own-first" name="first" data-change="first">{}</select></div>',
        len(titles),
        options,
    )


def _warnings(draft: Draft, facts: Facts, at: int) -> list[Html | None]:
    tables, path = draft.state["tables"], ["tables", at]
    notes = [note["text"] for note in tables[at].get("warnings", ()) if note["kind"] in NOTES]
    trigger, is_first = draft.state["trigger"], tables[at]["title"] == tables[0]["title"]
    shown = ("gap", "overlap") if is_first and is_modified(trigger) else None
    may_add = (
        is_first and not full_trigger(trigger)["add_past_zero"] and _runs_past_dice(tables[at])
    )
    reach = button("Add the damage past 0 HP", "past_zero") if may_add else None
    mends = listing.warnings_view(facts.warnings(tables[at], path), path, shown, reach)
    return [notice(note, "wb-warning") for note in notes] + mends


def _runs_past_dice(table: Values) -> bool:
    """Whether the last row is above the dice, as where the damage is added to them."""
    dice, low = table.get("dice"), table["rows"][-1].get("low")
    return bool(dice and low and low > parse_dice(dice).highest())


def _unreached(table: Values, at: int) -> Html | None:
    choices = buttons(
        button("Link a row to it", "link", at),
        None if table.get("damage") else button("Make it a kind of damage", "join", at),
        button("Roll it for where", "locate", at),
        button("Remove it", "remove", path_text(["tables", at]), "wb-quiet"),
    )
    return notice("No row leads to this table, so it is never rolled.", "", choices)
