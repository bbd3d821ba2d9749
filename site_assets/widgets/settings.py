"""A rule page's switches."""

from site_assets.widgets import forms
from site_assets.widgets.host import Tap
from site_assets.widgets.html import Html, button, buttons, html, notice, slot
from site_assets.widgets.page import Page, Widget
from site_assets.widgets.profile import Profile
from woundlib.rules import rule_set


class SettingsWidget(Widget):
    """Sets the switches for every roller on the page, and forgets the reader's character."""

    def __init__(self, page: Page, id_: str, rules: str) -> None:
        super().__init__(page, id_)
        self.profile = Profile.of(page, rule_set(rules))

    def view(self) -> Html:
        profile = self.profile
        switches = forms.controls(self.id, profile.rules.switches, profile.switches)
        member = "A party member is rolled under the party's own switches."
        return html(
            '<form data-change="switched" class="wb-stack">{}</form>{}{}',
            slot(f"{self.id}-switches", switches),
            slot(f"{self.id}-error", notice(self.error or (profile.member() and member))),
            buttons(button("Reset the sample character", "reset", style="wb-quiet")),
        )

    def start(self) -> None:
        if not self.profile.is_new:
            self.page.draw(self)

    def on_switched(self, tap: Tap) -> None:
        self.profile.switches.update(forms.typed_values(self.profile.rules.switches, tap.form))
        self.profile.save()

    def on_reset(self, _tap: Tap) -> None:
        self.profile.forget_character()
        self.page.draw()
