"""A whole sitting on a site that an installed wheel built, far from any checkout."""

import pytest
from playwright.sync_api import expect

from tests.browser.tracker import Tracker
from tests.hosting import Host

NAMES = ["Ox", "Brin", "Zed"]


@pytest.fixture
def address(installed_site):
    with Host({"/table/": installed_site}) as host:
        yield f"{host.origin}/table/"


def play_and_correct(tracker):
    tracker.fill(real=True)
    tracker.add("Ox", "tolerance", con=14, base_fort=4, max_hp=12)
    tracker.add("Brin", "discrete", con=12, max_hp=16)
    tracker.add("Zed", "grot", hit_dice=3, die=8, max_hp=15)
    tracker.hit("Ox", 9)
    tracker.tap("Undo")
    tracker.hit("Ox", 5)
    tracker.hit("Brin", 17)
    tracker.answer(1, 5)
    tracker.reload().answer(1)

    tracker.tap("Edit Left arm damaged")
    tracker.fill(severity="severe")
    tracker.tap("Save")
    expect(tracker.card("Brin")).to_contain_text("84 days left")
    tracker.tap("Next round", "Bandage: Brin")
    tracker.menu("Zed", "Edit HP, scores or name")
    tracker.fill(hp=6)
    tracker.tap("Save")


def characters(tracker):
    """Every number that is stored for each character, after a reload."""
    assert tracker.reload().names() == NAMES
    return [tracker.saved(name).dump() for name in NAMES]


def shown_hp(tracker):
    return [tracker.hp(name).inner_text() for name in NAMES]


def restore(tracker, backup, choice):
    tracker.tap("Backup")
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": backup}
    tracker.field("Choose a backup file").set_input_files(file)
    tracker.tap(choice)


def test_a_party_is_played_corrected_backed_up_sent_and_restored(address, new_page):
    gm, player, new_phone = (
        Tracker(new_page(base_url=address), address, seed) for seed in (1, 2, 3)
    )
    play_and_correct(gm.open())
    assert shown_hp(gm) == ["7", "−2", "6"]

    gm.tap("Share")
    link = gm.field("Link").input_value()
    player.open(fragment=link[link.index("#") :]).tap("Add this party")
    assert characters(player) == characters(gm)
    assert shown_hp(player) == shown_hp(gm)

    gm.tap("Backup")
    restore(new_phone.open(), gm.download("Download a backup"), "Add this party")
    assert characters(new_phone) == characters(gm)

    # Play goes on, and a later backup updates the copy, log and all.
    gm.hit("Zed", 2)
    gm.tap("Backup")
    restore(new_phone, gm.download("Download a backup"), "Update my copy")
    assert characters(new_phone) == characters(gm)
    assert shown_hp(new_phone) == ["7", "−2", "4"]
    (theirs,), (ours,) = new_phone.saved_parties(), gm.saved_parties()
    assert theirs.dump() == ours.dump()
    assert list(map(str, theirs.log)) == list(map(str, ours.log)) != []
