"""Older log entries, stored in pages so that a save costs the same however long the log.

Characters outrank old log lines: pages give way to any write that the store has no room for. A page
that has given way is held in memory, so that it can still be backed up.
"""

from woundlib.core.compat import Any, Callable, Sequence, json_text
from woundlib.core.errors import InputError
from woundlib.party.events.entry import Entry
from woundlib.party.events.timeline import Page
from woundlib.party.party import Party
from woundlib.party.state.catalogue import Catalogue
from woundlib.party.storage.document import BETWEEN_ITEMS, LARGEST_FILE, list_pieces
from woundlib.party.storage.migration import told_entry
from woundlib.party.storage.saved_party import LogReader, former_keys

LOG_BUDGET = 1_000_000
# Browsers give a site about five million letters.
_CROWDED_STORE = 4_000_000
_CROWDED_LOG = LOG_BUDGET * 9 // 10
_PAGE = 20
_LARGEST_PAGE = LOG_BUDGET // 25
# It is a told entry, so no thread is followed past it.
_UNREADABLE = told_entry({"title": "Part of the log could not be read"}, {})


class StoredPage(Page):
    """A page under a `key` in a `store`. What is stored there never changes."""

    def __init__(
        self, pages: "LogPages", party_id: str, number: int, size: int, catalogue: Catalogue
    ) -> None:
        super().__init__()
        self.store, self._parse, self._catalogue = pages.store, pages.parse, catalogue
        self.key = f"log.{party_id}.{number}"
        self.number = number
        self.size = size

    def text(self) -> str | None:
        """Its JSON, unless it has given way or been damaged."""
        text: str | None = self.store.get(self.key)
        return text if text is not None and len(text) == self.size else None

    def entries(self) -> Sequence[Entry]:
        self._entries = self._entries or read_page(self.text(), self._parse, self._catalogue)
        return self._entries

    def put_away(self) -> None:
        """Let go of its entries, until something reaches back this far again."""
        self._entries = ()


class LogPages:
    """The pages of every party in a store."""

    def __init__(self, store: Any, parse: Callable[[Any], Any]) -> None:
        self.store = store
        self.parse = parse
        # By party id, the text of the pages that have left the store, oldest first.
        self.dropped: dict[str, list[str]] = {}

    def page_of(self, party: Party, number: int, size: int) -> StoredPage:
        """One of a party's pages."""
        return StoredPage(self, party.id, number, size, party.catalogue)

    def turn(self, party: Party, everyone: list[Party]) -> None:
        """Move a party's older entries out to pages, as well as any that another store has."""
        pages, entries = list(party.timeline.pages), list(party.timeline.entries)
        prefix = f"log.{party.id}."
        if [
            it
            for it in pages[-1:]
            if not (
                isinstance(it, StoredPage) and it.store is self.store and it.key.startswith(prefix)
            )
        ]:
            _relog(party, [], [entry for page in pages for entry in page.entries()] + entries)
            entries = list(party.timeline.entries)
        number = 0
        while (
            len(entries) >= 2 * _PAGE
            or sum([len(it.json()) for it in entries[:-1]]) > _LARGEST_PAGE
        ):
            count = min(_PAGE, len(entries) - 1)
            # A new number, since the save that is stored may still list a page that was reopened.
            number = (number or max([0] + self._numbers(party.id))) + 1
            text = "".join(list_pieces(page_items(party, entries[:count])))
            page, entries = self.page_of(party, number, len(text)), entries[count:]
            self.write(page.key, text, everyone)
            for earlier in _pages(party):
                earlier.put_away()
            party.turn_to(party.timeline.paged(_pages(party) + [page], entries))
            while _size(party) > LOG_BUDGET:
                self._drop_oldest(party)

    def _numbers(self, party_id: str) -> list[int]:
        prefix = f"log.{party_id}."
        ends = [key[len(prefix) :] for key in self.store.keys() if key.startswith(prefix)]  # noqa: SIM118
        return [int(end) for end in ends if end.isdigit()]

    def listed(self, party: Party) -> list[list[int]]:
        """The [number, size] of each of a party's pages."""
        return [[page.number, page.size] for page in _pages(party)]

    def sweep(self, party_id: str, kept: Sequence[Sequence[int]] = ()) -> None:
        """Delete a party's pages, but for those that its save lists."""
        numbers = [page[0] for page in kept]
        for number in [number for number in self._numbers(party_id) if number not in numbers]:
            self.store.pop(f"log.{party_id}.{number}", None)

    def write(self, key: str, text: str, everyone: list[Party]) -> None:
        """Store some text, at the cost of the oldest pages if need be, or raise OSError."""
        dropped: list[tuple[Party, StoredPage, str]] = []
        while not self._stores(key, text):
            more = self._make_room(len(text), everyone)
            if not more:
                self._put_back(dropped)
                raise OSError(key)
            dropped += more

    def texts(self, party: Party) -> list[str]:
        """Each item of a party's whole log as JSON, oldest first."""
        texts = [item for text in self.dropped.get(party.id, []) for item in _items(text)]
        for page in party.timeline.pages:
            text = page.text() if isinstance(page, StoredPage) else None
            texts += _items(text) if text else page_items(party, page.entries())
        return texts + page_items(party, party.timeline.entries)

    def dropped_entries(self, party: Party) -> list[Entry]:
        """The entries that have left the store."""
        pages = [
            read_page(it, self.parse, party.catalogue) for it in self.dropped.get(party.id, [])
        ]
        return [entry for page in pages for entry in page]

    def forget_missing(self, party: Party, keys: set[str]) -> None:
        """Stop counting the oldest pages, if they gave way after the party was last saved."""
        pages = _pages(party)
        while pages and pages[0].key not in keys:
            del pages[0]
        _relog(party, pages, party.timeline.entries)

    def _stores(self, key: str, text: str) -> bool:
        try:
            self.store[key] = text
        except OSError:
            return False
        return True

    def _make_room(self, wanted: int, everyone: list[Party]) -> list[tuple[Party, StoredPage, str]]:
        dropped = []
        while wanted > 0:
            party = max(everyone, key=_size)
            if not _pages(party):
                break
            page = _pages(party)[0]
            text = self.store.get(page.key)
            # A store that refuses what it holds already is blocked, and no room would help.
            if text is not None and not self._stores(page.key, text):
                break
            self._drop_oldest(party)
            if text is not None:
                dropped.append((party, page, text))
                wanted -= len(text)
        return dropped

    def _drop_oldest(self, party: Party) -> None:
        page, text = _pages(party)[0], _pages(party)[0].text()
        _relog(party, _pages(party)[1:], party.timeline.entries)
        self.store.pop(page.key, None)
        if text is not None:
            held = self.dropped.setdefault(party.id, [])
            held.append(text)
            # No backup could hold more.
            del held[: max(0, len(held) - LARGEST_FILE // max(page.size, _PAGE * 100))]

    def _put_back(self, dropped: list[tuple[Party, StoredPage, str]]) -> None:
        for party, page, text in dropped[::-1]:
            if not self._stores(page.key, text):
                return
            _relog(party, [page] + _pages(party), party.timeline.entries)
            if self.dropped.get(party.id, [])[-1:] == [text]:
                self.dropped[party.id].pop()


def page_items(party: Party, entries: Sequence[Entry]) -> list[str]:
    """Entries as JSON, and then any documents that only they need.

    Those come last, since a backup that is too long keeps the newest items.
    """
    documents = party.catalogue.dump(former_keys(party, entries)).get("documents")
    return [it.json() for it in entries] + (
        [json_text({"documents": documents})] if documents else []
    )


def read_page(text: str | None, parse: Callable[[Any], Any], catalogue: Catalogue) -> list[Entry]:
    """The entries of a page, or one that says that it cannot be read."""
    reader = LogReader(catalogue)
    try:
        entries = [reader.entry(item) for item in parse(text or "")]
    except (ValueError, TypeError, InputError):
        return [_UNREADABLE]
    return [entry for entry in entries if entry]


def is_crowded(parties: list[Party]) -> bool:
    """Whether old log lines will soon have to give way."""
    sizes = [_size(party) for party in parties]
    saves = sum([len(party.last_save or "") for party in parties])
    return max([0] + sizes) > _CROWDED_LOG or (any(sizes) and sum(sizes) + saves > _CROWDED_STORE)


def _pages(party: Party) -> list[StoredPage]:
    return [page for page in party.timeline.pages if isinstance(page, StoredPage)]


def _relog(party: Party, pages: Sequence[Page], entries: Sequence[Entry]) -> None:
    party.turn_to(party.timeline.but(pages=pages, entries=entries))


def _size(party: Party) -> int:
    return sum([page.size for page in _pages(party)])


def _items(page: str) -> list[str]:
    return page[1:-1].split(BETWEEN_ITEMS)
