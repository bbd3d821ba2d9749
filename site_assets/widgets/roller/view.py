"""What a roller on a rule page shows: its button, its question and its result."""

from site_assets.widgets.page.page import Page, Widget
from site_assets.widgets.results import questions
from site_assets.widgets.roller.form import MAIN, RollerForm
from site_assets.widgets.roller.profile import Profile
from site_assets.widgets.roller.shown_roll import ShownRoll
from site_assets.widgets.ui import forms
from site_assets.widgets.ui.html import Html, button, buttons, html, notice, slot
from woundlib.core.compat import TYPE_CHECKING, Any, Sequence
from woundlib.core.errors import WoundError
from woundlib.core.result import Result
from woundlib.core.ruleset import RuleSet

if TYPE_CHECKING:
    from site_assets.widgets.sharing.share_panel import Sharing


class RollerView(Widget):
    """A roller's state, and how it is drawn. `RollerWidget` adds what its taps do."""

    def __init__(self, page: Page, id_: str, rules: RuleSet, roller: str) -> None:
        super().__init__(page, id_)
        self.rules = rules
        self.roller = rules.roller(roller)
        self.profile = Profile.of(page, rules)
        self.is_main = self.roller.name == MAIN
        self.form = RollerForm(id_, self.profile, self.roller, compact=self.is_main)
        self.asking: Result | None = None
        self.shown: ShownRoll | None = None
        self.sharing: Sharing | None = None
        self.message: Any = ""
        # Makes an equal result a new one, for the eye and for a screen reader.
        self._count = 0

    def view(self) -> Html:
        return html(
            '<form data-change="typed" autocomplete="off">{}'
            '<div class="wb-go" id="{}-go">{}{}</div></form>'
            '<div class="wb-odds" id="{}-odds"></div>{}',
            self.form.view(),
            self.id,
            button(self.roller.label, "roll", style="wb-primary"),
            self._dice_switch(),
            self.id,
            self._outcome(),
        )

    def slots(self) -> Sequence[tuple[str, Html]]:
        always = html("{}{}", self._dice_switch(), self._outcome())
        return list(self.form.stale_slots()) + list(always.slots)

    def _dice_switch(self) -> Html:
        box = forms.checkbox(f"{self.id}-real", "real", "Real dice", self.page.real_dice, do="dice")
        return slot(f"{self.id}-dice", box)

    def _outcome(self) -> list[Html]:
        id_, asking, shown = self.id, self.asking, None if self.asking else self.shown
        back = [button("Back", "back", style="wb-quiet")] if asking and asking.answers else []
        result = shown and html('<div data-roll="{}">{}</div>', self._count, shown.view())
        earlier = self.profile.recent.view(self.roller.name, shown.fragment if shown else "")
        return [
            slot(f"{id_}-error", notice(self.error, "wb-error"), 'aria-live="assertive"'),
            slot(f"{id_}-ask", asking and questions.question_view(id_, asking, back)),
            slot(f"{id_}-result", result, 'role="status"'),
            slot(f"{id_}-after", self._after(shown) if shown and shown.result else None),
            slot(f"{id_}-message", notice(self.message), 'aria-live="polite"'),
            slot(f"{id_}-recent", earlier),
        ]

    def _after(self, shown: ShownRoll) -> Html:
        apply, why_not = shown.apply_view()
        share = button("Hide sharing" if self.sharing else "Share", "sharing", style="wb-quiet")
        return html(
            "{}{}{}{}{}",
            shown.changes_view(),
            self.profile.borrowed_notice(),
            why_not and not self.message and html('<p class="wb-hint">{}</p>', why_not),
            buttons(apply, share),
            self.sharing.view() if self.sharing else None,
        )

    def wanted_odds(self) -> list[tuple[str, str, Any]]:
        try:
            return [(f"{self.id}-odds", "choice", self.profile.call(self.roller))]
        except WoundError:
            return []

    def is_busy(self) -> bool:
        return self.asking is not None
