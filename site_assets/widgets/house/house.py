"""Keeps a page in step with the house rules that are on."""

from site_assets.widgets.house.banner import Banner
from site_assets.widgets.house.form import HouseForm
from site_assets.widgets.house.reprint import Reprint
from site_assets.widgets.house.rules_on import RulesOn
from site_assets.widgets.house.views import rolled_under
from site_assets.widgets.kinds import make_widget
from site_assets.widgets.library.carried_rolls import carried_rolls
from site_assets.widgets.page.page import Page, Widget
from site_assets.widgets.roller.profile import Profile
from site_assets.widgets.roller.recent import RecentRolls
from site_assets.widgets.stubs.house_rules import HouseStub
from site_assets.widgets.stubs.party_members import offer_members
from woundlib.core.ruleset import RuleSet

# The kinds of widget that are made for one rule set, and must be made again for another.
_REMADE = ("roller", "settings", "sheet", "export")


class House:
    """A page's house rules: it remakes the rollers and reprints the text when they change.

    It puts the real banner and form in place of their stubs, and draws nothing until `start`.
    """

    rolled_under = staticmethod(rolled_under)

    def __init__(self, page: Page) -> None:
        self._page = page
        self._rules_on = RulesOn(page, self._follow_rules_on)
        self._reprint: Reprint | None = None
        self._undrawn: list[Widget] = []
        stubs = [widget for widget in page.widgets if isinstance(widget, HouseStub)]
        self._banner = Banner(page, stubs[0].id, self._rules_on, stubs[0].bases)
        self._replace(stubs[0], self._banner)
        for stub in stubs[1:]:
            form = HouseForm(page, stub.id, self._rules_on, stub.bases[0], self._banner.offer)
            self._replace(stub, form)
        self._follow_rules_on()

    def start(self) -> None:
        """Draw the page under the rules that are on."""
        if self._reprint is None:
            self._reprint = Reprint(self._page, self._tables_done)
            self._show()

    def _follow_rules_on(self) -> None:
        page, profiles = self._page, []
        stale = [it for it in self._banner.bases if self._rules_on.in_use(it) != page.playing(it)]
        for base in stale:
            old, new = page.playing(base), self._rules_on.in_use(base)
            page.played.pop(base, None)
            if new.document:
                page.played[base] = page.rule_sets[new.key] = new
            profile = page.shared.pop(old.key, None)
            if profile and self._reprint:
                profiles.append(_carried_over(profile, new))
            for widget in page.widgets[:]:
                if widget.words[0] in _REMADE and widget.words[1] == base:
                    self._replace(widget, make_widget(page, widget.words))
        if stale and self._reprint:
            page.host.mark_rows([])
            self._show()
            offer_members(page, profiles, page.draw)

    def _replace(self, old: Widget, new: Widget) -> None:
        new.words = old.words
        self._page.widgets[self._page.widgets.index(old)] = new
        self._undrawn.append(new)

    def _show(self) -> None:
        page, undrawn, self._undrawn = self._page, self._undrawn, []
        assert self._reprint
        self._reprint.begin()
        self._banner.has_tables = self._reprint.has_tables
        for widget in undrawn:
            page.repaint(widget.id)
            page.paint(widget.id, widget.view())
            widget.start()
        for widget in page.widgets:
            widget.rules_changed()
        page.draw()

    def _tables_done(self) -> None:
        self._banner.has_tables = True
        self._page.draw(self._banner)


def _carried_over(old: Profile, rules: RuleSet) -> Profile:
    """The profile for other rules, with the reader's character, rolls and inputs that fit."""
    # Another tab may have saved a character since this one last looked.
    old.refresh()
    old.return_borrowed()
    new = Profile.of(old.page, rules)
    new.character, new.member_id, new.is_new = old.character, old.member_id, False
    new.recent = RecentRolls(carried_rolls(old.recent.dump(), new.recent.dump()))
    new.save()
    for roller in rules.rollers:
        if old.inputs_of(roller) or roller.uses:
            new.inputs_of(roller).update(old.inputs_of(roller))
            new.save_what_is_valid(roller)
    new.return_borrowed()
    return new
