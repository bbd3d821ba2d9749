"""The stand-in for the browser, with its widgets on the real interpreter."""

from tests.support.screen import Screen, set_value
from tests.support.tracker_steps import TrackerSteps


def content(element):
    """An element's text as a browser gives it."""
    return " ".join(element.get_text().split())


def is_in_reach(control):
    """As far as markup can tell."""
    around = [control, *control.parents]
    is_off = any({"hidden", "disabled"} & set(it.attrs) for it in around)
    return not (is_off or control.find_parent("details", open=False))


class WasmScreen(Screen):
    """For flows that need no layout, focus or browser API. It starts far sooner than a page."""

    def __init__(self, micropython, *widgets, **options):
        self._micropython = micropython
        super().__init__(*widgets, **options)

    def _start(self):
        names = ("root", "rules", "games", "store", "tab_store", "address_fragment")
        settings = {name: getattr(self, name) for name in names}
        settings |= {"terms": self.glossary(), "seed": self.dice(1000)}
        self._micropython.call("start", self._widgets, settings)

    def _handle(self, tap):
        self._micropython.call("handle", tap.widget, tap.do, tap.value, tap.form)

    def _follow_address(self):
        self._micropython.call("follow", self.address_fragment)

    def rest(self):
        while self._micropython.call("work_once"):
            pass
        changes, *state = self._micropython.call("outcome")
        self.store, self.tab_store, self.address_fragment, self.marked = state
        self.paint(changes)
        return self

    def tap(self, name, position=0):
        for button in self.buttons(name)[position:][:1]:
            assert is_in_reach(button), f"{name} is out of reach"
        return super().tap(name, position)

    def unfold_to(self, name):
        for fold in self.buttons(name)[0].find_parents("details"):
            fold["open"] = ""
        return self

    def content(self, selector):
        return " ".join(map(content, self.document.select(selector)))

    def set(self, name, value, position=0):
        """Fill in a control by its name."""
        control = self.document.select(f'[name="{name}"]')[position]
        set_value(control, value)
        return self.changed(control)


class WasmTracker(TrackerSteps):
    """The party page, with the same steps as `Tracker` has in a browser."""

    def __init__(self, screen):
        self.screen = screen
        self.taps = 0

    def reload(self):
        self.screen.reload()
        return self

    def stored(self):
        return self.screen.store

    def text(self, part=""):
        """All of the tracker's text, or that of its `news`, `question`, `summary` and so on."""
        return self.screen.content(f"#tracker-{part}" if part else "#tracker")

    def _card(self, name):
        (card,) = [it for it in self.screen.document.select(".wb-card") if content(it.h2) == name]
        return card

    def card(self, name, part=None):
        return content(self._card(name).select_one(part) if part else self._card(name))

    def hp(self, name):
        return self.card(name, ".wb-hp strong")

    def body(self, name):
        """What a screen reader is told of the diagram on an open card."""
        return self._card(name).select_one(".wb-hurt [role=img]")["aria-label"]

    def tap(self, *names):
        for name in names:
            self.screen.tap(name)
            self.taps += 1

    def fill(self, **values):
        for name, value in values.items():
            assert is_in_reach(self.screen.document.find(attrs={"name": name})), name
            self.screen.set(name, value)
            self.taps += 1

    def open_card(self, name):
        if self._card(name).h2.button["aria-expanded"] == "false":
            self.tap(name)
        return self.card(name)

    def menu(self, name, choice):
        self.open_card(name)
        self.screen.tap(f"More: {name}").unfold_to(choice).tap(choice)

    def answer(self, *answers):
        for answer in map(str, answers):
            if self.screen.buttons(answer):
                self.tap(answer)
            else:
                self.screen.set("answer", answer).tap("Enter")
                self.taps += 1

    def wait_for_skip(self):
        assert not self.screen.document.select("progress[aria-label='Days passed']")
