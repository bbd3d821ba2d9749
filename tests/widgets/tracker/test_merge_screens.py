"""Merging, one's own character and changes of rules, tapped on a stand-in for the browser."""

import json
from base64 import b85encode
from random import Random

import woundlib
from site_assets.widgets.library.rulebook import Rulebook
from tests.browser.tracker import brin, hurt_brin, ox, party_of, saves_of
from tests.party.test_merge import sent
from tests.party.test_rule_documents import QUICK
from tests.support.screen import Screen
from tests.widgets.tracker.test_tracker import hps, paste, saved, taps, tracker
from woundlib import own
from woundlib.links import link_to, open_link
from woundlib.party import read_backup, write_backup


def diverged():
    """The GM's screen, and a link in which Brin is disputed and Ox is simply newer."""
    gm = party_of(Brin=brin(), Ox=ox())
    player, (first, second) = sent(gm), gm.members
    gm.set(first.id, hp=5)
    player.set(first.id, hp=9)
    player.set(second.id, hp=2)
    return tracker(gm), link_to(player)


def test_a_conflict_shows_both_versions_and_is_asked_until_it_is_chosen():
    screen, link = diverged()
    told = screen.paste_address(link).text(".wb-panel")
    assert "Ox : HP 12 → 2." in told
    assert "Brin Keep mine HP 5 of 16. Use theirs HP 9 of 16." in told
    assert hps(screen) == [5, 12]
    assert hps(screen.tap("Update my copy")) == [5, 2]
    screen.paste_address(link).tap("Use theirs: Brin")
    assert screen.text("[aria-pressed=true]") == "Use theirs"
    assert hps(screen.tap("Update my copy")) == [9, 2]
    assert "choice to make" not in screen.paste_address(link).text()


def test_a_wrong_choice_can_be_put_right_from_the_same_link():
    screen, link = diverged()
    taps(screen.paste_address(link), "Keep mine: Brin", "Update my copy")
    assert "older than yours" in screen.reload().paste_address(link).text()
    assert hps(taps(screen, "Use theirs: Brin", "Update my copy")) == [9, 2]
    assert hps(screen.tap("Undo")) == [5, 2]


def test_a_merge_past_the_limit_is_refused_in_the_preview():
    gm = party_of(Brin=brin())
    player = sent(gm)
    for side in (gm, player):
        for _ in range(80):
            side.duplicate(side.members[0].id)
    screen = paste(tracker(gm), write_backup([player]))
    assert "cannot be merged. A party holds at most 150" in screen.text(".wb-panel")
    assert len(saved(screen.tap("Add as a copy"))) == 2


def test_a_phone_opens_on_its_own_character_and_sends_them_with_one_tap():
    party = party_of(Ox=ox(), Brin=hurt_brin())
    screen = taps(tracker(party), "Brin", "This is my character")
    later = Screen("tracker", store=screen.store)
    assert open_link(later.tap("Send to the GM").clipboard) == party.members[1]
    assert not taps(later, "Close", "Ox").buttons("This is my character")
    taps(later, "Brin", "Not my character")
    assert not Screen("tracker", store=screen.store).buttons("Send to the GM")


def test_what_is_shared_with_players_has_no_foes():
    party = party_of(Brin=brin())
    party.add_foes("6 goblins, 4 hp")
    # Too much for a link, however it is compressed.
    party.set(party.members[0].id, note=b85encode(Random(1).randbytes(1600)).decode())
    screen = taps(tracker(party), "Share", "Save as a file", "Copy as text")
    (file,) = screen.downloads.values()
    assert "Goblin" not in file + screen.clipboard
    assert [member.name for member in read_backup(file)[0].members] == ["Brin"]


def test_rules_change_after_a_preview_and_change_back():
    screen = tracker(party_of(Brin=hurt_brin(), Ox=ox()))
    Rulebook(screen).keep(woundlib.rule_set(QUICK))
    opening = ("Our party: parties and switches", "Change the rules")
    told = taps(screen, *opening, "Use Quick").text(".wb-panel")
    assert "Brin: Now played under Quick. Open wounds stay" in told.replace(" :", ":")
    assert "documents" not in saved(screen)[0].dump()
    assert saved(screen.tap("Change the rules"))[0].members[0].character.rules.document == QUICK
    taps(screen.reload(), *opening, "Use Discrete Injury, as written", "Change the rules")
    assert saved(screen)[0].members[0].character == hurt_brin()


def test_an_edit_to_the_partys_document_is_offered():
    party = party_of(Ox=ox())
    party.add("Brin", QUICK, con=12, max_hp=16)
    edited = own.house_rules("discrete", name="Quicker", numbers={"severe_days": 5})
    for answers, name in [
        (["Not now"], "Quick"),
        (["See what would change", "Change the rules"], "Quicker"),
    ]:
        screen = tracker(party)
        Rulebook(screen).keep_own(woundlib.rule_set(edited), woundlib.rule_set(QUICK).key)
        assert "Quicker has a newer version" in screen.reload().text()
        assert "newer version" not in taps(screen, *answers).reload().text()
        assert saved(screen)[0].members[1].character.rules.name == name


def test_a_member_whose_rules_are_missing_says_why_and_can_be_removed():
    party = party_of(Brin=brin(), Ox=ox())
    store, key = saves_of(party), f"party.{party.id}"
    save = json.loads(store[key])
    save["parties"][0]["members"][0]["rules"] = "gurps"
    screen = Screen("tracker", store=store | {key: json.dumps(save)})
    assert "Cannot be played. This copy of Woundbook lacks the rules “gurps”" in screen.text()
    assert not screen.buttons("Take damage: Brin")
    taps(screen, "Next round", "Rest", "Share", "Log", "Close", "Brin", "Change the rules", "Close")
    assert "Something went wrong" not in screen.text()
    assert [it.name for it in saved(screen.tap("Remove"))[0].members] == ["Ox"]
