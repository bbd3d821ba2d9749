"""The boxes of the house rules form, and what typing in them does. Each change is kept at once."""

from site_assets.widgets.house import boxes
from site_assets.widgets.house.boxes import Box
from site_assets.widgets.house.document_edits import changes_nothing, with_valid
from site_assets.widgets.house.refusals import save_refusals, saved_refusals
from site_assets.widgets.house.rules_on import RulesOn
from site_assets.widgets.house.views import changes_of
from site_assets.widgets.page.page import Page
from site_assets.widgets.printed.changes import as_written
from site_assets.widgets.ui.forms import fold
from site_assets.widgets.ui.html import Html, html, slot
from woundlib.core.compat import Any, Values
from woundlib.core.errors import RefusedError
from woundlib.own import house_rules
from woundlib.own.format.heading import without_lineage

_ABOUT_ROWS = "New words change what is printed. What the dice do comes from the numbers."


class FormBody:
    """The form's boxes, and the changes typed in them.

    `history` has the document as it was before each change, for Undo.
    """

    def __init__(self, page: Page, id_: str, rules_on: RulesOn, base: str) -> None:
        self._page = page
        self._id = id_
        self._rules_on = rules_on
        self._base = base
        # By place: what was typed and refused, and why. It is tried again with each later change.
        self._refused = saved_refusals(page, base)
        self._row = min([" ".join(at[1:3]) for at in self._refused if at[0] == "rows"] or [""])
        self._views: dict[str, tuple[Any, Html]] = {}
        self.history: list[Values] = []
        self.follow_rules()

    def follow_rules(self) -> None:
        """Fill the boxes from the rules in play."""
        rules = self._page.playing(self._base)
        self._groups = boxes.grouped_boxes(rules, self._switches())
        self._credit = boxes.credit_boxes(rules)
        self._row_boxes = boxes.row_boxes(rules, self._row)
        self._chooser = boxes.row_chooser(self._id, rules, self._row)
        self._changed = [change.place for change in changes_of(rules)]

    def start_afresh(self) -> None:
        """Other house rules are on, so nothing that was typed for the last ones applies."""
        self._refused, self.history = saved_refusals(self._page, self._base), []

    def _set_refused(self, refused: dict[Any, tuple[Any, str]]) -> None:
        self._refused = refused
        save_refusals(self._page, self._base, refused)

    def _switches(self) -> Values:
        """New house rules begin with the switches that the reader has set on the page."""
        rules = self._page.playing(self._base)
        profile = None if rules.document else self._page.shared.get(rules.key)
        return rules.read_switches(profile.switches if profile and not profile.borrowed else None)

    def _document(self) -> Values:
        document = self._page.playing(self._base).document
        return without_lineage(document or house_rules(self._base, switches=self._switches()))

    def _boxes(self) -> list[Box]:
        return [box for _, group in self._groups for box in group] + self._row_boxes + self._credit

    # What it shows

    def view(self) -> Html:
        """The boxes, folded away in groups."""
        row = html(
            '{}{}<p class="wb-hint">{}</p>',
            slot(f"{self._id}-chooser", self._chooser),
            slot(f"{self._id}-words", [self._box_view(box) for box in self._row_boxes]),
            _ABOUT_ROWS,
        )
        folds = [
            self._fold(at, heading, [it.place for it in group], list(map(self._box_view, group)))
            for at, (heading, group) in enumerate(self._groups)
        ]
        rows = [place for place in self._changed + list(self._refused) if place[0] == "rows"]
        return html(
            "{}{}{}",
            folds,
            self._fold("rows", "Rename or reword a row", rows, row),
            fold("Name and credit", [self._box_view(box) for box in self._credit]),
        )

    def _fold(self, key: Any, heading: str, places: list[Any], content: Any) -> Html:
        counts = [
            f"{count} {word}"
            for among, word in ((self._changed, "changed"), (self._refused, "refused"))
            for count in [len({place for place in places if place in among})]
            if count
        ]
        tally = slot(f"{self._id}-tally-{key}", ", ".join(counts), tag="b")
        return fold(html("{} {}", heading, tally), content)

    def _box_view(self, box: Box) -> Html:
        typed, reason = self._refused.get(box.place, (box.text, ""))
        state = (typed, reason, box.place in self._changed)
        if box.name not in self._views or self._views[box.name][0] != state:
            self._views[box.name] = state, box.view(self._id, typed, reason, is_changed=state[2])
        return self._views[box.name][1]

    # What it does

    def take(self, form: Values) -> None:
        """Keep whatever valid changes the form holds."""
        typed = {}
        for box in self._boxes():
            shown = self._refused.get(box.place, (box.text,))[0]
            if form.get(box.name, shown) != shown:
                typed[box.place] = form[box.name]
                self._page.leave_as_is(box.slot(self._id), box.control(self._id, form[box.name]))
        if form.get("row", self._row) != self._row:
            self._row = form["row"]
            self.follow_rules()
        if typed:
            self.change(typed)

    def change(self, typed: dict[Any, Any]) -> None:
        """Change the values at some places, None being the author's, or note why not."""
        typed = {place: text for place, (text, _) in self._refused.items()} | typed
        before = self._document()
        after, reasons = with_valid(before, {at: _cleaned(text) for at, text in typed.items()})
        try:
            if after != before:
                self._revise(after)
                self.history.append(before)
        except RefusedError as error:
            reasons = dict.fromkeys(typed, error.for_players())
        self._set_refused({place: (typed[place], reasons[place]) for place in reasons})

    def put_back(self, place: Any) -> None:
        """Return one value to the author's, or drop what was refused there."""
        if self._drop_refusal(place) and place not in self._changed:
            return
        self.change({place: None})
        reason = self._drop_refusal(place)
        if reason:
            raise RefusedError(f"That cannot be put back alone. {reason}")

    def _drop_refusal(self, place: Any) -> str:
        """Forget what was refused at a place, and return its reason or ""."""
        _, reason = self._refused.pop(place, ("", ""))
        self._set_refused(self._refused)
        return reason

    def undo(self) -> None:
        """Take back the last change."""
        if self.history:
            self._revise(self.history[-1])
            self.history.pop()
            self._set_refused({})

    def _revise(self, document: Values) -> None:
        self._rules_on.revise(self._base, document)
        written = as_written(self._page.playing(self._base))
        if changes_nothing(document) and written.key in self._page.shared:
            self._page.shared[written.key].set_switches(written.read_switches())
        self.follow_rules()


def _cleaned(typed: Any) -> Any:
    """What was typed, for the document. An empty box means the author's value."""
    return (" ".join(typed.split()) or None) if isinstance(typed, str) else typed
