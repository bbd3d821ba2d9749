"""The page for a group's own tables: it takes a table in, and then edits it or plays it."""

from site_assets.widgets.library import handed_files
from site_assets.widgets.own_page import intake
from site_assets.widgets.own_page.draft_actions import DraftActions
from site_assets.widgets.own_page.editing_host import Editing
from site_assets.widgets.own_page.shown_rules import ShownRules
from site_assets.widgets.own_page.table_list import TableList
from site_assets.widgets.page.host import Tap
from site_assets.widgets.page.page import Page, Widget
from site_assets.widgets.ui.html import Html, button, html, notice, slot
from woundlib.core.compat import Any
from woundlib.core.errors import InputError
from woundlib.core.ruleset import RuleSet
from woundlib.links import documents, envelope, rolls
from woundlib.own.play.rules import BASE
from woundlib.rules import rule_set


class OwnPage(Widget):
    """The widget on that page. A tap goes to the first of its parts with an `on_` method for it."""

    editing: Editing

    def __init__(self, page: Page, id_: str) -> None:
        super().__init__(page, id_)
        self.intake = intake.Intake(self, self._found)
        self.shown_rules = ShownRules(self)
        self.table_list = TableList(page, self.shown_rules)
        self.draft_actions = DraftActions(self, self.shown_rules)
        # Use this table was tapped before the reading was done.
        self._skips_preview = False

    def view(self) -> Html:
        editor = self.draft_actions.editor
        return html(
            '{}{}<div class="wb-bring">{}{}<div class="wb-bar">{}{}</div></div>{}',
            slot("own-waiting", self.draft_actions.reminder()),
            self.shown_rules.view(),
            self.intake.view(),
            slot("own-editor", editor and editor.view()),
            slot("own-error", notice(self.error, "wb-error"), 'aria-live="assertive"'),
            slot("own-buttons", self._buttons(), 'class="wb-bar-buttons"'),
            slot("own-shelf", None if editor else self.table_list.view()),
        )

    def _buttons(self) -> list[Html]:
        use = button("Use this table", "use", style="wb-strong")
        if not self.draft_actions.editor:
            return [use]
        undo = button("Undo", "undo")
        if self.draft_actions.draft.place:
            return [undo, button("Done", "close", style="wb-strong")]
        return [undo, button("Close", "close"), use]

    def is_busy(self) -> bool:
        return self.intake.is_reading or not self.draft_actions.draft.is_saved

    def start(self) -> None:
        self.editing = editing = self.page.host.editing()
        editing.watch(intake.FIELD, self._pasted)
        self.page.run(self, self._take_up)
        early = editing.text_in(intake.FIELD)
        if early is not None:
            self._pasted([early])
        elif not self.shown_rules.rules:
            self.page.later(lambda: self.page.host.load(intake.BUNDLES, _warm_up))

    def _take_up(self) -> None:
        self.draft_actions.start(self.editing)
        self.shown_rules.start()

    def storage_changed(self) -> None:
        self.page.draw(self)

    def open_link(self, text: str) -> bool:
        self.error = ""
        self.shown_rules.forget_roll()
        (kind, value), fragment = envelope.read(text), str(envelope.find(text))
        if kind == handed_files.KIND:
            self.intake.take(self.editing, [handed_files.handed_text(self.page.host)])
        elif self.page.links.forward(kind, value, fragment, BASE):
            pass
        elif kind == rolls.KIND:
            self.draft_actions.put_aside()
            self.shown_rules.show_roll(value, fragment)
        elif isinstance(value, str) and self.shown_rules.book.has(value):
            self.draft_actions.put_aside()
            self.shown_rules.visit(value, envelope.anchor(text))
        else:
            self._offer(documents.opened(value))
        return True

    def _offer(self, rules: RuleSet) -> None:
        self.draft_actions.put_aside()
        self.shown_rules.offer(rules)

    def _pasted(self, texts: list[Any]) -> None:
        self._skips_preview = False
        self.intake.take(self.editing, texts)

    def _found(self, reading: Any) -> None:
        skips_preview, self._skips_preview = self._skips_preview, False
        if isinstance(reading, str) and handed_files.format_of(reading):
            handed_files.hand_over(self.page.host, "party", reading)
        elif isinstance(reading, str):
            self.open_link(reading)
            self.editing.clear(intake.FIELD)
        elif reading.document:
            self._offer(rule_set(reading.document))
            self.editing.clear(intake.FIELD)
            if skips_preview:
                self.shown_rules.keep_offered()
        else:
            self.draft_actions.take_reading(reading.tables)
            if skips_preview:
                self.draft_actions.use()
            else:
                self.draft_actions.show_editor()

    def handle(self, tap: Tap) -> None:
        self.table_list.news = None
        method, editor = "on_" + tap.do, self.draft_actions.editor
        parts = [
            it
            for it in (self, self.draft_actions, self.table_list, self.shown_rules)
            if hasattr(it, method)
        ]
        if parts:
            getattr(parts[0], method)(tap)
        elif editor:
            self.draft_actions.stop_adding()
            editor.handle(tap)
        self.draft_actions.note_depth()

    def on_file(self, _tap: Tap) -> None:
        self._skips_preview = False
        self.intake.take_file(self.editing)

    def on_another(self, _tap: Tap) -> None:
        self.page.focus, self.page.reveal, self.page.keep = intake.FIELD, "own-shelf", intake.BOX

    def on_use(self, _tap: Tap) -> None:
        if self.intake.is_reading:
            self._skips_preview = True
        elif self.draft_actions.is_open():
            self.draft_actions.use()
        else:
            text = self.editing.text_in(intake.FIELD)
            if text is None:
                self.page.focus = intake.FIELD
                raise InputError("There is no table here yet. Paste one, or open a file.")
            self.intake.take(self.editing, [text])
            self._skips_preview = True


def _warm_up(loaded: bool) -> None:
    """Import the reader and the editor while the GM is still finding their table."""
    if loaded:
        import site_assets.widgets.editor.editor  # noqa: F401
