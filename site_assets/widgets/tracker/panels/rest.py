"""The panel in which time passes for the whole party."""

from site_assets.widgets.page.host import Tap
from site_assets.widgets.tracker.panels.member import ActionPanel
from site_assets.widgets.tracker.panels.panel import Panel
from site_assets.widgets.tracker.tracker import Tracker
from site_assets.widgets.ui import forms
from site_assets.widgets.ui.html import Html, button, buttons, html, notice, own_words, slot
from woundlib.core.card import Caution, Offer
from woundlib.core.compat import Any, Values
from woundlib.core.errors import RefusedError
from woundlib.core.fields import Field
from woundlib.core.ruleset import RuleSet
from woundlib.party import Member
from woundlib.party.play import moves
from woundlib.party.telling.recap import plight

# Each has a form of its own, so that Enter means the unit that was typed in.
_COUNTS = (moves.WEEKS.but(label="How many weeks"), moves.DAYS.but(label="How many days"))


class RestPanel(Panel):
    """A short rest, a night, a week or longer, under conditions that the party remembers."""

    title = "Time passes"
    is_form = False

    def __init__(self, tracker: Tracker) -> None:
        super().__init__(tracker)
        present = {member.character.rules.key: member.character.rules for member in self._resting()}
        ranks = sorted([(rules.rank, key) for key, rules in present.items()])
        self._rules = [present[key] for _, key in ranks]
        self._camp: Values = self.party.camp.copy()
        # Made once, so that redrawing their summaries leaves them as they have been set.
        self._controls = {
            rules.key: forms.controls(
                self.id, _day_fields(rules), self._camp.get(rules.key, {}), f"{rules.key}."
            )
            for rules in self._with_move("day")
        }
        # A move that somebody cannot take part in, and its length: a number of days, or the unit
        # of the count that is typed, which may yet be changed.
        self._held: tuple[str, str] | None = None
        self._counts: Values = {}
        # The id of the member whose chart is shown.
        self._charted = ""

    def _resting(self) -> list[Member]:
        return [m for m in self.party.members if not (m.character.dead or m.foe)]

    def _with_move(self, move: str) -> list[RuleSet]:
        return [rules for rules in self._rules if move in rules.moves]

    def view(self, error: Html | None) -> Html:
        # Only the body's slots ever differ, so what is typed in it stays.
        self.redraw()
        return super().view(error)

    def body(self) -> Html:
        short = [
            button(moves.TITLES[m], "pass", f"{m} 1")
            for m in ("turn", "rest")
            if self._with_move(m)
        ]
        counts = [
            html(
                '<form data-change="counted" class="wb-fields wb-entry">{}{}</form>',
                forms.control(self.id, field, None),
                button(unit, "skip", field.name, "wb-primary"),
            )
            for field, unit in zip(_COUNTS, ("Weeks", "Days"))
        ]
        return html(
            '{}<form data-change="typed" class="wb-rest">{}{}</form>{}',
            slot(f"{self.id}-warnings", self._warnings()),
            [self._conditions(rules) for rules in self._with_move("day")],
            buttons(
                short,
                button("A night", "pass", "day 1", "wb-strong"),
                button("A week", "pass", f"day {moves.WEEK}", "wb-strong"),
            ),
            counts,
        )

    def _conditions(self, rules: RuleSet) -> Html:
        fields = _day_fields(rules)
        values = self._camp.get(rules.key, {})
        controls = self._controls[rules.key]
        if len(self._rules) == 1:
            return controls
        chosen = [
            field for field in fields if values.get(field.name, field.default) != field.default
        ]
        told = forms.summary(chosen, values) or "ordinary conditions"
        title = slot(f"{self.id}-{rules.key}", html("{}: {}", rules.name, told), tag="span")
        return forms.fold(title, controls, "wb-setup")

    # Before the rest

    def _warnings(self) -> list[Html | None]:
        remedies = self._remedies()
        cautions = [
            _caution_view(member, caution, remedies.get(member.id))
            for member, caution in moves.cautions(self.party.roster, self._camp)
        ]
        items = html('<ul class="wb-listing">{}</ul>', cautions)
        before = notice("Before you rest:", "", items) if cautions else None
        return [self._refusals(remedies), before]

    def _remedies(self) -> dict[str, Offer | None]:
        """For each who cannot rest, by id, what may let them."""
        move = self._held[0] if self._held else "day"
        return {member.id: moves.remedy(member, move) for member, _ in self.party.cannot(move)}

    def _refusals(self, remedies: dict[str, Offer | None]) -> Html | None:
        move = self._held[0] if self._held else "day"
        if not remedies:
            return None
        refused = self.party.cannot(move)
        reasons = [_line(member, why, remedies[member.id]) for member, why in refused]
        anyone = len(moves.taking_part(self.party.roster, move)) > len(refused)
        go_on = button("Go on without them", "others") if self._held and anyone else None
        lead = "Nothing has happened yet, because:" if self._held else "Not everyone can rest:"
        more = html('<ul class="wb-listing">{}</ul>{}', reasons, buttons(go_on) if go_on else None)
        return html(
            '<div id="{}-refused" tabindex="-1">{}</div>', self.id, notice(lead, "wb-error", more)
        )

    def on_tend(self, tap: Tap) -> None:
        id_, label = tap.value.split(" ", 1)
        cautions = moves.cautions(self.party.roster, self._camp)
        offers = [it.offer for member, it in cautions if member.id == id_ and it.offer]
        remedy = self._remedies().get(id_)
        offer = next((it for it in [remedy] + offers if it and it.label == label), None)
        if offer is None:
            raise RefusedError("That has been seen to already.")
        action = self.party.member(id_).character.rules.action(offer.action)
        if [field for field in action.fields if field.name not in offer.arguments]:
            self.tracker.show(ActionPanel(self.tracker, id_, offer.action, offer.arguments))
            return
        self.tracker.storage.change(lambda party: party.act(id_, offer.action, **offer.arguments))
        self._held, self.tracker.page.focus = None, f"{self.id}-title"
        task = self.party.task_of(id_)
        if task:
            self.tracker.attend_to(task)

    # The prognosis

    def live(self) -> Any:
        lines = [self._outlook_view(member) for member in self._resting()]
        title = f"How they stand on day {self.party.day}"
        return html('<h4>{}</h4><ul class="wb-listing">{}</ul>', title, lines)

    def _outlook_view(self, member: Member) -> Html:
        id_, is_open = f"{self.id}-{member.id}", member.id == self._charted
        label = "Hide chart" if is_open else "Chart"
        toggle = button(label, "chart", member.id, "wb-quiet", f"{label}: {member.name}")
        places = (
            '<div class="wb-odds" id="{}-night"></div><div class="wb-odds" id="{}-chart"></div>'
        )
        return html(
            '<li><div><b>{}</b> <small dir="auto">{}</small><p id="{}-outlook"></p></div>{}{}</li>',
            own_words(member.name),
            plight(member),
            id_,
            slot(f"{id_}-toggle", toggle if member.character.wounds else None),
            slot(f"{id_}-more", html(places, id_, id_) if is_open else None, 'class="wb-wide"'),
        )

    def on_chart(self, tap: Tap) -> None:
        self._charted = "" if self._charted == tap.value else tap.value

    def wanted_odds(self) -> list[tuple[str, str, Any]]:
        wanted: list[tuple[str, str, Any]] = []
        for member in moves.taking_part(self.party.roster, "day"):
            who, id_ = member.character, f"{self.id}-{member.id}"
            night = who.wounds and moves.move_call(who, "day", self._camp.get(who.rules.key, {}))
            if night:
                wanted.append((f"{id_}-outlook", "outlook", (who, night.arguments())))
                if member.id == self._charted:
                    wanted.append((f"{id_}-night", "choice", night))
                    wanted.append((f"{id_}-chart", "prognosis", (who, night.arguments())))
        return wanted

    # The rest itself

    def on_typed(self, tap: Tap) -> None:
        typed = {
            rules.key: forms.typed_values(_day_fields(rules), tap.form, f"{rules.key}.")
            for rules in self._with_move("day")
        }
        self._camp |= moves.read_camp(typed, self.party.catalogue)

    def on_counted(self, tap: Tap) -> None:
        self._counts |= tap.form

    def on_pass(self, tap: Tap) -> None:
        self.on_typed(tap)
        self._try(*tap.value.split())

    def on_skip(self, tap: Tap) -> None:
        self.on_counted(tap)
        self._try("day", tap.value)

    def _days(self, length: str) -> int:
        if length == "weeks":
            return int(moves.WEEKS.read(self._counts[length])) * moves.WEEK
        return int(moves.DAYS.read(self._counts.get(length, length)))

    def _try(self, move: str, length: str) -> None:
        self._days(length)
        self._held = (move, length)
        if self.party.cannot(move):
            self.tracker.page.focus = self.tracker.page.reveal = f"{self.id}-refused"
        else:
            self._move(others=False)

    def on_others(self, _tap: Tap) -> None:
        self._move(others=True)

    def _move(self, *, others: bool) -> None:
        assert self._held
        move, days = self._held[0], self._days(self._held[1])
        camp = {rules.key: self._camp.get(rules.key, {}) for rules in self._with_move("day")}
        self.tracker.happen(lambda party: party.move(move, days=days, camp=camp, others=others))


def _caution_view(member: Member, caution: Caution, remedy: Offer | None) -> Html:
    is_offered = caution.offer and remedy and caution.offer.label == remedy.label
    return _line(member, caution.text, None if is_offered else caution.offer)


def _line(member: Member, text: str, offer: Offer | None) -> Html:
    label = offer.label if offer else ""
    tend = button(label, "tend", f"{member.id} {label}", "", f"{label} now: {member.name}")
    name = own_words(member.name)
    return html("<li><div><b>{}</b>: {}</div>{}</li>", name, text, tend if offer else None)


def _day_fields(rules: RuleSet) -> tuple[Field, ...]:
    return rules.action(rules.moves["day"]).fields
