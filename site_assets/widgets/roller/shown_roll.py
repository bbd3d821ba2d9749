"""A finished roll on a rule page: its result, and what can be done about it."""

from site_assets.widgets.results import questions
from site_assets.widgets.results.result_view import report_view
from site_assets.widgets.roller.profile import Profile
from site_assets.widgets.ui import forms
from site_assets.widgets.ui.html import Html, button, html, own_words
from woundlib.core.card_text import hp_text
from woundlib.core.compat import Any
from woundlib.core.report import Report
from woundlib.core.result import Result


class ShownRoll:
    """A roll and its link's `fragment`. `result` is None if its dice fit the rule no longer.

    `member_key` is the party member whom it was rolled for, and `name` is the name in its link.
    """

    def __init__(
        self, profile: Profile, result: Result | None, report: Report, fragment: str, name: str
    ) -> None:
        self._profile = profile
        self.result = result
        self.report = report
        self.fragment = fragment
        self.member_key = profile.recent.rolled_for(fragment) or ""
        self.name = name
        self._view: Html | None = None

    def member(self) -> Any:
        """The party member whom it was rolled for, alive or dead, if they are still there."""
        members = self._profile.members
        return members.find(self.member_key) if members and self.member_key else None

    def view(self) -> Html:
        """The result alone. It reads the same to whoever opens its link."""
        if self._view is None:
            heading = html('<p class="wb-whose">{}</p>', own_words(self.name))
            terms = self._profile.page.terms(self._profile.rules)
            self._view = report_view(
                self.report, self.name and heading, result=self.result, terms=terms
            )
        return self._view

    def make_read_only(self) -> None:
        """Keep showing it, but mark no row and allow no change, since other rules are in play."""
        self._view, self.result = self.view(), None

    def circumstances(self) -> Html | None:
        """What was rolled and on whom, for a roll that no form on the page shows."""
        if not self.result:
            return None
        call = self.result.call
        given = forms.summary(call.fields, call.values)
        return html("{}, at {}. {}", call.action.label, hp_text(call.who), given)

    def is_applied(self) -> bool:
        """Whether the member's card now shows this roll."""
        member, result = self.member(), self.result
        return bool(member and result and member.character == result.character != result.call.who)

    def changes_view(self) -> Html | None:
        """The ways to change the result."""
        if not self.result:
            return None
        return html(
            "{}{}", questions.replace_view(self.result), questions.defaults_view(self.result)
        )

    def apply_view(self) -> tuple[Html | None, Html | None]:
        """A button that taps `apply`, or else a line that says why there is none."""
        members, member, result = self._profile.members, self.member(), self.result
        if not (members and member and result) or result.character == result.call.who:
            return None, None
        name = own_words(members.name_of(self.member_key))
        if member.character == result.call.who:
            return button(html("Apply to {}", name), "apply", style="wb-strong"), None
        if self.is_applied():
            return None, html("This is on {}'s card.", name)
        return None, html("{} has changed since this roll. Edit the card on the party page.", name)
