"""The panel that makes a backup, and reads one in slices from a file or from pasted text."""

from site_assets.widgets.library.handed_files import RULES, format_of, hand_over, table_offer
from site_assets.widgets.page.background import Background
from site_assets.widgets.page.host import Tap
from site_assets.widgets.sharing.share_panel import text_to_select
from site_assets.widgets.tracker.exchange.import_panels import preview_backup, preview_link
from site_assets.widgets.tracker.exchange.rules_panel import preview_rules
from site_assets.widgets.tracker.panels.panel import Panel, form, section
from site_assets.widgets.tracker.saving.storage import file_name
from site_assets.widgets.tracker.tracker import Tracker
from site_assets.widgets.ui.html import Html, button, buttons, html, notice, slot
from woundlib.core.compat import Any
from woundlib.core.errors import InputError
from woundlib.links import envelope
from woundlib.party import Party
from woundlib.party.storage.backup import reading_backup
from woundlib.party.storage.document import LARGEST_FILE, TOO_LARGE, has_documents


class BackupPanel(Panel):
    """A backup is dated only once it is known, or likely, to have left the page."""

    title = "Back up and restore"
    is_form = False
    _told: Any = None
    _progress = 0.0
    _text = ""

    def __init__(self, tracker: Tracker) -> None:
        super().__init__(tracker)
        self._reader = Background(tracker.page, tracker, self._progressed)

    def body(self) -> Html:
        host, storage = self.tracker.page.host, self.tracker.storage
        has_both = storage.shelf.parties and (storage.book.keys() or storage.book.drafts.listed())
        several = has_both or len(storage.shelf.parties) > 1
        paste = html(
            '<div class="wb-field"><label for="{}-text">Or paste a backup, or links</label>'
            '<textarea id="{}-text" name="text" rows="3" spellcheck="false"></textarea></div>',
            self.id,
            self.id,
        )
        download = button("Download a backup", "download", style="wb-strong")
        return html(
            "<p>Browsers can clear a site's storage, and Safari does after a week away. "
            "A backup holds every party and its log, "
            "and your own tables, house rules, drafts and encounters.</p>{}{}{}",
            notice(host.is_in_app and "This app's browser may not save files. Send or copy it."),
            buttons(
                None if host.is_in_app else download,
                button("Send a backup…", "send") if host.can_share_files() else None,
                button("Copy it as text", "copy"),
                button("Download a backup", "download") if host.is_in_app else None,
                button("This party only", "download", "one") if several else None,
                button("Rules only", "download", "rules") if has_both else None,
            ),
            section(
                "Restore",
                # With no `accept`, since an iPhone's picker greys out JSON files when there is one.
                html(
                    '<div class="wb-field"><label for="{}-file">Choose a backup file</label>'
                    '<input type="file" id="{}-file" data-change="file"></div>',
                    self.id,
                    self.id,
                ),
                form(paste, "Look inside", "pasted"),
            ),
        )

    def live(self) -> Any:
        bar = self._reader.is_running() and html(
            '<label>Reading the backup… <progress max="100" value="{}"></progress></label>',
            int(100 * self._progress),
        )
        return slot(f"{self.id}-told", bar or self._told)

    # Making one

    def on_download(self, tap: Tap) -> None:
        self.download({"one": [self.party], "rules": []}.get(tap.value))

    def download(self, parties: list[Party] | None = None) -> None:
        """Save a file. No browser says whether that worked, so the player can."""
        storage = self.tracker.storage
        name = storage.download_backup(parties)
        if parties is not None:
            answer = None
        elif self.tracker.page.host.is_in_app:
            answer = buttons(button("I have the file", "kept"))
        else:
            answer = buttons(button("No file came", "not_kept", style="wb-quiet"))
        self._tell(notice(f"Look for {name} in your downloads.", "", answer))

    def on_kept(self, _tap: Tap) -> None:
        self._kept("Backed up.")

    def on_not_kept(self, _tap: Tap) -> None:
        self.tracker.storage.withdraw_backup()
        self._tell(notice("Then this browser does not save files. Send or copy the backup."))

    def on_send(self, _tap: Tap) -> None:
        storage, page = self.tracker.storage, self.tracker.page
        names, text = storage.backup()

        def sent(worked: bool) -> None:
            if worked:
                self._kept("Sent.")
            else:
                self._tell(notice("It was not sent."))
            page.draw(self.tracker)

        page.host.share_file(file_name(names, page.host.today(), "txt"), text, sent)

    def on_copy(self, _tap: Tap) -> None:
        storage, page = self.tracker.storage, self.tracker.page
        _, text = storage.backup()

        def copied(worked: bool) -> None:
            if worked:
                self._kept("Copied. Paste it into a note or a file, to keep it.")
            else:
                box = text_to_select(self.id, "Backup", text, 6)
                done = buttons(button("I have copied it", "kept"))
                self._tell(
                    notice("This browser will not copy it. Select it here.", "", [box, done])
                )
            page.draw(self.tracker)

        page.host.copy(text, copied)

    def _kept(self, message: str) -> None:
        self.tracker.storage.note_backup()
        self._tell(notice(message))

    def _tell(self, told: Any) -> None:
        self._told, self.tracker.page.reveal = told, f"{self.id}-live"

    # Reading one

    def on_file(self, _tap: Tap) -> None:
        page = self.tracker.page
        page.host.read_file(
            f"{self.id}-file",
            LARGEST_FILE,
            lambda text: page.run(self.tracker, lambda: self._read(text)),
        )

    def on_pasted(self, tap: Tap) -> None:
        self._read(tap.form["text"])

    def on_as_table(self, _tap: Tap) -> None:
        hand_over(self.tracker.page.host, "own", self._text)

    def _read(self, text: str | None) -> None:
        self._reader.stop()
        if text is None:
            raise InputError(TOO_LARGE)
        start = text[: 2 * envelope.LONGEST]
        if '"format"' not in text and ("://" in start or envelope.find(start)):
            preview_link(self.tracker, text)
            return
        if format_of(text) == RULES:
            preview_rules(self.tracker, text)
            return
        self._text = text
        self._tell(table_offer(text))
        work, self._progress = reading_backup(text, self.tracker.page.host.parse_json), 0
        if has_documents(text):
            self.tracker.storage.with_documents(lambda: self._reader.run(work, self._preview))
        else:
            self._reader.run(work, self._preview)

    def _progressed(self, share: float) -> None:
        self._progress = share
        if self.tracker.panel is self:
            self.tracker.page.draw(self.tracker)
        else:
            self._reader.stop()

    def _preview(self, read: Any) -> None:
        if self.tracker.panel is self:
            preview_backup(self.tracker, *read)
