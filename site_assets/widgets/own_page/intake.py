"""The field and the file chooser that bring a table in, and reading them a slice at a time."""

from site_assets.widgets.library.handed_files import BACKUP, format_of
from site_assets.widgets.own_page.editing_host import Editing
from site_assets.widgets.page.background import NOT_LOADED, Background
from site_assets.widgets.page.page import Widget
from site_assets.widgets.ui.html import Html, html, slot
from woundlib.core.compat import Any, Callable, Iterator
from woundlib.core.errors import InputError
from woundlib.links import envelope

BOX, FIELD, FILE = "own-intake", "own-paste", "own-file"
BUNDLES = ["editor"]
_LARGEST_FILE = 10 * 1024 * 1024


class Intake:
    """Gives `found` a finished `Reading`, or the text of a Woundbook link or backup."""

    def __init__(self, widget: Widget, found: Callable[[Any], None]) -> None:
        self._widget = widget
        self._found = found
        self._background = Background(widget.page, widget)
        self._is_opening_file = False

    @property
    def is_reading(self) -> bool:
        """Whether a file or a text is still being read."""
        return self._is_opening_file or self._background.is_running()

    def view(self) -> Html:
        """The controls. They are never redrawn, so a refusal leaves the text where it is."""
        return html(
            '<div class="wb-intake" id="{}"><div class="wb-field" data-live>'
            '<label for="{}">Paste a table</label><textarea id="{}" rows="3" dir="auto" '
            'autocomplete="off" spellcheck="false" placeholder="{}"></textarea></div>'
            '<label class="wb-button wb-quiet wb-file">Open a file'
            '<input type="file" id="{}" data-change="file"></label>{}</div>',
            BOX,
            FIELD,
            FIELD,
            "1-3 Bruised. Heals in a week.\n4-5 Gutted. Die in 1d4 rounds.\n6 Dead.",
            FILE,
            slot("own-reading", self.is_reading and "Reading…", 'aria-live="polite"', "span"),
        )

    def take_file(self, editing: Editing) -> None:
        """Begin on the chosen file."""
        size = editing.file_size(FILE)
        if size > _LARGEST_FILE:
            raise InputError("That file is larger than the limit of 10 MB. Bring a part of it.")
        if not size:
            raise InputError("That file is empty.")

        def arrived(text: Any) -> None:
            if text is None:
                self._widget.error, self._is_opening_file = NOT_LOADED, False
                self._widget.page.draw(self._widget)
            else:
                editing.clear(FIELD)
                self.take(editing, [text])

        self._is_opening_file = True
        editing.read_file(FILE, arrived)

    def take(self, editing: Editing, texts: list[Any]) -> None:
        """Begin on the forms of a text, in place of whatever was being read."""
        self._widget.error, self._is_opening_file = "", False
        if texts:
            self._background.run(self._read(editing, texts), self._found)
        else:
            self._background.stop()
        self._widget.page.draw(self._widget)

    def _read(self, editing: Editing, texts: list[Any]) -> Any:
        yield BUNDLES
        from woundlib.tables import Reading

        parsers, refusals = editing.parsers(), []
        for text in texts:
            head = next(parsers.pieces(text), "").strip()
            if format_of(head) == BACKUP:
                return "".join(parsers.pieces(text))
            if len(head.split(None, 40)) <= 40 and envelope.find(head):
                return _opening(parsers.pieces(text))
            if head[:1] == "{":
                # House rules are checked against the rule set that they change.
                yield [f"rules-{key}" for key in self._widget.page.host.rules]
            try:
                reading = Reading(text, parsers)
                yield from reading
            except InputError as error:
                refusals.append(error)
            else:
                return reading
        raise refusals[0]


def _opening(pieces: Iterator[str]) -> str:
    """As much of a text as the longest link needs."""
    text = ""
    for piece in pieces:
        text += piece
        if len(text) > 2 * envelope.LONGEST:
            break
    return text
