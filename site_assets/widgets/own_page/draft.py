"""A document that is being edited, with its undo, saved after every change."""

from site_assets.widgets.library.kept_drafts import draft_name
from site_assets.widgets.library.labels import Label
from site_assets.widgets.library.rulebook import Rulebook
from site_assets.widgets.page.page import Page
from woundlib.core.compat import Any, Values, json_text
from woundlib.own.format.heading import CREDIT, with_format

_OPEN_DRAFT = "open_draft"
_MOST_UNDONE = 100
NO_PROCEDURE: Values = {"trigger": {}, "hp": {}, "rests": {}, "scores": []}


def state_of(document: Values, edited: Label | None = None, *, is_untouched: bool = True) -> Values:
    """A draft's `state` for a document, which may be a kept one that is being `edited`.

    One that `is_untouched` can be had again, and is not worth keeping once it is closed.
    """
    parts = {name: document.get(name, unused) for name, unused in NO_PROCEDURE.items()}
    return parts | {
        "credit": {field.name: document[field.name] for field in CREDIT if field.name in document},
        "tables": document["tables"],
        "replacing": edited.key if edited else "",
        "label": edited.dump() if edited else {},
        "is_untouched": is_untouched,
    }


def replaced(holder: Any, path: list[Any], value: Any) -> Any:
    """A copy with a value put at a path, sharing all else. None takes the item there away."""
    if not path:
        return value
    copy, step = holder.copy(), path[0]
    if path[1:]:
        copy[step] = replaced(holder[step], path[1:], value)
    elif value is None:
        del copy[step]
    else:
        copy[step] = value
    return copy


class Draft:
    """The document that is open in the editor.

    `state` is never changed in place, so Undo only has to keep the earlier ones. A path is the keys
    and positions that lead to a part of it. `place` is the path of the part that is open.
    """

    def __init__(self, page: Page) -> None:
        self._tab_store = page.host.tab_store
        self._kept = Rulebook(page.host).drafts
        # Where it is kept, and the stamp that it had there when this tab last read or wrote it.
        self.id = ""
        self._stamp: int | None = None
        self.state: Values = {}
        self.place: list[Any] = []
        self.is_saved = True
        self._earlier: list[tuple[Values, list[Any]]] = []
        self._typing_in: Any = None
        self._written: list[tuple[Values, str]] = []

    def load(self) -> None:
        """Take up the draft that this tab had before a reload."""
        self.open(self._tab_store.get(_OPEN_DRAFT) or "")

    def open(self, id_: str) -> None:
        """Turn to a kept draft. The one before it stays kept."""
        if id_ == self.id and self.state and (self._is_as_kept() or not self.is_saved):
            return
        self.id, self.state, self._stamp = id_, self._kept.state(id_), self._kept.stamp(id_)
        # A draft that release 1.1 kept has only a trigger.
        self.state = self.state and NO_PROCEDURE | self.state
        self._earlier, self.is_saved, place = [], True, self._kept.place(id_)
        self.go(place if isinstance(place, list) and self.has(place) else [])

    def begin(self, state: Values) -> None:
        """Start another draft. The one before it stays kept."""
        self.state, self._stamp, self._earlier = {}, None, []
        self.put([], state)
        self.go([])

    def name(self) -> str:
        """What it would be called."""
        return draft_name(self.state)

    def at(self, path: list[Any]) -> Any:
        """The part at a path."""
        part: Any = self.state
        for step in path:
            part = part[step]
        return part

    def has(self, path: list[Any]) -> bool:
        """Whether a path leads anywhere."""
        try:
            self.at(path)
        except (LookupError, TypeError):
            return False
        return True

    def go(self, place: list[Any]) -> None:
        """Open a part."""
        self.place, self._typing_in = place, None
        self._note_place()

    def _note_place(self) -> None:
        try:
            if self.state and self._is_as_kept():
                self._kept.write_place(self.id, self.place)
                self._tab_store[_OPEN_DRAFT] = self.id
        except OSError:
            pass  # Losing the place is not worth a warning.

    def put(self, path: list[Any], value: Any, typing_in: Any = None) -> None:
        """Make a change. Changes in a row from `typing_in` the same box are undone as one."""
        if typing_in is None or typing_in != self._typing_in:
            self._earlier = self._earlier[1 - _MOST_UNDONE :] + [(self.state, self.place)]
        self._typing_in = typing_in
        if path:
            self.state = self.state | {"is_untouched": False}
        self.tidy(path, value)

    def tidy(self, path: list[Any], value: Any) -> None:
        """Make a change that is undone along with the one before it."""
        self.state = replaced(self.state, path, value)
        self._save()

    def can_undo(self) -> bool:
        """Whether there is a change to undo."""
        return bool(self._earlier)

    def was_discarded(self) -> bool:
        """Whether there is no draft, but Undo would bring one back."""
        return bool(not self.state and self._earlier and self._earlier[-1][0])

    def undo(self) -> None:
        """Go back to the state before the last change, and to where that change was made."""
        self.state, place = self._earlier.pop()
        self._save()
        self.go(place)

    def close(self) -> None:
        """Let go of a draft that was only looked at."""
        if self.state.get("is_untouched"):
            self.forget()

    def forget(self) -> None:
        """End the draft for good."""
        self._earlier = []
        self.tidy([], {})

    def document(self) -> Values:
        """The draft as a document, still unchecked."""
        from woundlib.tables.rewording import without_unread

        state = self.state
        tables = [without_unread(table) for table in state["tables"]]
        parts = {name: state[name] for name in NO_PROCEDURE}
        return with_format(state["credit"] | parts | {"tables": tables})

    def _text(self) -> str:
        """The state as JSON. MicroPython writes that slowly, so unchanged tables are not redone."""
        before = {id(table): text for table, text in self._written}
        self._written = [(it, before.get(id(it)) or json_text(it)) for it in self.state["tables"]]
        rest = json_text({name: it for name, it in self.state.items() if name != "tables"})
        tables = ",".join([text for _, text in self._written])
        return "".join(['{"tables":[', tables, "],", rest[1:]])

    def _is_as_kept(self) -> bool:
        return self._stamp == self._kept.stamp(self.id)

    def _save(self) -> None:
        """If another tab has changed or ended the draft, this tab's goes on as one more."""
        is_ours, self.is_saved = self._is_as_kept(), True
        if not self.state:
            if is_ours:
                self._kept.remove(self.id)
            self._stamp = None
            return
        try:
            self.id = self.id if is_ours else self._kept.unused_id()
            self._stamp = self._kept.write(self.id, self.state, self._text())
        except (OSError, MemoryError):
            self._stamp, self.is_saved = self._kept.stamp(self.id), False
        if not is_ours:
            self._note_place()
