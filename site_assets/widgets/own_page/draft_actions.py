"""Opens, closes and uses the draft. Each open thing has an entry in the history, for Back."""

from site_assets.widgets.library.labels import Label
from site_assets.widgets.own_page import intake
from site_assets.widgets.own_page.corrections import Corrections, is_same_text
from site_assets.widgets.own_page.draft import Draft, state_of
from site_assets.widgets.own_page.editing_host import Editing
from site_assets.widgets.own_page.shown_rules import ShownRules
from site_assets.widgets.page.background import NOT_LOADED
from site_assets.widgets.page.host import Tap
from site_assets.widgets.page.page import Widget
from site_assets.widgets.ui.html import Html, button, buttons, html, notice, own_words
from woundlib.core.compat import Any, Values
from woundlib.core.errors import RefusedError, WoundError
from woundlib.own.starters import starters
from woundlib.rules import rule_set

_BLANK = {"tables": [{"title": "Wounds", "dice": "1d6", "rows": [{"low": 1, "high": 1}]}]}
_PASTE_MORE = "What you paste now is added to this draft."


class DraftActions:
    """The taps that begin, resume, close, discard and use a draft.

    `editor` is None unless the draft is open, since the editor is in a bundle of its own.
    """

    _editing: Editing

    def __init__(self, widget: Widget, shown_rules: ShownRules) -> None:
        self._widget = widget
        self._page = widget.page
        self._shown_rules = shown_rules
        self.draft = Draft(widget.page)
        self.editor: Any = None
        self._is_fetching = False
        # Whether the draft is to be used as soon as the editor's bundles arrive.
        self._uses_on_arrival = False
        # How the paste box last read, while the draft is the one that came from it.
        self._pasted: list[Values] | None = None
        # The draft's tables, while what is in the paste box is to be added to them.
        self._adding_to: list[Values] | None = None

    def is_open(self) -> bool:
        """Whether the editor is there, or on its way."""
        return bool(self.editor or self._is_fetching)

    def reminder(self) -> list[Html | None]:
        """Tells of each draft that is closed, and of one that has just been discarded."""
        if self.editor:
            return [notice(self._adding_to and _PASTE_MORE, "wb-pasting")]
        draft, listed = self.draft, self._shown_rules.book.drafts.listed()
        if draft.state and not draft.is_saved and draft.id not in [it[0] for it in listed]:
            listed.append((draft.id, draft.name(), ""))
        undo = buttons(button("Undo", "undo"))
        return [notice(draft.was_discarded() and "The draft is discarded.", "", undo)] + [
            notice(
                html("You have an unfinished draft: {}.", own_words(name)),
                "",
                buttons(
                    button("Continue", "resume", id_, name=f"Continue {name}"),
                    button("Discard", "discard", id_, "wb-quiet", f"Discard {name}"),
                ),
            )
            for id_, name, _ in listed
        ]

    def start(self, editing: Editing) -> None:
        """Take up the saved draft, and open it if it was open before a reload."""
        self._editing = editing
        editing.watch_depth(lambda depth: self._page.run(self._widget, lambda: self._moved(depth)))
        self.draft.load()
        if self.draft.state and editing.depth():
            self._fetch_editor()

    def begin(self, state: Values) -> None:
        """Start a draft beside any others."""
        self._pasted = None
        self.draft.begin(state)

    def take_reading(self, tables: list[Values]) -> None:
        """Follow the paste box. Corrections carry over, and a draft is kept if any cannot."""
        draft, before = self.draft, self._pasted
        if self._adding_to and draft.state:
            from site_assets.widgets.editor.changes import with_pasted

            draft.put(["tables"], with_pasted(self._adding_to, tables), _PASTE_MORE)
            return
        if before and draft.state and is_same_text(before, tables):
            carried = Corrections(before, draft.state["tables"], tables)
            if carried.overrules:
                draft.begin(draft.state | {"tables": carried.tables})
            elif tables != before:
                draft.put([], draft.state | {"tables": carried.tables}, intake.FIELD)
            draft.go([])
        else:
            self.begin(state_of({"tables": tables}, is_untouched=False))
        self._pasted = tables

    def use(self) -> None:
        """Keep the draft as a document, and play it."""
        if self._is_fetching:
            self._uses_on_arrival = True
            return
        book, state = self._shown_rules.book, self.draft.state
        key = state["replacing"]
        # Another draft, or another tab, may have replaced the document since this one began.
        edited = book.label(key) if book.has(key) else Label.restore(key, state.get("label"))
        rules = book.next_version(self.draft.document(), edited if key else None)
        self._end_paste()
        self.put_aside()
        self._shown_rules.adopt(rules, lambda: book.keep_own(rules, key))
        if book.has(rules.key):
            self.draft.forget()

    def _end_paste(self) -> None:
        self._editing.clear(intake.FIELD)
        self._pasted = self._adding_to = None

    def on_paste_more(self, _tap: Tap) -> None:
        self._end_paste()
        self.draft.go([])
        self._adding_to = self.draft.state["tables"]
        self._page.focus = intake.FIELD
        self._page.reveal = self._page.keep = self._widget.id

    def stop_adding(self) -> None:
        """Take what has been pasted as final, since the draft is about to change under it."""
        if self._adding_to:
            self._end_paste()

    def _fetch_editor(self) -> None:
        def arrived(loaded: bool) -> None:
            is_wanted, self._is_fetching = self._is_fetching, False
            is_used, self._uses_on_arrival = self._uses_on_arrival, False
            if is_wanted and not loaded:
                raise WoundError(NOT_LOADED)
            if is_wanted:
                self.show_editor()
            if is_wanted and is_used:
                self.use()

        page, self._is_fetching = self._page, True
        page.host.load(intake.BUNDLES, lambda ok: page.run(self._widget, lambda: arrived(ok)))

    def show_editor(self) -> None:
        """Open the draft. The editor's bundles must be there."""
        from site_assets.widgets.editor.editor import Editor

        self._page.links.drop()
        self._shown_rules.clear()
        self.editor = Editor(self._page, self.draft)
        self._page.reveal = self._page.keep = self._widget.id
        self.note_depth()

    def put_aside(self) -> None:
        """Close the editor, and keep the draft."""
        self.editor, self._is_fetching = None, False
        self.stop_adding()
        self.note_depth()

    def note_depth(self) -> None:
        """Bring the history into line with what is open."""
        if not self._is_fetching:
            self._editing.set_depth(self.editor.depth() if self.editor else 0)

    def _moved(self, depth: int) -> None:
        if depth and self.draft.state and not self.editor:
            self._fetch_editor()
            return
        if self.editor:
            # Done stays on a value that is refused, but Back has already left.
            self.editor.forget_faults()
        while self.editor and self.editor.depth() > depth:
            self._close_one()
        self.note_depth()

    def _close_one(self) -> None:
        if self.draft.place:
            self.editor.close_panel()
        else:
            self.draft.close()
            self._end_paste()
            self._leave()

    def _leave(self) -> None:
        self.editor = None
        self._shown_rules.switch(self._shown_rules.rules)

    def on_close(self, _tap: Tap) -> None:
        self._close_one()

    def on_undo(self, _tap: Tap) -> None:
        if not self.draft.can_undo():
            raise RefusedError("There is nothing to undo.")
        self.stop_adding()
        self.draft.undo()
        if not self.draft.state:
            self._leave()
        elif self.editor:
            self.editor.show_place()

    def _resume(self, id_: str) -> None:
        self._pasted = self._pasted if id_ == self.draft.id else None
        self.draft.open(id_)
        if not self.draft.state:
            raise RefusedError("That draft has been used or discarded in another tab.")

    def on_resume(self, tap: Tap) -> None:
        self._resume(tap.value)
        self._fetch_editor()

    def on_discard(self, tap: Tap) -> None:
        self._resume(tap.value)
        self.draft.put([], {})
        self._page.focus = "own-waiting"

    def on_edit(self, _tap: Tap) -> None:
        rules, book = self._shown_rules.rules, self._shown_rules.book
        if rules and rules.document:
            begun = [id_ for id_, _, replacing in book.drafts.listed() if replacing == rules.key]
            if begun:
                self._resume(begun[-1])
            else:
                self.begin(state_of(rules.document, Label.of(rules)))
            self._fetch_editor()

    def on_blank(self, _tap: Tap) -> None:
        self.begin(state_of(_BLANK))
        self._fetch_editor()

    def on_edit_starter(self, tap: Tap) -> None:
        self.begin(state_of(rule_set(starters()[tap.value]).document or {}))
        self._fetch_editor()
