"""The own-tables page as a `Screen`, with a clipboard, files and a Back button."""

from pathlib import Path

from bs4.dammit import UnicodeDammit

from site_assets.widgets.own_page.editing_host import Editing
from tests.support.screen import Screen, words
from woundlib.tables.formats.standard import StandardParsers

SAMPLES = Path(__file__).parents[2] / "tables/samples"


def sample(name):
    return (SAMPLES / name).read_text("utf-8")


class FakeEditing(Editing):
    typed = ""
    file = b""
    history_depth = 0

    def __init__(self, screen):
        self.can_decode = True
        self._screen = screen

    def parsers(self):
        return StandardParsers()

    def watch(self, field, pasted):
        self.pasted = pasted

    def text_in(self, field):
        return self.typed if self.typed.strip() else None

    def clear(self, field):
        self.typed = ""

    def file_size(self, field):
        return len(self.file)

    def read_file(self, field, then):
        text = UnicodeDammit(self.file, user_encodings=["utf-8", "windows-1252"]).unicode_markup
        self._screen.later(lambda: then(text if self.can_decode else None))

    def depth(self):
        return self.history_depth

    def set_depth(self, depth):
        self.history_depth = depth

    def watch_depth(self, moved):
        self.moved = moved


class OwnScreen(Screen):
    def __init__(self, **settings):
        self.browser = FakeEditing(self)
        super().__init__("own", **settings)

    def editing(self):
        return self.browser

    def reload(self):
        self.browser.typed = ""
        return super().reload()

    def paste(self, text, rich=None):
        self.browser.typed = text
        self.browser.pasted([rich, text] if rich else [text])
        return self.rest()

    def open_file(self, data):
        self.browser.file = data
        return self.fill("Open a file", "")

    def back(self):
        self.browser.history_depth -= 1
        self.browser.moved(self.browser.history_depth)
        return self.rest()

    def open(self, text):
        """Tap the first part of the draft that has these words."""
        found = [part for part in self.document.select(".wb-part") if text in words(part)]
        assert found, f"no part {text!r} in: {self.text()}"
        return self._send(found[0], "open", found[0]["data-value"])

    def use(self):
        """Close any panels, use the draft, and return the document that is then played."""
        while self.buttons("Done"):
            self.tap("Done")
        self.tap("Use this table")
        assert self.buttons("Roll a wound"), self.text("#own-error")
        return self.page.widget("own").shown_rules.rules.document
