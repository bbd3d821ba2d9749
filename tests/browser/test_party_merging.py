"""Three phones that keep one party in step, and rule documents that a phone has never seen."""

from playwright.sync_api import expect

from tests.browser.test_party_sharing import SHARING, fragment_of
from tests.browser.tracker import Tracker
from tests.own.making import stored
from tests.support.parties import brin, ox, party_of, zed
from woundlib import own
from woundlib.links import link_to
from woundlib.party import write_backup

QUICK = own.house_rules("discrete", name="Quick", numbers={"severe_days": 10})


def party_link(tracker):
    tracker.tap("Share")
    link = tracker.field("Link").input_value()
    tracker.tap("Close")
    return link


def write_note(tracker, note):
    tracker.menu("Brin", "Edit HP, scores or name")
    tracker.unfold("More")
    tracker.fill(note=note)
    tracker.tap("Save")


def fetched(page):
    return page.evaluate("performance.getEntriesByType('resource').map((it) => it.name).join(' ')")


def test_three_phones_end_with_one_party(tracker, new_page, site_url):
    gm = tracker.open(party_of("Reds", Brin=brin(), Ox=ox(), Zed=zed()))
    link, players = party_link(gm), []
    for seed, name in enumerate(("Brin", "Ox"), 2):
        player = Tracker(new_page(), site_url, seed)
        player.page.add_init_script(SHARING)
        player.open(fragment=fragment_of(link)).tap("Add this party")
        player.open_card(name)
        player.tap("This is my character")
        player.hit(name, 2)
        if name == "Brin":
            write_note(player, "Paid up.")
        player.page.evaluate("sessionStorage.clear()")
        assert player.reload().in_view(player.button("Send to the GM"))
        player.tap("Send to the GM")
        players.append(player)
    gm.hit("Brin", 5)
    write_note(gm, "Owes Ox.")
    gm.hit("Zed", 1)

    gm.page.goto(players[1].page.evaluate("sent"))
    expect(gm.panel).to_contain_text("Ox: HP 12 → 10.")
    gm.tap("Update my copy")
    gm.page.goto(players[0].page.evaluate("sent"))
    expect(gm.panel).to_contain_text("Brin: HP 11 → 9.")
    expect(gm.panel.locator(".wb-version p")).to_contain_text(["Owes Ox.", "Paid up."])
    gm.tap("Keep mine: Brin")
    expect(gm.button("Keep mine: Brin")).to_be_focused()
    gm.tap("Update my copy")

    link = party_link(gm.reload())
    for player in players:
        player.page.goto(link)
        expect(player.panel).to_contain_text("Zed: HP 15 → 14.")
        expect(player.panel.locator(".wb-version")).to_have_count(0)
        player.tap("Update my copy")
        assert player.saved_parties() == gm.saved_parties()
    assert [member.character.hp for member in gm.saved_parties()[0].members] == [9, 10, 14]
    players[0].tap("Undo")
    expect(players[0].hp("Brin")).to_have_text("14")
    assert "/own." not in fetched(gm.page)


def test_a_party_under_documents_opens_plays_and_reloads_on_a_new_phone(
    tracker, new_page, site_url
):
    party = party_of("Reds", Ox=ox())
    party.add("Brin", QUICK, con=12, max_hp=16)
    party.add("Ash", stored("scars"), max_hp=9)
    tracker.open(fragment=fragment_of(link_to(party)))
    expect(tracker.panel).to_contain_text("Brin (Quick): HP 16 of 16")
    assert "/own." in fetched(tracker.page)
    tracker.tap("Add this party")
    tracker.reload().hit("Ash", 2)
    expect(tracker.hp("Ash")).to_have_text("7")

    other = Tracker(new_page(), site_url).open()
    other.tap("Backup")
    other.paste(write_backup(tracker.saved_parties()))
    other.tap("Add this party", "Reds: parties and switches", "Change the rules")
    other.tap("Use Discrete Injury, as written")
    expect(other.panel).to_contain_text("Brin: Now played under Discrete Injury.")
    other.tap("Change the rules")
    assert other.saved("Brin").rules.key == "discrete"
    other.reload().tap("Undo")
    assert other.saved("Brin").rules.document == QUICK
