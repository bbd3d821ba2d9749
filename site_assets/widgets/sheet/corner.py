"""The corner of a printed sheet: a QR code that leads to the rules that it shows."""

from site_assets.widgets.page.host import Tap
from site_assets.widgets.page.page import Page, Widget
from site_assets.widgets.roller.settings import switches_view
from site_assets.widgets.ui.html import Html, button, buttons, html, slot
from woundlib.core.errors import InputError
from woundlib.core.ruleset import RuleSet
from woundlib.links import link_to

# The longest link for each size of code, so that its dots stay large enough to scan from paper.
_SIZES = ((230, ""), (900, "wb-larger"), (2953, "wb-largest"))
_NO_CODE = "These house rules are too long for a QR code. Send them from the rule page."


class SheetWidget(Widget):
    """The code is made in the browser, since a built site may not know its own address."""

    def __init__(self, page: Page, id_: str, rules: RuleSet) -> None:
        super().__init__(page, id_)
        self._address = page.links.address_of(rules)
        self._rules = rules
        self._code: Html | None = None

    def view(self) -> Html:
        return html(
            '{}{}<p>Roll it, and read every ruling: <a href="{}">{}</a></p>{}',
            slot(f"{self.id}-code", self._code),
            # The prose tells both sides of a switch, so a group's sheet says which it chose.
            switches_view(self._rules) if self._rules.document else None,
            self._address,
            slot(
                f"{self.id}-address", self._address if self._code else "the rule page", tag="span"
            ),
            buttons(button("Print this sheet", "print", style="wb-strong")),
        )

    def start(self) -> None:
        host, rules = self.page.host, self._rules
        # Rules that the site's host has published have a page of their own.
        is_carried = rules.document and rules.key not in host.published
        try:
            link = link_to(rules, host.root) if is_carried else self._address
            styles = [style for longest, style in _SIZES if len(link.encode()) <= longest]
        except InputError:
            styles = []
        if styles:
            host.qr_code(link, lambda svg: self._show_code(svg, styles[0]))
        else:
            self._code = html('<p class="wb-hint">{}</p>', _NO_CODE)
            self.page.draw(self)

    def _show_code(self, svg: str | None, style: str) -> None:
        if svg:
            label = "QR code of " + (
                "these house rules" if self._rules.is_house_rules() else "the rule page"
            )
            markup = '<div role="img" class="{}" aria-label="{}">{}</div>'
            self._code = html(markup, style, label, Html(svg))
            self.page.draw(self)

    def on_print(self, _tap: Tap) -> None:
        self.page.host.print_page()
