"""The page: it hands taps to its widgets, and redraws only the slots that have changed."""

from site_assets.widgets.page.host import Host, Listener, Tap
from site_assets.widgets.page.links import Links
from site_assets.widgets.ui.html import Html
from site_assets.widgets.ui.terms import Terms
from woundlib.core.compat import Any, Callable, Sequence, Values, json_text
from woundlib.core.errors import WoundError
from woundlib.core.ruleset import RuleSet
from woundlib.links import envelope
from woundlib.rules import rule_set


class Widget:
    """Part of a page. A tap that says `data-do="roll"` calls its `on_roll(tap)`.

    Its `view` should be slots within a frame that never changes, since the frame that was made
    at build time is left in place.
    """

    # The words of its `data-widget` attribute.
    words: Sequence[str] = ("",)

    def __init__(self, page: "Page", id_: str) -> None:
        self.page = page
        self.id = id_
        self.error = ""

    def view(self) -> Html:
        """What it shows now."""
        raise NotImplementedError

    def slots(self) -> Sequence[tuple[str, Html]]:
        """The slots that a redraw should look at."""
        return self.view().slots

    def is_harmless_twice(self, tap: Tap) -> bool:
        """Whether to act on the second half of one touch that counted twice."""
        return False

    def start(self) -> None:
        """Python has started: take up whatever was remembered."""

    def handle(self, tap: Tap) -> None:
        """Act on a tap. A WoundError becomes `self.error`."""
        getattr(self, "on_" + tap.do)(tap)

    def refused(self, error: WoundError) -> None:
        """Take note of why a tap came to nothing."""
        self.error = error.for_players()
        self.page.reveal = f"{self.id}-error"

    def open_link(self, text: str) -> bool:
        """Show the link in the address bar, if it is for this widget."""
        return False

    def storage_changed(self) -> None:
        """Another tab has saved something."""

    def rules_changed(self) -> None:
        """Other house rules are on, or none."""

    def is_busy(self) -> bool:
        """Whether it is in the middle of an action."""
        return False

    def wanted_odds(self) -> list[tuple[str, str, Any]]:
        """(element id, "choice", "prognosis" or "outlook", subject) for each place for odds."""
        return []


class Page(Listener):
    """Holds the widgets. While handling a tap, they may set `focus`, `reveal` and `keep` to ids."""

    # Makes the `House`, once the `house` bundle has loaded. Start-up sets it.
    make_house: Callable[[], Any]

    def __init__(self, host: Host) -> None:
        self.host = host
        self.links = Links(host)
        self.widgets: list[Widget] = []
        # Called after a redraw, with the widgets that were drawn, or with none if all were.
        self.after_draw: list[Callable[..., None]] = []
        # Given the work of starting, so that a widget can first fetch what it needs.
        self.before_start: Callable[[Callable[[], None]], None] = lambda start: start()
        # Taps that belong to no one widget, by their `data-do`.
        self.handlers: dict[str, Callable[[Tap], None]] = {}
        # What the widgets of a page have in common, such as a rule set's profile.
        self.shared: Values = {}
        self.real_dice = self.recall("real_dice") is True
        self.focus = self.reveal = self.keep = ""
        self.is_used = False
        # Rule sets that stand in for the registered ones on this page, by key.
        self.rule_sets: dict[str, RuleSet] = {}
        # The house rules that are on, by the key of the rule set that they change.
        self.played: dict[str, RuleSet] = {}
        # The `House`, once a page has needed it.
        self.house: Any = None
        self._drawn: dict[str, Html] = {}
        self._glossary: dict[str, dict[str, str]] | None = None

    def rule_set(self, key: str) -> RuleSet:
        """The rule set that a key means on this page."""
        if key in self.host.published and key not in self.rule_sets:
            self.rule_sets[key] = rule_set(self.host.published_document(key))
        return self.rule_sets.get(key) or rule_set(key)

    def playing(self, base: str) -> RuleSet:
        """A rule set as this page shows it: under any house rules that are on."""
        return self.played.get(base) or self.rule_set(base)

    def house_rules(self) -> list[RuleSet]:
        """The house rules that are on, in the order of their rule sets."""
        return [self.played[base] for base in self.host.rules if base in self.played]

    def terms(self, rules: RuleSet) -> Terms:
        """A linker of the glossary's terms, for one result or card under these rules."""
        if self._glossary is None:
            self._glossary = self.host.glossary()
        anchors = self._glossary.get("", {}) | self._glossary.get(rules.base, {})
        key = rules.key if rules.is_house_rules() else ""
        if key:
            self.rule_sets.setdefault(key, rules)
        return Terms(anchors, f"{self.host.root}glossary/", key)

    def widget(self, id_: str) -> Widget:
        """The widget with that id."""
        return next(widget for widget in self.widgets if widget.id == id_)

    def handle(self, tap: Tap) -> None:
        """Pass a tap to its widget, and redraw."""
        widget, self.is_used = self.widget(tap.widget), True
        if tap.do in self.handlers:
            self.handlers[tap.do](tap)
        elif not tap.bounce or widget.is_harmless_twice(tap):
            self.run(widget, lambda: widget.handle(tap))

    def run(self, widget: Widget, work: Callable[[], Any]) -> None:
        """Do something for a widget, show any refusal, and redraw."""
        # An error belongs to the last thing that was tried, in whichever widget.
        others = [other for other in self.widgets if other.error and other is not widget]
        for each in others + [widget]:
            each.error = ""
        try:
            work()
        except WoundError as error:
            widget.refused(error)
        except Exception:
            # A fault of ours. The console gets the traceback, and the player is not left waiting.
            widget.refused(WoundError("Something went wrong there. Reload the page and try again."))
            raise
        finally:
            self.draw(widget, *others)

    def draw(self, *widgets: Widget) -> None:
        """Bring these widgets, or all of them, up to date."""
        changes: list[tuple[str, str]] = []
        for widget in widgets or self.widgets:
            for id_, content in widget.slots():
                self._draw_slot(id_, content, changes, force=False)
        self.host.paint(changes)
        self.host.settle(self.focus, self.reveal, self.keep)
        self.focus = self.reveal = self.keep = ""
        self.host.set_busy(busy=True in [widget.is_busy() for widget in self.widgets])
        for callback in self.after_draw:
            callback(*widgets)

    def _draw_slot(
        self, id_: str, content: Html, changes: list[tuple[str, str]], *, force: bool
    ) -> None:
        drawn = self._drawn.get(id_)
        if drawn is content and not force:
            return
        self._drawn[id_] = content
        if force or drawn is None or drawn.text != content.text:
            if content.text or not force:
                changes.append((id_, content.text))
            force = True
        for inner_id, inner in content.slots:
            self._draw_slot(inner_id, inner, changes, force=force)

    def leave_as_is(self, id_: str, content: Html) -> None:
        """Note that a slot shows this already, because somebody typed it there."""
        self._drawn[id_] = content

    def repaint(self, id_: str) -> None:
        """Have a slot drawn again even if it is the same, because somebody has altered it."""
        self._drawn.pop(id_, None)

    def paint(self, id_: str, content: Html) -> None:
        """Fill an element that is not a slot, and that a redraw around it may have emptied."""
        changes: list[tuple[str, str]] = []
        self._draw_slot(id_, content, changes, force=self.host.is_blank(id_))
        self.host.paint(changes)
        self.host.settle("", "", "")

    def later(self, work: Callable[[], None]) -> None:
        """Do some work once the browser has drawn and taken any waiting tap."""
        self.host.later(work)

    def follow_address(self, *, scroll: bool = True) -> None:
        """Show the link in the address bar, if there is one."""
        text = self.host.fragment()
        if envelope.find(text) is None:
            return
        for widget in self.widgets:
            try:
                if widget.open_link(text):
                    break
            except WoundError as error:
                widget.refused(error)
                break
        if not scroll:
            self.reveal = ""
        self.draw()

    def storage_changed(self) -> None:
        """Another tab has saved something."""
        for widget in self.widgets:
            widget.storage_changed()

    def set_real_dice(self, *, real: bool) -> None:
        """Choose between the phone's dice and real ones, for every widget on every page."""
        self.real_dice = real
        self.remember("real_dice", real)

    def dice(self) -> Callable[[int], int] | None:
        """The phone's dice, or None if the table rolls its own."""
        return None if self.real_dice else self.host.dice

    def recall(self, key: str) -> Any:
        """A remembered preference, or None."""
        text = self.host.store.get(key)
        try:
            return self.host.parse_json(text) if text else None
        except ValueError:
            return None

    def remember(self, key: str, value: Any) -> None:
        """Keep a preference, if storage allows. Losing one is not worth a warning."""
        try:
            self.host.store[key] = json_text(value)
        except OSError:
            pass
