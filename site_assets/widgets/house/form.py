"""A rule page's house rules form: it edits, sends, opens and lists them."""

from site_assets.widgets.house.form_body import FormBody
from site_assets.widgets.house.rules_on import RulesOn
from site_assets.widgets.house.views import changes_of, changes_view, party_notices
from site_assets.widgets.library.handed_files import BACKUP, format_of, hand_over, table_offer
from site_assets.widgets.own.sending import Sending
from site_assets.widgets.page.host import Tap
from site_assets.widgets.page.page import Page, Widget
from site_assets.widgets.ui.forms import fold
from site_assets.widgets.ui.html import Html, button, buttons, html, notice, own_words, slot
from woundlib.core.compat import Any, Callable, json_text
from woundlib.core.errors import InputError
from woundlib.core.ruleset import RuleSet
from woundlib.links import documents, envelope
from woundlib.rules import rule_set

_LARGEST_FILE = 5_000_000
_OPENS = "Players bring a file to this page, under “Open rules that you were sent”."
_NOT_RULES = "That is not house rules. Use the file, link or text that Woundbook made."


class HouseForm(Widget):
    """The house rules form: its buttons, its list of kept rules, and a `FormBody`.

    `offer` is called with rules from a file or a link, to ask before keeping them.
    """

    def __init__(
        self,
        page: Page,
        id_: str,
        rules_on: RulesOn,
        base: str,
        offer: Callable[[RuleSet], None],
    ) -> None:
        super().__init__(page, id_)
        self._rules_on = rules_on
        self._base = base
        self._offer = offer
        self._body: FormBody | None = None
        self._is_editing = False
        # What the last tap tried to open.
        self._text = ""
        self._sending: Sending | None = None
        # The name of what was last deleted, and what puts it back.
        self._deleted: tuple[str, Any] | None = None

    def view(self) -> Html:
        id_, rules, body = self.id, self.page.playing(self._base), self._body
        actions = buttons(
            None if body else button("Change the rules", "open", style="wb-strong"),
            button("Send to players", "send", style="wb-strong" if body else "")
            if rules.document
            else None,
            button("Undo", "undo") if body and body.history else None,
        )
        changes = changes_view(changes_of(rules), undoable=True) if rules.document else None
        return html(
            '<form data-change="typed" autocomplete="off">{}{}{}{}{}{}{}</form>{}',
            slot(f"{id_}-boxes", body and body.view()),
            slot(f"{id_}-actions", actions),
            slot(
                f"{id_}-error",
                notice(self.error, "wb-error", table_offer(self._text)),
                'role="alert"',
            ),
            slot(f"{id_}-sending", self._sending and self._sending.view()),
            slot(f"{id_}-party", party_notices(self.page, rules) if rules.document else None),
            slot(f"{id_}-changes", changes),
            slot(f"{id_}-kept", self._kept_view(rules)),
            fold("Open rules that you were sent", self._opener()),
        )

    def _kept_view(self, playing: RuleSet) -> Html | None:
        book, items = self._rules_on.book, []
        for key, name in book.names(self._base):
            use = button("Use", "use", key, name=f"Use {name}")
            delete = button("Delete", "delete", key, "wb-quiet", f"Delete {name}")
            state = Html("<b>In use</b>") if key == playing.key == book.in_use(self._base) else use
            items.append(
                html(
                    "<li>{}{}{}</li>",
                    own_words(name),
                    state,
                    None if book.is_published(key) else delete,
                )
            )
        if self._deleted:
            name = self._deleted[0]
            back = button("Bring back", "restore", name=f"Bring back {name}")
            items.append(html("<li>{}<b>Deleted</b>{}</li>", own_words(name), back))
        if not items:
            return None
        return html(
            '<p class="wb-hint">Kept on this device. {}</p><ul class="wb-shelf">{}</ul>',
            None if playing.document else "A change made now begins another set.",
            items,
        )

    def _opener(self) -> Html:
        return html(
            '<form><div class="wb-field"><label for="{}-pasted">Paste their link or text</label>'
            '<textarea id="{}-pasted" name="pasted" rows="2"></textarea></div>{}</form>',
            self.id,
            self.id,
            buttons(
                button("Open", "pasted"),
                html(
                    '<label class="wb-button wb-file">Open a file'
                    '<input type="file" id="{}-file" data-change="file"></label>',
                    self.id,
                ),
            ),
        )

    def rules_changed(self) -> None:
        self._sending = None
        if self._body:
            if not self._is_editing:
                self._body.start_afresh()
            self._body.follow_rules()

    def is_harmless_twice(self, tap: Tap) -> bool:
        return tap.do == "open"

    def handle(self, tap: Tap) -> None:
        if tap.do != "as_table":
            self._text = ""
        # Safari leaves the focus in a box when a button is tapped, so any tap may bring a change.
        if self._body:
            self._edit(lambda body: body.take(tap.form))
        super().handle(tap)

    def _edit(self, work: Callable[[FormBody], None]) -> None:
        self._body = self._body or FormBody(self.page, self.id, self._rules_on, self._base)
        self._is_editing = True
        try:
            work(self._body)
        finally:
            self._is_editing = False

    def on_typed(self, _tap: Tap) -> None:
        """Nothing is left to do, since `handle` reads the boxes on every tap."""

    def on_open(self, _tap: Tap) -> None:
        self._edit(lambda body: body.follow_rules())
        self.page.focus = self.page.reveal = self.id

    def on_put_back(self, tap: Tap) -> None:
        self._edit(lambda body: body.put_back(tuple(tap.value.split(" "))))

    def on_undo(self, _tap: Tap) -> None:
        self._edit(lambda body: body.undo())

    def on_send(self, _tap: Tap) -> None:
        rules = self.page.playing(self._base)
        self._sending = (
            None if self._sending or not rules.document else Sending(self, rules, _OPENS)
        )
        self.page.reveal = f"{self.id}-sending"

    def on_share(self, tap: Tap) -> None:
        if self._sending:
            self._sending.handle(tap)

    def on_use(self, tap: Tap) -> None:
        self._rules_on.use(self._base, tap.value)

    def on_delete(self, tap: Tap) -> None:
        name = self._rules_on.book.name(tap.value)
        self._deleted = name, (tap.value, self._rules_on.delete(self._base, tap.value))

    def on_restore(self, _tap: Tap) -> None:
        if self._deleted:
            key, removed = self._deleted[1]
            self._rules_on.book.put_back(removed)
            self._deleted = None
            self._rules_on.use(self._base, self._rules_on.book.in_use(self._base) or key)

    def on_pasted(self, tap: Tap) -> None:
        self._open(tap.form["pasted"])

    def on_file(self, _tap: Tap) -> None:
        page = self.page
        page.host.read_file(
            f"{self.id}-file", _LARGEST_FILE, lambda text: page.run(self, lambda: self._open(text))
        )

    def on_as_table(self, _tap: Tap) -> None:
        hand_over(self.page.host, "own", self._text)

    def _open(self, text: str | None) -> None:
        if text is None or len(text) > _LARGEST_FILE:
            raise InputError("That is far too large to be house rules.")
        host, fragment = self.page.host, envelope.find(text)
        self._text = "" if fragment else text
        if format_of(text) == BACKUP:
            hand_over(host, "party", text)
        elif "{" in text:
            try:
                # A chat app may have wrapped the text in more of its own.
                document = host.parse_json(text[text.find("{") : text.rfind("}") + 1])
            except ValueError:
                raise InputError(_NOT_RULES) from None
            self._open_document(document)
        elif fragment:
            kind, value = envelope.read(text)
            if kind == documents.KIND and isinstance(value, dict):
                self._open_document(value)
            else:
                self.page.links.forward(kind, value, fragment, "")
        else:
            raise InputError(_NOT_RULES)

    def _open_document(self, document: Any) -> None:
        if not isinstance(document, dict):
            raise InputError(_NOT_RULES)
        if document.get("rules") == self._base:
            self._offer(rule_set(document))
        elif "rules" in document and "format" in document:
            # The document is for another page, which has its rule set and will check it.
            fragment = envelope.write(documents.KIND, document)
            self.page.links.forward(documents.KIND, document, fragment, "")
        elif "format" in document:
            # Own tables may be too long for a link.
            hand_over(self.page.host, "own", json_text(document))
        else:
            raise InputError(_NOT_RULES)
