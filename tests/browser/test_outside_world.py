"""What particular browsers and apps need, each mimicked in Chromium, and the printed party."""

from playwright.sync_api import expect

from tests.browser.profiles import LAPTOP
from tests.browser.tracker import Tracker
from tests.support.parties import ox, party_of
from woundlib.tables import read_tables

FIREFOX = "Mozilla/5.0 (Android 15; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0"
PROMPT_FOR_STORAGE = """
window.prompts = 0;
navigator.storage.persist = () => (prompts++, new Promise(() => {}));
"""
LOCK_ONLY_IN_A_TAP = """
window.locks = 0;
addEventListener("click", () => (window.tapped = true), true);
navigator.wakeLock.request = async () => {
  if (!window.tapped) throw new DOMException("", "NotAllowedError");
  return (locks++, { release: () => locks-- });
};
"""
NOTE_FILE_TYPES = """
const { createObjectURL } = URL;
window.types = [];
URL.createObjectURL = (blob) => (types.push(blob.type), createObjectURL(blob));
"""


def test_a_wake_lock_that_was_refused_is_asked_for_at_the_next_tap(tracker):
    tracker.page.add_init_script(LOCK_ONLY_IN_A_TAP)
    tracker.open(party_of(Ox=ox())).fill(awake=True)
    assert tracker.reload().page.evaluate("locks") == 0
    tracker.tap("Next round", "Backup")
    assert tracker.page.evaluate("locks") == 1


def test_firefox_is_asked_for_storage_once_and_says_why(new_page, site_url):
    tracker = Tracker(new_page(user_agent=FIREFOX), site_url)
    tracker.page.add_init_script(PROMPT_FOR_STORAGE)
    tracker.open(party_of(Ox=ox())).tap("Next round")
    reason = tracker.page.get_by_text("stored only here")
    expect(reason).to_be_in_viewport()
    assert tracker.page.evaluate("prompts") == 1
    tracker.tap("Backup")
    expect(reason).to_have_count(0)
    tracker.reload().tap("Next round")
    assert tracker.page.evaluate("prompts") == 0


def test_a_download_in_telegram_is_not_dated(tracker):
    tracker.page.add_init_script("window.TelegramWebview = {}")
    tracker.open(party_of(Ox=ox())).tap("Backup")
    expect(tracker.root).to_contain_text("may not save files")
    tracker.download("Download a backup")
    expect(tracker.reload().root).to_contain_text("never backed up")


def test_an_export_reads_back_and_has_the_type_of_its_ending(visit, page):
    page.add_init_script(NOTE_FILE_TYPES)
    visit("grot/")
    page.get_by_role("button", name="Export this table").first.click()
    for name in ("Save Markdown", "Save CSV", "Save JSON"):
        with page.expect_download() as saved:
            page.get_by_role("button", name=name).click()
        assert len(read_tables(saved.value.path().read_text("utf-8"))[0]["rows"]) == 20
    expect(page.get_by_text("own file keeps the effects")).to_be_visible()
    assert page.evaluate("types.slice(-3)") == ["text/markdown", "text/csv", "application/json"]


def test_printed_sheets_tell_nothing_of_the_foes(new_page, site_url):
    party = party_of(Ox=ox())
    party.add_foes("Ogre 26")
    tracker = Tracker(new_page(**LAPTOP), site_url).open(party)
    tracker.hit("Ogre", 3)
    for _ in ("beside the foe's card", "beside the recent events"):
        tracker.page.emulate_media(media="print")
        printed = tracker.page.locator("body").inner_text()
        assert "Ox" in printed
        assert "ogre" not in printed.lower()
        tracker.page.emulate_media(media="screen")
        tracker.page.keyboard.press("Escape")
