"""A stand-in for the browser, so that widgets can be read and tapped in plain Python."""

from pathlib import Path

from bs4 import BeautifulSoup

from site_assets.builder.markdown import glossary
from site_assets.builder.markdown.embedding import Place, widget_markup
from site_assets.widgets.page.host import Host, Tap
from site_assets.widgets.startup import open_page
from tests.support.device import FakeDevice
from woundlib import rule_sets
from woundlib.core.registry import GAMES

ROOT = "https://example.org/"


def parsed(markup):
    return BeautifulSoup(markup, "html.parser")


def words(element):
    return " ".join(element.get_text(" ").split())


class Screen(FakeDevice, Host):
    """A page that holds some widgets: `Screen("roller grot wound").tap("Roll a wound")`.

    It has no layout, so it cannot tell what is folded away, in view or in focus.
    """

    def __init__(self, *widgets, store=None, fragment="", seed=1):
        super().__init__(store, seed)
        self.root = ROOT
        self.rules = [rules.key for rules in rule_sets()]
        self.games = list(GAMES)
        self.address_fragment = fragment
        self.gone_to = None
        self.marked = []
        self._widgets = widgets
        self.reload()

    def reload(self):
        self.waiting.clear()
        self.document = parsed(
            "".join(widget_markup(it.split(), Place(ROOT)) for it in self._widgets)
        )
        for unseen in self.document.select(".wb-loading, .wb-failed, noscript"):
            unseen.decompose()
        self._start()
        return self.rest()

    def _start(self):
        open_page(self, self._widgets)

    def _handle(self, tap):
        self.page.handle(tap)

    def _follow_address(self):
        self.page.follow_address()

    def rest(self):
        """Let the page finish whatever it has put off."""
        while self.waiting:
            self.waiting.pop(0)()
        return self

    # What a person does

    def text(self, selector=None):
        elements = self.document.select(selector) if selector else [self.document]
        return " ".join(map(words, elements)).strip()

    def buttons(self, name):
        every = self.document.select("button[data-do]")
        return [button for button in every if name in (button.get("aria-label"), words(button))]

    def tap(self, name, position=0):
        found = self.buttons(name)
        assert found, f"no button {name!r} in: {self.text()}"
        button = found[position]
        return self._send(button, button["data-do"], button.get("data-value", ""))

    def control(self, label, position=0):
        labels = [it for it in self.document.select("label") if words(it).startswith(label)]
        assert labels, f"no control {label!r} in: {self.text()}"
        exact = [it for it in labels if words(it) == label]
        found = (exact or labels)[position]
        return found.input or self._by_id(found["for"])

    def value(self, label, position=0):
        return _value(self.control(label, position))

    def fill(self, label, value, position=0):
        control = self.control(label, position)
        set_value(control, value)
        return self.changed(control)

    def changed(self, control):
        listeners = [it for it in [control, *control.parents] if it.get("data-change")]
        return self._send(control, listeners[0]["data-change"], "") if listeners else self

    def paste_address(self, link):
        self.address_fragment = "#" + link.partition("#")[2]
        self._follow_address()
        return self.rest()

    def _send(self, element, do, value):
        form = element.find_parent("form")
        controls = form.select("[name]") if form else [element] if element.get("name") else []
        values = {control["name"]: _value(control) for control in controls}
        widget = element.find_parent(attrs={"data-widget": True})
        self._handle(Tap(widget["id"], do, value, values))
        return self.rest()

    def _by_id(self, id_):
        """As `document.find(id=id_)`, in a fraction of its time."""
        tags = (it for it in self.document.descendants if it.name)
        return next((it for it in tags if it.attrs.get("id") == id_), None)

    # What the widgets ask of their host

    def glossary(self):
        return glossary.terms(Path(__file__).parents[2] / "docs/glossary.md")

    def listen(self, page):
        self.page = page
        return []

    def ready(self):
        pass

    def paint(self, changes):
        for id_, markup in changes:
            if element := self._by_id(id_):
                element.clear()
                element.append(parsed(markup))

    def printed(self, within, attribute):
        found = self.document.select(f"{within}[{attribute}]")
        for at, element in enumerate(found):
            element["id"] = f"{attribute}-{len(within)}-{at}"
        return [(it["id"], it[attribute], it.decode_contents()) for it in found]

    def is_blank(self, id_):
        element = self._by_id(id_)
        return not (element and element.contents)

    def settle(self, focus, reveal, keep):
        pass

    def mark_rows(self, ids):
        self.marked = ids

    def set_busy(self, *, busy):
        self.busy = busy

    def fragment(self):
        return self.address_fragment

    def set_fragment(self, fragment):
        self.address_fragment = f"#{fragment}" if fragment else ""

    def go(self, address):
        self.gone_to = address

    def later(self, work):
        self.waiting.append(work)

    def load(self, bundles, then):
        self.later(lambda: then(True))


def _value(control):
    if control.name == "select":
        return (control.select_one("[selected]") or control.option)["value"]
    if control.name == "textarea":
        return control.get_text().removeprefix("\n")
    is_box = control.get("type") == "checkbox"
    return control.has_attr("checked") if is_box else control.get("value", "")


def set_value(control, value):
    if control.name == "select":
        options = control.select("option")
        chosen = next(it for it in options if str(value) in (it["value"], words(it)))
        for option in options:
            del option["selected"]
        chosen["selected"] = ""
    elif control.name == "textarea":
        control.string = f"\n{value}"
    elif control.get("type") != "checkbox":
        control["value"] = str(value)
    elif value:
        control["checked"] = ""
    else:
        del control["checked"]
