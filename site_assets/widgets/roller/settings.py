"""A rule page's switches."""

from site_assets.widgets.page.host import MARKS_SWITCH, Tap
from site_assets.widgets.page.page import Page, Widget
from site_assets.widgets.roller.profile import Profile
from site_assets.widgets.ui import forms
from site_assets.widgets.ui.html import Html, button, buttons, html, notice, slot
from woundlib.core.ruleset import RuleSet

_ABOUT_MARKS = "A † marks what is not the author's own rule."
_SET_BY_HOUSE = '<p>Your <a href="#house-rules">house rules</a> set these.</p>{}'


def switches_view(rules: RuleSet) -> Html:
    """How a rule set has its switches."""
    items = [html("<li>{}: <b>{}</b></li>", it.label, it.show(it.default)) for it in rules.switches]
    return html("<ul>{}</ul>", items)


class SettingsWidget(Widget):
    """Sets the switches for every roller on the page, and forgets the reader's character."""

    def __init__(self, page: Page, id_: str, rules: RuleSet) -> None:
        super().__init__(page, id_)
        self.profile = Profile.of(page, rules)
        self._message = ""

    def view(self) -> Html:
        profile = self.profile
        switches = forms.controls(self.id, profile.rules.switches, profile.switches)
        if profile.rules.document and not profile.borrowed:
            switches = html(_SET_BY_HOUSE, switches_view(profile.rules))
        member = profile.member() and "A party member is rolled under the party's own switches."
        said = notice(self.error or self._message or member)
        return html(
            '<form data-change="switched" class="wb-stack" autocomplete="off">{}</form>{}{}{}{}',
            slot(f"{self.id}-switches", switches),
            forms.checkbox(MARKS_SWITCH, "marks", "Label our rulings", False, _ABOUT_MARKS),
            slot(f"{self.id}-borrowed", profile.borrowed_notice()),
            buttons(button("Reset the sample character", "reset", style="wb-quiet")),
            slot(f"{self.id}-error", said, 'aria-live="polite"'),
        )

    def start(self) -> None:
        if not self.profile.is_new:
            self.page.draw(self)

    def handle(self, tap: Tap) -> None:
        self._message = ""
        self.page.links.drop()
        super().handle(tap)

    def on_switched(self, tap: Tap) -> None:
        self.profile.set_switches(forms.typed_values(self.profile.rules.switches, tap.form))
        self.profile.announce_change()
        self.page.later(self.page.draw)

    def on_own(self, _tap: Tap) -> None:
        self.profile.return_borrowed()
        self.page.focus = f"{self.id}-switches"
        self.page.draw()

    def on_reset(self, _tap: Tap) -> None:
        self.profile.forget_character()
        self.profile.announce_change()
        self._message = "Every roller is back on the sample character."
        self.page.draw()
