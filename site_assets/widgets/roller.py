"""A roller on a rule page."""

from site_assets.widgets import forms, results
from site_assets.widgets.host import Tap
from site_assets.widgets.html import Html, button, buttons, html, notice, own_words, slot
from site_assets.widgets.page import Page, Widget
from site_assets.widgets.profile import Profile
from site_assets.widgets.sharing import Sharing
from woundlib.core.card import hp_text
from woundlib.core.compat import Any, Sequence
from woundlib.core.errors import WoundError
from woundlib.core.fields import Field, Option
from woundlib.core.report import Report, report_of, shown_values
from woundlib.core.result import Result
from woundlib.core.text import sentence
from woundlib.core.trial import trial_fields
from woundlib.links import envelope, rolls
from woundlib.rules import rule_set

MAIN = "wound"
_RECENT = 5
_WHO = "who."


def row_id(table: str, key: Any) -> str:
    """The id of a table's row. It has no underscore, which a chat app would eat."""
    return f"row-{table}-{key}".replace("_", "-")


class RollerWidget(Widget):
    """A button that plays one of a rule set's rollers, with its inputs and its result."""

    # A second roll does no harm, since the first stays in view.
    debounced = False

    def __init__(self, page: Page, id_: str, rules: str, roller: str) -> None:
        super().__init__(page, id_)
        self.rules = rule_set(rules)
        self.roller = self.rules.roller(roller)
        self.profile = Profile.of(page, self.rules)
        self.is_main = self.roller.name == MAIN
        self.asking: Result | None = None
        self.result: Result | None = None
        self.report: Report | None = None
        self.fragment = ""
        self.sharing: Sharing | None = None
        self.message = ""
        # Makes an equal result a new one, for the eye and for a screen reader.
        self._count = 0

    # What it shows

    def view(self) -> Html:
        id_, asking = self.id, self.asking
        back = [button("Back", "back", style="wb-quiet")] if asking and asking.answers else []
        return html(
            '<form data-change="typed">{}{}<div class="wb-go" id="{}-go">{}{}</div></form>'
            '<div class="wb-odds" id="{}-odds"></div>{}{}{}{}',
            slot(f"{id_}-front", self._front()),
            self._folded(),
            id_,
            button(self.roller.label, "roll", style="wb-primary"),
            slot(f"{id_}-dice", self._dice_switch()) if self.is_main else None,
            id_,
            slot(f"{id_}-error", notice(self.error, "wb-error"), 'aria-live="assertive"'),
            slot(f"{id_}-ask", results.question_view(id_, asking, back) if asking else None),
            slot(f"{id_}-result", self._result(), 'role="status"'),
            slot(f"{id_}-after", self._after()),
        )

    def _fields(self, *, folded: bool) -> list[Field]:
        fields = trial_fields(self.roller, staged=self.profile.real_character() is None)
        return [field for field in fields if (field.folded or self.is_main) == folded]

    def _front(self) -> Html:
        inputs = self.profile.inputs_of(self.roller)
        return forms.controls(self.id, self._fields(folded=False), inputs)

    def _folded(self) -> Html | None:
        if not (self.roller.uses or self._fields(folded=True)):
            return None
        return forms.fold(
            slot(f"{self.id}-summary", self._summary(), tag="span"),
            slot(f"{self.id}-more", self._more()),
            "wb-setup",
        )

    def _summary(self) -> Html:
        profile = self.profile
        parts = forms.summary(self._fields(folded=True), profile.inputs_of(self.roller))
        member, real = profile.member(), profile.real_character()
        if real and self.roller.uses:
            name = own_words(member.name) if member else "Shared character"
            parts.append(html("<b>{}</b>, {}", name, hp_text(real)))
        else:
            parts += forms.summary(profile.fields(self.roller), profile.character)
        return html("{}", parts or "More options")

    def _more(self) -> Html:
        profile, id_ = self.profile, self.id
        own = forms.controls(id_, self._fields(folded=True), profile.inputs_of(self.roller))
        if not self.roller.uses:
            return own
        fields = [] if profile.real_character() else profile.fields(self.roller)
        members = profile.members.choices() if profile.members and not profile.borrowed else []
        chooser = None
        if members:
            labels = {None: "The sample character"} | dict(members)
            field = Option("Roll for", [key for key, _ in members], None, labels=labels)
            chooser = forms.controls(id_, [field.but(name="member")], {"member": profile.member_id})
        return html("{}{}{}", own, chooser, forms.controls(id_, fields, profile.character, _WHO))

    def _dice_switch(self) -> Html:
        return forms.checkbox(
            f"{self.id}-real", "real", "Real dice", self.page.real_dice, do="dice"
        )

    def _result(self) -> Html | None:
        if self.report is None or self.asking:
            return None
        return html('<div data-roll="{}">{}</div>', self._count, results.report_view(self.report))

    def _after(self) -> Html:
        result = None if self.asking else self.result
        member = self.profile.member()
        applies = result and member and self._changes(result, member.character)
        return html(
            "{}{}{}{}{}{}",
            self._borrowed() if result else None,
            notice(self.message),
            buttons(
                button(html("Apply to {}", own_words(member.name)), "apply", style="wb-strong")
                if applies
                else None,
                button("Hide sharing" if self.sharing else "Share", "sharing", style="wb-quiet"),
            )
            if result
            else None,
            self.sharing.view() if self.sharing and result else None,
            results.replace_view(result) if result else None,
            self._recent(),
        )

    def _borrowed(self) -> Html | None:
        if not self.profile.borrowed:
            return None
        switches = shown_values(self.profile.switches)
        text = "This page is showing the link's character and switches"
        text += f" ({switches})." if switches else "."
        return notice(text, "", buttons(button("Use my own", "own")))

    @staticmethod
    def _changes(result: Result, who: Any) -> bool:
        return bool(result.call.who.dump() == who.dump() != result.character.dump())

    def _recent(self) -> Html | None:
        earlier = [pair for pair in self._remembered() if pair[0] != self.fragment or self.asking]
        items = [
            html("<li>{}</li>", button(title, "recall", link, "wb-link")) for link, title in earlier
        ]
        if not items:
            return None
        return html('<div class="wb-recent"><p>Earlier</p><ul>{}</ul></div>', items[: _RECENT - 1])

    def _remembered(self) -> list[list[str]]:
        saved = self.profile.recent.get(self.roller.name)
        pairs = saved if isinstance(saved, list) else []
        return [pair for pair in pairs if isinstance(pair, list) and len(pair) == 2]

    def wanted_odds(self) -> list[tuple[str, str, Any]]:
        try:
            return [(f"{self.id}-odds", "choice", self.profile.call(self.roller))]
        except WoundError:
            return []

    def is_busy(self) -> bool:
        return self.asking is not None

    # What it does

    def start(self) -> None:
        if not self.profile.is_new or (self.is_main and self.page.real_dice):
            self.page.draw(self)

    def storage_changed(self) -> None:
        if self.is_main:
            self.page.real_dice = self.page.recall("real_dice") is True
            if self.profile.members:
                self.profile.members.refresh()
            self.page.draw()

    def handle(self, tap: Tap) -> None:
        self.message = ""
        if not (tap.bounce and tap.do == "answer"):
            super().handle(tap)

    def on_typed(self, tap: Tap) -> None:
        member, before = self.profile.member_id, self.profile.character.copy()
        self._take(tap)
        if member != self.profile.member_id or before != self.profile.character:
            self.page.later(self._draw_others)
        self.profile.save(self.roller)

    def _take(self, tap: Tap) -> None:
        profile, fields = self.profile, trial_fields(self.roller, staged=True)
        profile.inputs_of(self.roller).update(forms.typed_values(fields, tap.form))
        profile.character.update(forms.typed_values(self.rules.fields, tap.form, _WHO))
        member = tap.form.get("member", profile.member_id) or None
        if member != profile.member_id:
            profile.member_id = member
        elif tap.form and tap.value != "early":
            self.page.leave_as_is(f"{self.id}-front", self._front())
            self.page.leave_as_is(f"{self.id}-more", self._more())

    def _draw_others(self) -> None:
        self.page.draw(*[widget for widget in self.page.widgets if widget is not self])

    def on_dice(self, tap: Tap) -> None:
        self.page.set_real_dice(real=tap.form["real"])

    def on_roll(self, tap: Tap) -> None:
        self._take(tap)
        self._show(self.profile.call(self.roller).run(self.page.dice()))

    def on_answer(self, tap: Tap) -> None:
        if self.asking:
            self._show(self.asking.answer(results.answer_of(tap)))

    def on_back(self, _tap: Tap) -> None:
        if self.asking:
            self._show(self.asking.call.run(None, self.asking.answers[:-1]))

    def on_cancel(self, _tap: Tap) -> None:
        self.asking = None
        self.page.focus = f"{self.id}-go"

    def on_replace(self, tap: Tap) -> None:
        if self.result:
            position, row = results.replacement_of(tap)
            self.result.dice = self.page.dice()
            self.page.focus = f"{self.id}-go"
            self._show(self.result.replace(self.result.replaceable()[position], row))

    def _show(self, result: Result) -> None:
        page = self.page
        if result.question:
            self.asking = result
            page.focus = page.reveal = f"{self.id}-question"
            return
        if self.asking:
            page.focus = f"{self.id}-go"
        self._present(result, report_of(result), rolls.roll_fragment(result))
        assert self.report
        recent = [[self.fragment, self.report.headline]] + self._remembered()
        self.profile.recent[self.roller.name] = recent[:_RECENT]
        self.profile.save(None if self.profile.real_character() else self.roller)

    def _present(self, result: Result | None, report: Report, fragment: str) -> None:
        self.asking = self.sharing = None
        self.result, self.report, self.fragment = result, report, fragment
        self._count += 1
        self.page.reveal, self.page.keep = f"{self.id}-result", f"{self.id}-go"
        self.page.host.set_fragment(fragment)
        self.page.host.mark_rows([row_id(*mark) for mark in (result.marks if result else ())])

    def on_recall(self, tap: Tap) -> None:
        shared = rolls.SharedRoll(envelope.read(tap.value)[1])
        self._present(shared.result, shared.report(), tap.value)
        self.page.focus = f"{self.id}-go"

    def on_own(self, _tap: Tap) -> None:
        self.profile.return_borrowed()
        self.page.focus = f"{self.id}-go"
        self.page.later(self._draw_others)

    def on_apply(self, _tap: Tap) -> None:
        member, members = self.profile.member(), self.profile.members
        if member and members and self.result:
            self.message = members.apply(self.profile.member_id, self.result)
            self.page.later(self._draw_others)

    def on_sharing(self, _tap: Tap) -> None:
        if self.sharing or not self.report:
            self.sharing = None
            return
        link = f"{self.page.host.root}{self.rules.key}/#{self.fragment}"
        self.sharing = Sharing(self, self.report.headline, link, str(self.report))
        self.page.reveal = f"{self.id}-shared"

    def on_share(self, tap: Tap) -> None:
        if self.sharing:
            self.sharing.handle(tap)

    def open_link(self, text: str) -> bool:
        if not self.is_main and _main_of(self.page.widgets):
            return False
        self.error, self.result, self.report = "", None, None
        self.page.host.mark_rows([])
        fragment = str(envelope.find(text))
        kind, value = envelope.read(fragment)
        if self.page.forward(kind, value, fragment, self.rules.key):
            return True
        shared = rolls.SharedRoll(value)
        mine = [
            widget
            for widget in self.page.widgets
            if isinstance(widget, RollerWidget)
            and (widget.roller.name, shared.way == rolls.ACTION) == (shared.action, False)
        ]
        target = mine[0] if mine else self
        if mine and shared.result:
            self.profile.borrow(shared, target.roller)
        elif shared.result:
            target.message = " ".join([sentence(part) for part in shared.setting()])
        target._present(shared.result, shared.report(), fragment)
        return True


def _main_of(widgets: Sequence[Widget]) -> bool:
    return True in [isinstance(widget, RollerWidget) and widget.is_main for widget in widgets]
