"""Sends a rule document as a link, a QR code or a file."""

from site_assets.widgets.library.rulebook import Rulebook
from site_assets.widgets.own.received_rules import site_has
from site_assets.widgets.page.host import Tap
from site_assets.widgets.page.page import Widget
from site_assets.widgets.sharing.share_panel import Sharing
from site_assets.widgets.ui.html import Html, button, buttons, html
from woundlib.core.errors import InputError
from woundlib.core.ruleset import RuleSet
from woundlib.links import documents, envelope, link_to

_SAVE, _SEND = "save_file", "send_file"


class Sending:
    """A panel for a widget that passes on the taps named `share`."""

    def __init__(self, widget: Widget, rules: RuleSet, how_it_opens: str) -> None:
        self._how_it_opens = how_it_opens
        self._host = widget.page.host
        self._name = rules.name
        try:
            link = link_to(rules, self._host.root)
        except InputError:
            link = ""
        self._text = documents.file_text(rules)
        self._sharing = Sharing(widget, rules.name, link, self._text)
        self._sharing.code_link = lambda: self._code_link(rules, link)

    def _code_link(self, rules: RuleSet, link: str) -> str:
        if not site_has(Rulebook(self._host), rules):
            return link
        return f"{self._host.root}{rules.base}/#{envelope.write(documents.KIND, rules.key)}"

    def view(self) -> Html:
        """The panel."""
        return html(
            '{}{}<p class="wb-hint">{}</p>',
            self._sharing.view(),
            buttons(
                button("Send as a file…", "share", _SEND) if self._host.can_share_files() else None,
                button("Save as a file", "share", _SAVE),
            ),
            self._how_it_opens,
        )

    def handle(self, tap: Tap) -> None:
        """Act on one of the panel's buttons."""
        if tap.value == _SAVE:
            self._host.download(documents.file_name(self._name), self._text)
        elif tap.value == _SEND:
            name = documents.file_name(self._name, ".woundbook.txt")
            self._host.share_file(name, self._text, lambda _sent: None)
        else:
            self._sharing.handle(tap)
