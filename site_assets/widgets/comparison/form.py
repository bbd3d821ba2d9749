"""The comparison on the odds page, which the reader can change and share."""

from site_assets.widgets.comparison.kept_rules import KeptRules
from site_assets.widgets.comparison.linked_rules import LinkedRules
from site_assets.widgets.odds import views
from site_assets.widgets.odds.job import PAGE_BUDGET, Job
from site_assets.widgets.page.background import Background
from site_assets.widgets.page.host import Tap
from site_assets.widgets.page.page import Page, Widget
from site_assets.widgets.sharing.share_panel import Sharing
from site_assets.widgets.ui import forms
from site_assets.widgets.ui.html import Html, button, buttons, html, notice, slot
from woundlib.core.compat import Any, Iterator, Values
from woundlib.core.errors import InputError, WoundError
from woundlib.links import envelope
from woundlib.odds.comparison import Comparison
from woundlib.odds.fates import FATES
from woundlib.rules import rule_set

KIND = "c"
_RULES = "rules"


class ComparisonForm(Widget):
    """A form for the character and the blow, and the charts that follow from it."""

    def __init__(self, page: Page, id_: str) -> None:
        super().__init__(page, id_)
        self.typed: Values = {}
        self._rule_sets = [rule_set(key) for key in page.host.rules]
        self._kept = KeptRules(page, lambda: page.run(self, lambda: self._again(self.typed)))
        self._linked = LinkedRules(page)
        # Whether the address bar has this comparison, and so must follow it.
        self._is_in_address = False
        self.comparison = Comparison(self._rule_sets, budget=PAGE_BUDGET)
        self.job: Job | None = None
        self.wants_sharing = False
        self.sharing: Sharing | None = None
        self._charts: Html | None = None
        self._background = Background(page)

    # What it shows

    def view(self) -> Html:
        id_, job = self.id, self.job
        if self._charts is None:
            self._charts = views.comparison_view(id_, self.comparison.finish())
        working = None
        if job and job.is_long():
            working = views.progress_view(id_, job.work.progress, "stop", stopped=job.stopped)
        share = "Hide sharing" if self.wants_sharing else "Share"
        return html(
            # Share is inside the form, so that its tap brings what is still being typed.
            '<form data-change="typed">{}{}{}{}{}{}{}{}{}</form>{}',
            slot(f"{id_}-fields", self._fields()),
            slot(f"{id_}-kept", self._kept.view(id_)),
            buttons(button("Compare", "compare", style="wb-primary")),
            slot(f"{id_}-error", notice(self.error, "wb-error"), 'aria-live="assertive"'),
            slot(f"{id_}-linked", self._linked.view()),
            slot(f"{id_}-working", working),
            slot(f"{id_}-charts", self._charts),
            slot(f"{id_}-status", self._status(), 'class="wb-spoken" role="status"'),
            slot(f"{id_}-after", buttons(button(share, "sharing", style="wb-quiet"))),
            slot(f"{id_}-sharing", self.sharing and self.sharing.view()),
        )

    def _fields(self) -> Html:
        return forms.controls(self.id, self.comparison.fields, self.typed)

    def _status(self) -> str:
        return f"Compared: {self.comparison.title()}." if self.job and self.comparison.done else ""

    def _text(self) -> str:
        lines = [self.comparison.title()]
        for blow in self.comparison.blows:
            lines.append(f"{blow.label} ({blow.hp}):")
            for key, name in self.comparison.columns:
                fates = blow.fates[key]
                chances = ", ".join([f"{fate} {fates[fate]}" for fate in FATES])
                lines.append(f"  {name}: {chances}")
        return "\n".join(lines)

    def _fragment(self) -> str:
        """The inputs and every document that has a bar, or "" if that is too much for a link."""
        documents = [rules.document for rules in self.comparison.rule_sets if rules.document]
        carried = {_RULES: documents} if documents else {}
        try:
            return envelope.write(KIND, self.comparison.inputs() | carried)
        except InputError:
            return ""

    # What it does

    def is_harmless_twice(self, tap: Tap) -> bool:
        return True

    def start(self) -> None:
        # The built page has the default charts already.
        self._charts = Html()
        self.page.leave_as_is(f"{self.id}-charts", self._charts)
        if self._kept.start():
            self.page.draw(self)

    def on_include(self, tap: Tap) -> None:
        self._kept.take(tap.form)

    def rules_changed(self) -> None:
        """House rules get a bar of their own, under that of the rules as written."""
        played, compared = self.page.played, []
        for key in self.page.host.rules:
            compared += [rule_set(key)] + ([played[key]] if key in played else [])
        if compared != self._rule_sets:
            self._rule_sets, self.job = compared, None
            self._again(self.comparison.inputs())

    def on_leave_out(self, tap: Tap) -> None:
        self._linked.leave_out(tap.value)
        self._again(self.comparison.inputs())

    def _again(self, given: Values) -> None:
        """Compare again, because the rule sets have changed."""
        self._begin(given)
        if self._is_in_address:
            self.page.host.set_fragment(self._fragment())

    def on_typed(self, tap: Tap) -> None:
        self.typed.update(forms.typed_values(self.comparison.fields, tap.form))
        self.page.leave_as_is(f"{self.id}-fields", self._fields())
        try:
            self._begin(self.typed)
        except WoundError:
            # The last comparison no longer matches the form, so it must not be shared.
            self.wants_sharing, self.sharing, self._is_in_address = False, None, False
            self.page.links.drop()
            raise
        self._is_in_address = True
        self.page.host.set_fragment(self._fragment())

    def on_compare(self, tap: Tap) -> None:
        self.on_typed(tap)
        self.page.reveal = self.page.keep = f"{self.id}-charts"

    def on_stop(self, _tap: Tap) -> None:
        if self.job:
            self.job.stopped = not self.job.stopped
            self._background.run(self._compare())

    def on_sharing(self, tap: Tap) -> None:
        self.wants_sharing, self.sharing = not self.wants_sharing, None
        if self.wants_sharing:
            self.on_typed(tap)

    def on_share(self, tap: Tap) -> None:
        if self.sharing:
            self.sharing.handle(tap)

    def open_link(self, text: str) -> bool:
        self.error = ""
        fragment = str(envelope.find(text))
        kind, value = envelope.read(fragment)
        if self.page.links.forward(kind, value, fragment, "odds"):
            return True
        if kind != KIND:
            return False
        documents = value.pop(_RULES, []) if isinstance(value, dict) else []
        self._is_in_address = False

        def show(loaded: bool) -> None:
            self._linked.open(documents, self._rule_sets + self._kept.compared, loaded=loaded)
            self._begin(value)
            self.typed, self._is_in_address = self.comparison.inputs(), True
            self.page.reveal = self.page.keep = f"{self.id}-charts"

        if documents:
            self.page.host.load(["own"], lambda loaded: self.page.run(self, lambda: show(loaded)))
        else:
            show(True)
        return True

    def _begin(self, given: Any) -> None:
        # Published house rules may also be the ones that are on.
        rule_sets = list(self._rule_sets)
        for rules in self._kept.compared + self._linked.compared:
            if rules not in rule_sets:
                # House rules go under the rules that they change.
                kin = [at + 1 for at, other in enumerate(rule_sets) if other.base == rules.base]
                rule_sets.insert(max(kin or [len(rule_sets)]), rules)
        asked = Comparison(rule_sets, given, budget=PAGE_BUDGET)
        shown = self.comparison
        is_same = asked.inputs() == shown.inputs() and asked.columns == shown.columns
        if not self.job or self.job.refusal or not is_same:
            self.comparison, self.job, self.sharing = asked, Job(asked), None
        self.job.stopped = False
        self._catch_up()
        self._background.run(self._compare())

    def _compare(self) -> Iterator[None]:
        while self.job and self.job.running():
            if self.job.advance():
                if self.job.refusal:
                    self.refused(self.job.refusal)
                self._catch_up()
                self.page.draw(self)
            yield

    def _catch_up(self) -> None:
        self._charts = views.comparison_view(self.id, self.comparison)
        if self.wants_sharing and self.comparison.done and not self.sharing:
            fragment = self._fragment()
            link = fragment and f"{self.page.host.root}odds/#{fragment}"
            self.sharing = Sharing(self, self.comparison.title(), link, self._text())
