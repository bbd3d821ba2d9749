"""Nothing is lost: saves, tabs, backups and imports."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.tracker import Tracker
from tests.party.test_copies import after_words
from tests.support.parties import brin, hurt_brin, ox, party_of, saves_of, zed
from woundlib.party import read_backup, write_backup

FULL = """
const setItem = Storage.prototype.setItem;
Storage.prototype.setItem = function (...pair) {
  if (!window.roomMade) throw new DOMException("Full", "QuotaExceededError");
  setItem.apply(this, pair);
};
"""
REFUSED = """
Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Refused", "SecurityError"); },
});
"""
IN_APP = "Mozilla/5.0 (Linux; Android 14; wv) AppleWebKit/537.36 Chrome/131.0 Mobile Safari/537.36"
SHARE_SHEET = """
navigator.canShare = ({ files }) => files[0].name.endsWith(".txt");
navigator.share = async ({ files }) => { window.sent = await files[0].text(); };
"""


def choose_file(tracker, content):
    file = {"name": "party.txt", "mimeType": "text/plain", "buffer": content}
    tracker.field("Choose a backup file").set_input_files(file)


def test_a_backup_is_dated_and_restores_everything(tracker, new_page, site_url):
    tracker.page.add_init_script("navigator.storage.persist = async () => window.persisted = true")
    tracker.open(party_of("Reds", Brin=hurt_brin()), party_of("Blues", Zed=zed()))
    expect(tracker.root).to_contain_text("never backed up")
    tracker.tap("Next round", "Backup")
    assert tracker.page.evaluate("window.persisted")
    backup = tracker.download("Download a backup")
    expect(tracker.reload().root).to_contain_text(re.compile(r"Last backup: \d{4}-\d\d-\d\d\."))

    other = Tracker(new_page(), site_url).open()
    other.tap("Backup")
    choose_file(other, backup)
    expect(other.panel).to_contain_text("Brin (Discrete Injury): HP −2 of 16, 1 wound.")
    assert other.saved_parties() == []
    other.tap("Add these parties")
    restored, original = (json.loads(write_backup(it.saved_parties())) for it in (other, tracker))
    assert restored == original


def test_a_cut_or_newer_save_is_kept_and_can_be_downloaded(tracker):
    cut, newer = party_of("Cut", Ox=ox()), party_of("Newer", Zed=zed())
    saves = saves_of(cut, newer)
    spoiled = {
        f"party.{cut.id}": saves[f"party.{cut.id}"][:-30],
        f"party.{newer.id}": saves[f"party.{newer.id}"].replace('"version":3', '"version":99'),
    }
    tracker.open(stored=saves | spoiled)
    for why, party in (("cut short", cut), ("newer version", newer)):
        with tracker.page.expect_download() as download:
            tracker.root.locator(".wb-notice", has_text=why).get_by_role("button").first.click()
        assert download.value.path().read_text("utf-8") == spoiled[f"party.{party.id}"]
    tracker.add("Brin", "discrete", con=12, max_hp=16)
    assert tracker.reload().names() == ["Brin"]
    assert spoiled.items() <= tracker.stored().items()


@pytest.mark.parametrize("storage", [FULL, REFUSED], ids=["full", "refused"])
def test_play_goes_on_unsaved_with_a_backup_on_offer(tracker, storage):
    tracker.page.add_init_script(storage)
    tracker.open().add("Brin", "discrete", con=12, max_hp=16)
    tracker.hit("Brin", 5)
    expect(tracker.hp("Brin")).to_have_text("11")
    warning = tracker.root.get_by_text("Not saved")
    expect(warning).to_be_in_viewport(ratio=1)
    (party,) = read_backup(tracker.download("Download a backup"))
    assert party.members[0].character.hp == 11
    if storage == FULL:
        tracker.page.evaluate("roomMade = true")
        tracker.tap("Next round")
        expect(warning).to_have_count(0)
        assert tracker.saved("Brin").hp == 11


def test_two_tabs_stay_in_step_and_keep_both_wounds(tracker):
    other = tracker.open(party_of(Brin=brin(), Ada=brin()), real_dice=True).second_tab()
    other.tap("Take damage: Ada")
    other.fill(damage=17)
    tracker.hit("Brin", 17)
    tracker.answer(1, 5, 1)
    expect(other.hp("Brin")).to_have_text("−1")
    other.tap("Apply")
    other.answer(3, 5, 1)
    expect(tracker.card("Ada")).to_contain_text("Left leg damaged")
    wounds = [tracker.saved(name).wounds[0].location for name in ("Brin", "Ada")]
    assert wounds == ["left_arm", "left_leg"]


def test_text_imports_however_it_was_saved(tracker):
    backup = write_backup([party_of("Zoë 🐉", Brin=brin())])
    tracker.open()
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        tracker.tap("Backup")
        assert tracker.field("Choose a backup file").get_attribute("accept") is None
        choose_file(tracker, backup.encode(encoding))
        expect(tracker.panel).to_contain_text("Zoë 🐉, 1 character")
    tracker.tap("Backup")
    tracker.paste(f"\ufeff```json\n{backup}\n```\n")
    tracker.tap("Add this party")
    assert tracker.names() == ["Brin"]


def test_the_largest_backup_is_restored_with_progress_and_written_again(tracker):
    parties = [party_of(name, Brin=brin()) for name in ("A é", "B", "C", "D", "E")]
    for party in parties:
        party.act(party.members[0].id, "hit", damage=17)
        after_words(party, [f"{n:03} " + "x" * 1000 for n in range(919)])
    backup = write_backup(parties).encode()
    assert len(backup) > 4_990_000
    tracker.open().tap("Backup")
    choose_file(tracker, backup.ljust(5_000_001))
    expect(tracker.error).to_contain_text("5 MB")
    choose_file(tracker, backup)
    expect(tracker.root.get_by_role("progressbar", name="Reading the backup")).to_be_attached()
    tracker.button("Add these parties").click(timeout=200_000)
    tracker.tap("Backup")
    again = read_backup(tracker.download("Download a backup"))
    assert again == tracker.reload().saved_parties() == parties
    assert [party.log for party in again] == [party.log for party in read_backup(backup)]


def test_an_apps_own_browser_sends_the_backup_by_its_share_sheet(new_page, site_url):
    tracker = Tracker(new_page(user_agent=IN_APP), site_url)
    tracker.page.add_init_script(SHARE_SHEET)
    party = party_of(Brin=brin())
    tracker.open(party, fragment="#wb1mQlVvU3gMcwUgD42")
    expect(tracker.error).to_contain_text("This link is damaged")
    tracker.tap("Backup", "Download a backup")
    expect(tracker.root).to_contain_text("never backed up")
    tracker.tap("Send a backup…")
    expect(tracker.root).to_contain_text("Last backup")
    assert read_backup(tracker.page.evaluate("sent")) == [party]
