"""The list of the documents that this device keeps, and of the starters."""

from site_assets.widgets.library.rulebook import Rulebook
from site_assets.widgets.own_page.shown_rules import ShownRules
from site_assets.widgets.page.host import Tap
from site_assets.widgets.page.page import Page
from site_assets.widgets.ui.html import Html, button, buttons, html, notice, own_words, slot
from woundlib.core.compat import Any
from woundlib.core.registry import GAMES
from woundlib.own.play.rules import BASE
from woundlib.own.starters import KEYS, starter
from woundlib.rules import rule_set


class TableList:
    """Plays or deletes a listed document. `news` offers to undo a deletion."""

    def __init__(self, page: Page, shown_rules: ShownRules) -> None:
        self._page = page
        self._shown_rules = shown_rules
        self._book = shown_rules.book
        self._starters = _starters_view(page.host.root)
        self._deleted: list[tuple[str, str]] = []
        self.news: Html | None = None

    def _playing(self) -> str:
        return self._shown_rules.rules.key if self._shown_rules.rules else ""

    def view(self) -> Html:
        """Both lists."""
        return html(
            "{}{}{}",
            slot("own-kept", _kept_view(self._book, self._playing())),
            slot("own-news", self.news, 'aria-live="polite"'),
            slot("own-starters", self._starters),
        )

    def on_play_starter(self, tap: Tap) -> None:
        self._shown_rules.adopt(rule_set(starter(tap.value)))

    def on_switch(self, tap: Tap) -> None:
        self._shown_rules.switch(self._book.open(tap.value))
        self._book.use(BASE, tap.value)

    def on_delete(self, tap: Tap) -> None:
        key, name = tap.value, self._book.name(tap.value)
        was_playing = key == self._playing()
        self._deleted = self._book.remove(key)
        if was_playing:
            self._shown_rules.switch(None)
        undo = button("Undo", "restore", key if was_playing else "")
        self.news = notice(html("{} is deleted.", own_words(name)), "", buttons(undo))
        self._page.focus = self._page.reveal = self._page.keep = "own-news"

    def on_restore(self, tap: Tap) -> None:
        self._book.put_back(self._deleted)
        if tap.value:
            self.on_switch(tap)


def _item(name: str, *choices: Any) -> Html:
    return html("<li>{}{}</li>", own_words(name), list(choices))


def _kept_view(book: Rulebook, playing: str) -> Html | None:
    items = []
    for key, name in book.names(BASE):
        use = button("Use", "switch", key, name=f"Use {name}")
        delete = button("Delete", "delete", key, "wb-quiet", f"Delete {name}")
        items.append(
            _item(
                name,
                Html("<b>In use</b>") if key == playing == book.in_use(BASE) else use,
                None if book.is_published(key) else delete,
            )
        )
    return html('<h2>On this device</h2><ul class="wb-shelf">{}</ul>', items) if items else None


def _starters_view(root: str) -> Html:
    """Buttons that tap `play_starter`, `edit_starter` and `blank`."""
    names = [(key, starter(key)["name"]) for key in KEYS]
    page_link = '<a class="wb-button" href="{}{}/" aria-label="Play {}">Play</a>'
    items = [
        _item(
            name,
            html(page_link, root, key, name)
            if key in GAMES
            else button("Play", "play_starter", key, name=f"Play {name}"),
            button("Edit", "edit_starter", key, "wb-quiet", f"Edit {name}"),
        )
        for key, name in names
    ]
    items.append(_item("An empty table", button("Write", "blank", name="Write a table")))
    return html('<h2>Or start from one of ours</h2><ul class="wb-shelf">{}</ul>', items)
