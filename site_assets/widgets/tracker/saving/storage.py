"""The party that this tab has open, kept in step with storage."""

from site_assets.widgets.library.rulebook import Rulebook
from site_assets.widgets.page.page import Page
from site_assets.widgets.tracker.saving.kept_rules import dump_library
from woundlib.core.compat import Any, Callable
from woundlib.core.errors import RefusedError
from woundlib.party import Party, Shelf
from woundlib.party.storage.document import has_documents

# Few enough steps of a skip that a slow phone still answers a tap between them.
_PACE = 24
_LONGEST_STEM = 40


class PartyStorage:
    """Every change goes through `change`, which takes up other tabs' work first and saves after."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self.shelf = Shelf(page.host.store, dice=page.host.dice, parse=page.host.parse_json)
        # A tab keeps its own party through a reload. A new tab starts on the last one opened.
        self._id = page.host.tab_store.get("open_party") or page.recall("open_party")
        # Stands in until there is a saved party, and is saved only once something happens to it.
        self._blank = Party(dice=page.host.dice)
        self.book = Rulebook(page.host)
        self._held: set[str] = set()
        self._asked_to_keep = False
        self._opens_documents = False
        self.backed_up = self._backed_up_before = page.recall("backed_up")
        # How much had left the store when the player last backed up, or chose not to.
        self.trim_settled = 0

    def refresh(self) -> None:
        """Take up what other tabs have saved."""
        self.shelf.refresh()
        # An edit there takes the place of the version that a party here may still play.
        self._held = set()
        self.hold_rules()
        self.backed_up = self._page.recall("backed_up")

    def when_playable(self, then: Callable[[], None]) -> None:
        """Go on once every saved party can be played: at once, if none has a rule document."""
        if any(has_documents(party.last_save or "") for party in self.shelf.parties):
            self.with_documents(then)
        else:
            then()

    def with_documents(self, then: Callable[[], None]) -> None:
        """Go on once the code for rule documents has been fetched, or has failed to come."""

        def fetched(worked: bool) -> None:
            self._opens_documents = worked
            self.shelf.reopen()
            self.hold_rules()
            then()

        if self._opens_documents:
            then()
        else:
            self._page.host.load(["own"], fetched)

    @property
    def party(self) -> Party:
        """The open party."""
        party = self.shelf.party(self._id)
        if party is None:
            party = (self.shelf.parties or [self._blank])[0]
            self._id = party.id
        return party

    def open(self, party: Party) -> None:
        """Turn to another party, here and on the next visit."""
        self._id = party.id
        self._page.remember("open_party", party.id)
        self.keep_for_tab()
        self.hold_rules()

    def keep_for_tab(self) -> None:
        """Have this tab come back to its open party, whatever other tabs open."""
        try:
            self._page.host.tab_store["open_party"] = self.party.id
        except OSError:
            pass

    def change(self, event: Callable[[Party], Any], party_id: str = "") -> Any:
        """Let something happen to the open party, or to another."""
        self.shelf.refresh()
        party = self.shelf.party(party_id) or self.party
        party.real_dice, party.pace = self._page.real_dice, _PACE
        before = party.timeline
        outcome = event(party)
        # No die of a running skip has been seen yet, so a reload may as well roll them again.
        if party.timeline is not before or not (party.task and party.task.running):
            self.save(party)
        return outcome

    def save(self, party: Party) -> None:
        """Store a party, asking the browser to keep its storage the first time."""
        self.shelf.save(party)
        self.hold_rules()
        if party is self._blank:
            self._blank = Party(dice=self._page.host.dice)
            self.open(party)
        if not self._asked_to_keep:
            self._asked_to_keep = True
            self._page.host.keep_storage()

    def hold_rules(self) -> None:
        """Put the documents that the parties play in the library, where their pages find them."""
        played = {
            member.character.rules.key: member.character.rules
            for party in self.shelf.parties
            for member in party.members
            if member.character.rules.document and not member.unplayable
        }
        if set(played) != self._held:
            self._held = set(played)
            try:
                self.book.hold_played(list(played.values()))
            except RefusedError:
                pass  # The party has its own copy, and a link to the rules says what is missing.

    def backup(self, parties: list[Party] | None = None) -> tuple[list[str], str]:
        """The names in a backup, and its text. Of some parties, or of everything.

        With an empty list, it holds the rules and drafts alone.
        """
        library = {} if parties else dump_library(self.book, self._page.host.rules + ["own"])
        if parties == []:
            library.pop("encounters", None)  # A file of rules is one that players are sent.
        if parties is None:
            parties = self.shelf.parties or ([] if library else [self.party])
        return [party.name for party in parties] or ["rules"], self.shelf.backup(parties, library)

    def download_backup(self, parties: list[Party] | None = None) -> str:
        """Download a `backup`, and return the file's name."""
        host, (names, text) = self._page.host, self.backup(parties)
        name = file_name(names, host.today())
        host.download(name, text)
        if parties is None and not host.is_in_app:
            self.note_backup()
        return name

    def note_backup(self) -> None:
        """Date a backup of every party."""
        self._backed_up_before, self.trim_settled = self.backed_up, self.shelf.trimmed
        self._date_backup(self._page.host.today())

    def withdraw_backup(self) -> None:
        """Go back to the date before, since the last backup never arrived."""
        self.trim_settled = 0
        self._date_backup(self._backed_up_before)

    def _date_backup(self, date: str | None) -> None:
        self.backed_up = date
        self._page.remember("backed_up", date)


def file_name(names: list[str], today: str, ending: str = "json") -> str:
    """`woundbook-the-regulars-2026-12-25.json`, in letters that every file system takes."""
    title = names[0] if len(names) == 1 else f"{len(names)} parties"
    letters = [it if _is_letter(it) else " " for it in title.lower()[:_LONGEST_STEM]]
    return "-".join(["woundbook"] + "".join(letters).split() + [today]) + "." + ending


def _is_letter(letter: str) -> bool:
    # MicroPython's `isalpha` knows only ASCII. These ranges hold most other scripts.
    return (
        letter.isalpha()
        or letter.isdigit()
        or "\u00c0" <= letter < "\u2000"
        or "\u3040" <= letter <= "\ud7a3"
    )
