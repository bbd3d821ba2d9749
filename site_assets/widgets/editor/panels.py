"""The panel for one part of a draft: its form, and the parts within it."""

from site_assets.widgets.editor import listing, parts, procedure
from site_assets.widgets.editor.facts import Facts
from site_assets.widgets.editor.parts import path_text
from site_assets.widgets.own_page.draft import Draft
from site_assets.widgets.ui import forms
from site_assets.widgets.ui.html import Html, button, buttons, html, own_words, slot
from woundlib.core.compat import Any, Values
from woundlib.core.ranges import band
from woundlib.own.format import schema
from woundlib.own.format.names import full_title
from woundlib.own.format.procedure import SPILL
from woundlib.own.format.steps import score_words
from woundlib.own.format.words import check_words, effect_words
from woundlib.tables.common.mending import faces_of

FORM = "own-form"
_HEADINGS = procedure.HEADINGS | {
    "credit": "Name and credit",
    "score": "A score",
    "check": "A check",
    "table": "Title and dice",
    "worse": "If it comes up again",
}
_ADDED = schema.KINDS + (("within", "Roll dice within this row"),)
_NESTING = ("save", "within", "treatment", "later", "ending")
_FOLLOWING = {"fail": "On a fail", "pass": "On a pass", "effects": "Then"}
_NOUNS = {noun: noun for noun in ("table", "row", "effect", "check", "score")}
_NOUNS["worse"] = "worse form"


def form_view(draft: Draft) -> Html:
    """The controls of the part that is open."""
    part, tables = draft.at(draft.place), draft.state["tables"]
    fields = parts.fields_of(draft.place, part, tables)
    # A setting is folded away only while it is unused.
    fields = [it.but(folded=False) if it.folded and it.name in part else it for it in fields]
    return forms.form_fields("own-edit", fields, parts.shown_values(draft.place, part, tables))


def panel(draft: Draft, facts: Facts, pages: dict[str, int]) -> Html:
    """Whatever typing can change is in a slot of its own, so the form is not drawn over."""
    path, part = draft.place, draft.at(draft.place)
    kind = parts.kind_at(path)
    return html(
        '<div class="wb-editing" data-place="{}">{}{}<form data-change="typed" data-live '
        'autocomplete="off">{}</form>{}{}</div>',
        path_text(path),
        slot("own-heading", _heading(path, part), tag="h2"),
        slot("own-part-summary", _summary(draft, facts), 'aria-live="polite"', "p"),
        slot(FORM, form_view(draft)),
        slot("own-within", _within(draft, facts, pages)),
        slot("own-moves", _moves(draft, kind)),
    )


def _heading(path: list[Any], part: Values) -> str:
    kind = parts.kind_at(path)
    if kind == "row":
        return f"Row {band(*faces_of(part))}"
    if kind == "effect":
        return dict(_ADDED)["within" if "rows" in part else part["kind"]]
    return _HEADINGS[kind]


def _summary(draft: Draft, facts: Facts) -> Any:
    path, part = draft.place, draft.at(draft.place)
    kind = parts.kind_at(path)
    if kind == "row":
        table = draft.at(path[:-2])
        chance = facts.chance(table, part)
        title = own_words(full_title(table) if "title" in table else "Within a row")
        odds = None if chance is None else html(": <b>{}</b> on {}", chance, table["dice"])
        return html("{}{}. Leave From or To empty for an open end.", title, odds)
    if kind == "effect":
        return listing.effect_view(part)
    if kind == "worse":
        return "Used in place of the row, if the row comes up while its wound is open."
    if kind in procedure.HEADINGS:
        return own_words(procedure.summary(draft.state, kind))
    if kind == "check":
        return own_words(check_words(part, draft.at(path[:-1]).get("name", "Save")))
    return own_words(score_words(part)) if kind == "score" else None


def _within(draft: Draft, facts: Facts, pages: dict[str, int]) -> Any:
    path, part = draft.place, draft.at(draft.place)
    kind = parts.kind_at(path)
    if kind in ("trigger", "hp"):
        return procedure.within(path, part)
    if kind in ("row", "worse"):
        suggest = button("Suggest from the words", "suggest")
        worse = _worse(path, part) if kind == "row" else None
        return [_effects("Effects", draft, "effects", suggest), worse]
    if part.get("kind") in _NESTING:
        nested = schema.NESTED[part["kind"]]
        lists = [_effects(_FOLLOWING[key], draft, key) for key in nested if key != "check"]
        return [procedure.within(path, part) if "check" in nested else None, lists]
    if kind == "effect" and "rows" in part:
        rows = listing.rows_view(part, path, facts, pages.get(path_text(path), 0))
        return [listing.warnings_view(facts.warnings(part, path), path), rows]
    return None


def _effects(heading: str, draft: Draft, key: str, more: Any = None) -> Html:
    path, holder = draft.place + [key], draft.at(draft.place)
    items = [
        html(
            "<li>{}{}</li>",
            listing.opener(path + [at], listing.effect_view(effect)),
            button(
                "×", "remove", path_text(path + [at]), "wb-quiet", f"Remove: {effect_words(effect)}"
            ),
        )
        for at, effect in enumerate(holder.get(path[-1], ()))
    ]
    may_nest = parts.nesting(path) < schema.DEEPEST
    has_save_at_zero = draft.state["hp"].get("zero") == SPILL
    adders = [
        button(label, "add_effect", path_text(path + [kind]))
        for kind, label in _ADDED
        if (may_nest or kind not in _NESTING) and (has_save_at_zero or kind != "marked")
    ]
    return html(
        "<h3>{}</h3>{}{}",
        heading,
        html('<ul class="wb-parts">{}</ul>', items) if items else None,
        forms.fold("Add an effect", buttons(adders, more), "wb-adding"),
    )


def _worse(path: list[Any], row: Values) -> Html | None:
    if "worse" not in row:
        return None
    words = row["worse"].get("name") or row["worse"].get("text", "")
    content = html("<strong>{}</strong> {}", _HEADINGS["worse"], own_words(words))
    return html('<ul class="wb-parts"><li>{}</li></ul>', listing.opener(path + ["worse"], content))


def _moves(draft: Draft, kind: str) -> Html | None:
    path, moves = draft.place, []
    if kind == "row":
        rows, at = draft.at(path[:-1]), path[-1]
        if at:
            moves.append(button("Previous row", "open", path_text(path[:-1] + [at - 1])))
        if rows[at + 1 :]:
            moves.append(button("Next row", "open", path_text(path[:-1] + [at + 1])))
        else:
            moves.append(button("Add a row", "add_row", path_text(path[:-2])))
        if "worse" not in rows[at]:
            moves.append(button("Add a worse form", "add_worse"))
    elif kind == "table":
        moves.append(button("Copy it for another kind of damage", "add_kind"))
    if kind in _NOUNS:
        moves.append(button(f"Delete this {_NOUNS[kind]}", "remove", path_text(path), "wb-quiet"))
    return buttons(moves)
