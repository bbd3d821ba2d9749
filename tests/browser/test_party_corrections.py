"""Corrections, questions that wait, and what a merge leaves to settle, on the real interpreter."""

from playwright.sync_api import expect

from tests.party.test_merge import sent
from tests.support.parties import brin, ox, party_of
from woundlib.links import link_to


def test_a_hit_is_corrected_from_the_log_and_asks_for_the_dice_that_it_then_needs(tracker):
    tracker.open(party_of(Brin=brin(), Ox=ox()), real_dice=True).hit("Brin", 7)
    tracker.tap("Next round", "Log", "Change: Brin: Take damage")
    tracker.fill(amount=17)
    tracker.tap("See what changes")
    expect(tracker.panel).to_contain_text("asked for a die or an answer for Brin")
    assert tracker.in_view(tracker.button("Correct it"))
    tracker.tap("Correct it")
    expect(tracker.question).to_be_focused()
    tracker.hit("Ox", 2)
    tracker.tap("Answer: Brin: Take damage")
    tracker.answer(1, 5, 1)
    tracker.tap("Log", "Change: Brin: Take damage")
    tracker.unfold("Change the location")
    tracker.tap("Right leg", "Correct it")
    expect(tracker.card("Brin").locator(".wb-headline")).to_contain_text("Right leg damaged")
    tracker.reload().tap("Undo")
    assert [wound.location for wound in tracker.saved("Brin").wounds] == ["left_arm"]


def test_several_links_leave_a_double_and_a_conflict_in_view(tracker, site_url):
    gm = party_of(Brin=brin(), Ox=ox())
    player, (first, second) = sent(gm), gm.members
    for side, hp in ((gm, 5), (player, 9)):
        side.hit(first.id, 4)
        side.set(second.id, hp=hp)
    tracker.open(gm).tap("Backup")
    tracker.paste("\n".join(link_to(member, site_url) for member in player.members))
    tracker.tap("Update my copy")
    expect(tracker.root.locator(".wb-notices .wb-notice")).to_have_count(2)
    assert tracker.in_view(tracker.button("Use theirs: Ox"))
    tracker.tap("Use theirs: Ox", "Drop one: Brin")
    expect(tracker.root.locator(".wb-hp strong")).to_have_text(["12", "9"])
    expect(tracker.root.locator(".wb-notices .wb-notice")).to_have_count(0)


def test_broken_json_says_where_it_breaks(tracker):
    tracker.open().tap("Backup")
    tracker.paste('{"format":"woundbook",\n"version":3 "parties":[]}')
    expect(tracker.error).to_contain_text("line 2 column 13")
