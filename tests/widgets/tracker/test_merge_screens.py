"""Merging, one's own character and changes of rules, tapped on a stand-in for the browser."""

import json
from base64 import b85encode
from random import Random

import pytest

import woundlib
from site_assets.widgets.library.rulebook import Rulebook
from tests.party.test_merge import sent
from tests.party.test_rule_documents import QUICK
from tests.support.parties import brin, hurt_brin, ox, party_of, saves_of
from tests.support.screen import Screen
from tests.widgets.tracker.test_tracker import hps, paste, saved, taps, tracker
from woundlib import own
from woundlib.links import link_to, open_link
from woundlib.party import Party, read_backup, write_backup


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


def test_a_conflict_stays_on_the_page_until_one_tap_settles_it():
    screen, link = diverged()
    screen.paste_address(link).tap("Update my copy").reload()
    assert "Brin Keep mine HP 5 of 16. Use theirs HP 9 of 16." in screen.text(".wb-notice")
    assert hps(screen.tap("Use theirs: Brin")) == [9, 2]
    assert not screen.buttons("Keep mine: Brin")
    assert screen.tap("Undo").buttons("Keep mine: Brin")


@pytest.mark.parametrize(("answer", "hp"), [("Drop one", 11), ("Both are right", 6)])
def test_a_blow_entered_on_two_phones_is_pointed_out_until_it_is_settled(answer, hp):
    gm = party_of(Brin=brin())
    player = sent(gm)
    for side in (gm, player):
        side.hit(gm.members[0].id, 5)
    screen = tracker(gm).paste_address(link_to(player)).tap("Update my copy").reload()
    assert "Two phones entered 5 for Brin" in screen.text()
    assert hps(screen.tap(f"{answer}: Brin")) == [hp]
    assert "Two phones" not in screen.reload().text()


def links_of_two_players():
    gm, links = party_of(Brin=brin(), Ox=ox(), Kit=brin()), []
    for at in (0, 1):
        player = sent(gm)
        player.hit(player.members[at].id, 2)
        links.append(link_to(player.members[at], "https://example.org/"))
    return gm, links


def test_several_links_are_listed_merged_and_undone_as_one_while_a_question_waits():
    gm, (first, second) = links_of_two_players()
    gm.real_dice = True
    gm.hit(gm.members[2].id, 17)
    screen = paste(tracker(gm), f"Ann: {first}.\nBo: {second}\nAnn: {first}")
    told = screen.text(".wb-panel")
    assert "2 links" in told
    assert "Brin: Take damage . HP 16 → 14; no wound." in told.partition("What arrives")[2]
    assert hps(screen.tap("Update my copy")) == [14, 10, 16]
    assert hps(screen.tap("Undo")) == [16, 12, 16]
    assert screen.text("[role=status]") == "Undone: the merge. The same link brings it again."
    assert screen.buttons("Answer: Kit: Take damage")


def test_among_several_links_the_one_at_fault_is_named():
    gm, (first, second) = links_of_two_players()
    screen = paste(tracker(gm), f"{first} {second[:-3]}")
    assert "Link 2 of 2. This link is damaged" in screen.text("[role=alert]")
    other = party_of("Others", Zed=brin())
    screen = paste(tracker(gm, other), f"{first} {link_to(other, 'https://example.org/')}")
    assert "different parties" in screen.text("[role=alert]")


def test_a_new_party_and_its_players_links_arrive_together():
    gm, links = links_of_two_players()
    screen = paste(tracker(), " ".join([*links, link_to(gm, "https://example.org/")]))
    assert hps(screen.tap("Add this party")) == [14, 10, 16]


@pytest.mark.parametrize("whole", [True, False])
def test_a_merge_is_planned_again_only_if_the_party_has_changed(monkeypatch, whole):
    plans, plan_merge = [], Party.plan_merge
    monkeypatch.setattr(Party, "plan_merge", lambda *it: plans.append(it) or plan_merge(*it))
    gm = party_of(Brin=brin())
    player = sent(gm)
    player.hit(gm.members[0].id, 2)
    link = link_to(player if whole else player.members[0])
    screen = tracker(gm).paste_address(link)
    assert (hps(screen.tap("Update my copy")), len(plans)) == ([14], 1)
    screen = tracker(gm).paste_address(link)
    Screen("tracker", store=screen.store).tap("Take damage: Brin").fill("Damage", 3).tap("Apply")
    assert hps(screen.tap("Update my copy")) == [11]


def test_a_qr_code_takes_only_the_events_that_leave_it_easy_to_scan():
    party = party_of(Brin=hurt_brin(), Ox=ox())
    for amount in range(30):
        party.hit(party.members[1].id, amount % 3, cause=Random(amount).randbytes(9).hex())
        party.heal(party.members[1].id, 2)
    screen, codes = tracker(party), []
    screen.qr_code = lambda link, _: codes.append(link)
    taps(screen, "Share", "Copy link", "QR code")
    assert len(codes[0].partition("#")[2]) <= 800 < len(screen.clipboard)
    assert open_link(codes[0]).roster == party.roster
