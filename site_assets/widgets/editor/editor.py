"""Turns taps on a draft's overview and panels into changes."""

from site_assets.widgets.editor import changes, listing, panels, parts, procedure, unread
from site_assets.widgets.editor.facts import NOTES, Facts
from site_assets.widgets.editor.overview import overview
from site_assets.widgets.editor.parts import path_text, read_path
from site_assets.widgets.own_page.draft import NO_PROCEDURE, Draft
from site_assets.widgets.page.host import Tap
from site_assets.widgets.page.page import Page
from site_assets.widgets.ui.html import Html, button, buttons, html, notice, own_words
from woundlib.core.compat import Any, Sequence, Values
from woundlib.core.dice import parse_dice
from woundlib.core.errors import InputError, RefusedError
from woundlib.core.ranges import Coverage
from woundlib.own.format import schema
from woundlib.own.starters.games import under_game
from woundlib.tables import mended
from woundlib.tables.common.mending import faces_of, in_order
from woundlib.tables.rewording import reworded, with_offer, with_suggestions, with_unread

_WHERE = "Where"


class Editor:
    """Shows the part of the draft that is open, or else the whole of it."""

    def __init__(self, page: Page, draft: Draft) -> None:
        self._page = page
        self._draft = draft
        self._facts = Facts()
        self._pages: dict[str, int] = {}
        self._unfolded = 0
        # The title of a table that the next row to be tapped will lead to.
        self._linking = ""
        # Why the open form has a value that could not be taken.
        self._faults: Sequence[str] = ()
        # A row before and after retyping its words, so that half a word loses none of its effects.
        self._retyped: tuple[Values, Values] = ({}, {})
        self._overview: tuple[Values, Html] | None = None

    def view(self) -> Html:
        """The overview is slow to make, so it is kept until something changes."""
        draft = self._draft
        if draft.place:
            return panels.panel(draft, self._facts, self._pages)
        if self._overview is None or self._overview[0] is not draft.state:
            whole = overview(draft, self._facts, self._pages, self._unfolded)
            self._overview = (draft.state, html("{}{}", self._link_prompt(), whole))
        return self._overview[1]

    def _link_prompt(self) -> Html | None:
        text = html("Tap the row that leads to {}.", own_words(self._linking))
        return notice(
            self._linking and text, "wb-prompt", buttons(button("Cancel", "stop_linking"))
        )

    def depth(self) -> int:
        """How many things are open, the overview included."""
        path, depth = self._draft.place, 1
        while path:
            path, depth = parts.opened_from(path), depth + 1
        return depth

    def handle(self, tap: Tap) -> None:
        """Act on a tap."""
        self._overview = None
        is_deleted = tap.do == "remove" and read_path(tap.value) == self._draft.place
        if tap.do != "typed" and not is_deleted:
            self._insist()
        getattr(self, "on_" + tap.do)(tap)

    def _insist(self) -> None:
        """Stay on a form that has a bad value, and say why."""
        if self._faults:
            raise InputError(*self._faults)

    def forget_faults(self) -> None:
        """Let the open form be left, without the values that could not be taken."""
        self._faults = ()

    # Moving about

    def _go(self, path: list[Any]) -> None:
        self._draft.go(path)
        self.show_place()

    def show_place(self) -> None:
        """Draw the open part afresh, whatever has been typed over it, and bring it into view."""
        page, self._overview = self._page, None
        self.forget_faults()
        page.repaint(panels.FORM)
        page.focus = "own-heading" if self._draft.place else ""
        page.reveal = page.keep = page.focus

    def close_panel(self) -> None:
        """Go back to where the open part is listed."""
        self._insist()
        path = self._draft.place
        if parts.kind_at(path) == "row":
            path = self._sort_rows(path)
            self._pages[path_text(path[:-2])] = path[-1] // listing.PAGE
        if path[0] == "tables":
            self._unfolded = path[1]
        self._go(parts.opened_from(path))
        self._page.focus = self._page.reveal = self._page.keep = f"own-part-{path_text(path)}"

    def _sort_rows(self, path: list[Any]) -> list[Any]:
        """Put a row among the others by its range, and return where it then is."""
        rows = self._draft.at(path[:-1])
        ordered = in_order(rows)
        if [at for at, row in enumerate(rows) if row is not ordered[at]]:
            self._draft.tidy(path[:-1], ordered)
        return path[:-1] + [next(at for at, row in enumerate(ordered) if row is rows[path[-1]])]

    def on_open(self, tap: Tap) -> None:
        path, title, self._linking = read_path(tap.value), self._linking, ""
        if title and parts.kind_at(path) == "row":
            self._add_effect(path + ["effects"], {"kind": "table", "table": title})
            self._page.focus = f"own-part-{tap.value}"
        else:
            self._go(path)

    def on_unfold(self, tap: Tap) -> None:
        self._unfolded = int(tap.value)
        self._page.focus = self._page.reveal = self._page.keep = f"own-drafted-{tap.value}"

    def on_page(self, tap: Tap) -> None:
        path = read_path(tap.value or tap.form["page"])
        table = path_text(path[:-1])
        self._pages[table] = path[-1]
        self._page.focus = self._page.reveal = self._page.keep = f"own-pages-{table}"

    # Changing

    def on_typed(self, tap: Tap) -> None:
        draft, path = self._draft, self._draft.place
        if not path:
            return
        before, tables = draft.at(path), draft.state["tables"]
        part, self._faults = parts.with_form(path, before, tables, tap.form)
        changed = sorted([name for name in before | part if _differs(before, part, name)])
        if changed and parts.kind_at(path) == "table":
            try:
                draft.put(["tables"], changes.with_heading(tables, path[1], part), changed)
                self._follow_location(before["title"], part["title"])
            except InputError as error:
                self._faults = list(self._faults) + list(error.faults)
        elif changed:
            if parts.kind_at(path) in ("row", "worse") and {"name", "text"} & set(changed):
                part = self._reworded(before, part)
            draft.put(path, part, changed)
        # These choices bring other fields. Any other form already shows what was typed.
        if not {"when", "zero"} & set(changed):
            self._page.leave_as_is(panels.FORM, panels.form_view(draft))
        else:
            self.forget_faults()
        self._insist()

    def _reworded(self, before: Values, row: Values) -> Values:
        first, latest = self._retyped
        first = first if latest is before else before
        row = {name: value for name, value in row.items() if name != "worse"}
        row |= {"worse": first["worse"]} if "worse" in first else {}
        self._retyped = (first, reworded(first, row, self._other_titles()))
        return self._retyped[1]

    def _other_titles(self) -> list[str]:
        tables = self._draft.state["tables"]
        own = tables[self._draft.place[1]]["title"]
        return [title for title in parts.titles_of(tables) if title != own]

    def on_mend(self, tap: Tap) -> None:
        path = read_path(tap.value)
        table = self._draft.at(path[:-1])
        mend = self._facts.warnings(table, path[:-1])[path[-1]]["mend"]
        if mend.get("dice", "") is None and "title" not in table:
            raise RefusedError("Rows within a row need dice. Change the dice or the ranges.")
        kept = ("unread",) if "dice" in mend else NOTES
        notes = [note for note in table.get("warnings", ()) if note["kind"] in kept]
        table = mended(table, mend) | {"warnings": notes}
        if "title" not in table:
            del table["warnings"]
        self._draft.put(path[:-1], table)

    def on_past_zero(self, _tap: Tap) -> None:
        self._draft.put(["trigger"], self._draft.state["trigger"] | {"add_past_zero": True})

    def on_game(self, tap: Tap) -> None:
        state = NO_PROCEDURE | under_game(self._draft.state, tap.value)
        self._draft.put([], state | {"is_untouched": False})

    def on_add_check(self, tap: Tap) -> None:
        path = read_path(tap.value)
        self._draft.put(path, procedure.new_check(path, self._draft.at(path[:-1])))
        self._go(path)

    def on_add_score(self, _tap: Tap) -> None:
        scores = self._draft.state["scores"]
        changes.room_for(scores, schema.MOST_SCORES, "scores")
        self._draft.put(["scores"], scores + [procedure.new_score(self._draft.state)])
        self._go(["scores", len(scores)])

    def on_add_location(self, _tap: Tap) -> None:
        tables = self._draft.state["tables"]
        changes.room_for(tables, schema.MOST_TABLES, "tables")
        self._draft.put(["tables"], procedure.new_location(tables, _WHERE))
        self._draft.tidy(["trigger", "location"], _WHERE)

    def on_locate(self, tap: Tap) -> None:
        title = self._draft.at(["tables", int(tap.value), "title"]) if tap.value else None
        self._draft.put(["trigger", "location"], title)

    def _follow_location(self, old: str, new: str | None) -> None:
        """Keep the trigger's table for where in step with a title that has changed or gone."""
        state = self._draft.state
        if state["trigger"].get("location") == old and old not in parts.titles_of(state["tables"]):
            self._draft.tidy(["trigger", "location"], new)

    def on_first(self, tap: Tap) -> None:
        tables = self._draft.state["tables"]
        title = parts.titles_of(tables)[int(tap.form["first"])]
        self._draft.put(["tables"], changes.rolled_first(tables, title))
        self._unfolded, self._pages = 0, {}

    def on_link(self, tap: Tap) -> None:
        self._linking, self._unfolded = self._draft.at(["tables", int(tap.value), "title"]), 0
        self._page.focus = self._page.reveal = self._page.keep = "own-editor"

    def on_stop_linking(self, _tap: Tap) -> None:
        self._linking = ""

    def on_join(self, tap: Tap) -> None:
        tables = self._draft.state["tables"]
        self._draft.put(["tables"], changes.as_kind_of_damage(tables, int(tap.value)))
        self._follow_location(tables[0]["title"], None)

    def on_add_table(self, _tap: Tap) -> None:
        tables = self._draft.state["tables"]
        self._draft.put(["tables"], tables + [changes.new_table(tables)])
        self._go(["tables", len(tables)])

    def on_add_kind(self, _tap: Tap) -> None:
        at = self._draft.place[1]
        self._draft.put(["tables"], changes.with_kind_of_damage(self._draft.state["tables"], at))
        self._go(["tables", at + 1])

    def on_add_row(self, tap: Tap) -> None:
        path = read_path(tap.value)
        table = self._draft.at(path)
        rows, dice = table["rows"], table.get("dice")
        gaps = Coverage([faces_of(row) for row in rows], parse_dice(dice) if dice else None).gaps
        self._draft.put(path + ["rows"], rows + [changes.new_row(rows, gaps)])
        self._go(path + ["rows", len(rows)])

    def on_add_worse(self, _tap: Tap) -> None:
        path = self._draft.place + ["worse"]
        self._draft.put(path, {"effects": self._draft.at(path[:-1]).get("effects", [])})
        self._go(path)

    def on_add_effect(self, tap: Tap) -> None:
        path, tables = read_path(tap.value), self._draft.state["tables"]
        effect = {"kind": path[-1]} | changes.NEW_EFFECTS.get(path[-1], {})
        if path[-1] == "table":
            effect["table"] = tables[-1]["title"]
        added = self._add_effect(path[:-1], effect)
        if schema.EFFECT_FIELDS[effect["kind"]]:
            self._go(added)
        else:
            self._page.focus = self._page.reveal = f"own-part-{path_text(added)}"

    def _add_effect(self, path: list[Any], effect: Values) -> list[Any]:
        effects = self._draft.at(path[:-1]).get(path[-1], [])
        changes.room_for(effects, schema.MOST_EFFECTS, "effects in a row")
        self._draft.put(path, effects + [effect])
        return path + [len(effects)]

    def on_suggest(self, _tap: Tap) -> None:
        path, row = self._draft.place, self._draft.at(self._draft.place)
        titles = parts.titles_of(self._draft.state["tables"])
        effects = with_suggestions(row, titles)
        if effects == row.get("effects", []):
            raise RefusedError("The words suggest nothing more. Add an effect by hand.")
        self._draft.put(path + ["effects"], effects)

    def on_take_offer(self, tap: Tap) -> None:
        path = read_path(tap.value)
        row = self._draft.at(path[:-1])
        changes.room_for(row.get("effects", []), schema.MOST_EFFECTS, "effects in a row")
        effect = unread.offers_for(self._draft.state["tables"], path)[path[-1]]
        self._settle(path[:-1], with_offer(row, effect))

    def on_leave_unread(self, tap: Tap) -> None:
        path = read_path(tap.value)
        self._settle(path, with_unread(self._draft.at(path)))

    def _settle(self, path: list[Any], row: Values) -> None:
        self._draft.put(path, row)
        tables = self._draft.state["tables"]
        is_last = not any("unread" in row for table in tables for row in table["rows"])
        self._page.focus = f"own-part-{path_text(path[:2])}" if is_last else unread.HEADING

    def on_remove(self, tap: Tap) -> None:
        draft, path = self._draft, read_path(tap.value)
        kind = parts.kind_at(path)
        if kind in ("table", "row") and len(draft.at(path[:-1])) == 1:
            raise RefusedError(f"This is the only {kind}, so it has to stay.")
        if kind == "table":
            title = draft.at(path)["title"]
            draft.put(["tables"], changes.without_table(draft.state["tables"], path[1]))
            self._follow_location(title, None)
            self._unfolded, self._pages = 0, {}
        else:
            draft.put(path, None)
        if path == draft.place:
            self._go(parts.opened_from(path))


def _differs(one: Values, other: Values, name: str) -> bool:
    """An absent value, None and an empty text are all the same."""
    values = [part.get(name) for part in (one, other)]
    return bool(values[0] != values[1] and [it for it in values if it not in (None, "")])
