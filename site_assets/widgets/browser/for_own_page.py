"""The real clipboard, files, typing and history, for the page that edits tables."""

from pyscript import document
from pyscript.ffi import create_proxy, to_js

from site_assets.widgets.browser.calls import boot, read_text, settled, window
from site_assets.widgets.own_page.editing_host import Editing
from woundlib.core.compat import Any, Callable

_PAUSE_MS = 350
# A browser takes seconds to lay out megabytes in a text box.
_MOST_SHOWN = 100_000


def _listen(
    target: Any, name: str, listener: Callable[[Any], None], *, first: bool = False
) -> None:
    target.addEventListener(name, create_proxy(listener), first)


def _restore_scrolling() -> None:
    window.history.scrollRestoration = "auto"


class BrowserEditing(Editing):
    """`Editing` in a real browser. Long texts stay in JavaScript, through `boot.held`."""

    def __init__(self) -> None:
        self._file: Any = None
        self._typed_in: Any = None
        self._timer = 0
        self._paused = create_proxy(self._report_typing)
        self._depth = self.depth()
        self._is_going_back = False

    def parsers(self) -> Any:
        from site_assets.widgets.browser.for_tables import BrowserParsers

        return BrowserParsers()

    def watch(self, field: str, pasted: Callable[[list[Any]], None]) -> None:
        self._field, self._pasted = field, pasted
        _listen(document.getElementById(field), "paste", self._paste)
        _listen(document, "input", self._typed)
        # Safari leaves the focus in a box when a button is tapped, so no change would come.
        for name in ("click", "popstate", "pagehide"):
            _listen(window, name, self._report_typing, first=True)

    def _paste(self, event: Any) -> None:
        box, data = event.target, event.clipboardData
        if box.selectionEnd - box.selectionStart < box.textLength:
            return
        plain, rich = [boot.held(data, "getData", kind) for kind in ("text/plain", "text/html")]
        event.preventDefault()
        self._typed_in = None
        # A phone's keyboard would cover the preview.
        box.blur()
        box.value = plain if plain.length <= _MOST_SHOWN else ""
        # Editors put coloured source code on the clipboard as HTML, which has no table in it.
        has_rows = window.RegExp.new("<(table|ol)\\b", "i").test(rich)
        texts = [rich, plain] if has_rows else [plain, rich]
        self._pasted([text for text in texts if text.length])

    def _typed(self, event: Any) -> None:
        if event.target.matches("[data-live] :is(textarea, input[autocomplete])"):
            window.clearTimeout(self._timer)
            self._typed_in = event.target
            is_whole = getattr(event, "inputType", "") in ("insertFromPaste", "insertFromDrop")
            self._timer = window.setTimeout(self._paused, 0 if is_whole else _PAUSE_MS)

    def _report_typing(self, *_: Any) -> None:
        box, self._typed_in = self._typed_in, None
        if box and box.id == self._field:
            text = self.text_in(self._field)
            self._pasted([] if text is None else [text])
        elif box:
            box.dispatchEvent(window.Event.new("change", to_js({"bubbles": True})))

    def text_in(self, field: str) -> Any:
        text = boot.held(document.getElementById(field), "value")
        return text if window.RegExp.new("\\S").test(text) else None

    def clear(self, field: str) -> None:
        document.getElementById(field).value = ""

    def file_size(self, field: str) -> int:
        chooser = document.getElementById(field)
        self._file = chooser.files.item(0) or self._file
        # Choosing the same file again must count as a change.
        chooser.value = ""
        return int(self._file.size) if self._file else 0

    def read_file(self, field: str, then: Callable[[Any], None]) -> None:
        file = self._file
        settled(boot.encodingOf(file), lambda it: read_text(file, it, then), lambda: then(None))

    def depth(self) -> int:
        state = window.history.state
        return state if type(state) is int else 0

    def set_depth(self, depth: int) -> None:
        before, self._depth = self._depth, depth
        if not self._is_going_back:
            self._move(before)

    def _move(self, start: int) -> None:
        for step in range(start, self._depth):
            # Closing the editor changes the whole page, so the old scroll position is no use.
            window.history.scrollRestoration = "auto" if step else "manual"
            boot.attempt("history", "pushState", step + 1, "")
            _restore_scrolling()
        if self._depth < start:
            self._is_going_back = True
            window.history.go(self._depth - start)

    def watch_depth(self, moved: Callable[[int], None]) -> None:
        def popped(_event: Any) -> None:
            window.setTimeout(create_proxy(_restore_scrolling), _PAUSE_MS)
            if self._is_going_back:
                # Going back is asynchronous, and more may have opened meanwhile.
                self._is_going_back = False
                self._move(self.depth())
            else:
                self._depth = self.depth()
                moved(self._depth)

        _listen(window, "popstate", popped)
