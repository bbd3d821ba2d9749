"""The tracker's flows, tapped on a stand-in for the browser."""

import json

from tests.party.test_copies import SmallStore, with_log
from tests.support.parties import brin, hurt_brin, ox, party_of, saves_of, zed
from tests.support.screen import Screen
from woundlib import character
from woundlib.links import link_to, open_link
from woundlib.party import Shelf, as_text, read_backup, write_backup
from woundlib.party.storage.backup import member_file


def tracker(*parties, **options):
    return Screen("tracker", store=saves_of(*parties), **options)


def taps(screen, *names):
    for name in names:
        screen.tap(name)
    return screen


def paste(screen, text):
    return screen.tap("Backup").fill("Or paste", text).tap("Look inside")


def saved(screen):
    return Shelf(screen.store).parties


def hps(screen):
    return [member.character.hp for party in saved(screen) for member in party.members]


def test_a_download_is_named_and_its_date_can_be_withdrawn():
    screen = taps(tracker(party_of("Zoë's / Reds", Ox=ox())), "Backup", "Download a backup")
    assert list(screen.downloads) == ["woundbook-zoë-s-reds-2026-12-25.json"]
    assert "Last backup: 2026-12-25" in screen.text()
    assert "never backed up" in screen.tap("No file came").reload().text()


def test_in_an_app_only_a_backup_that_left_the_page_is_dated():
    for way in ("Send a backup…", "Copy it as text", "I have the file"):
        screen = tracker(party_of(Ox=ox()))
        screen.is_in_app = screen.can_share = True
        assert "never backed up" in taps(screen, "Backup", "Download a backup").text()
        assert "Last backup: 2026-12-25" in screen.tap(way).reload().text()


def test_old_log_lines_go_only_after_a_warning_and_an_offer():
    screen = Screen("tracker", store=SmallStore(saves_of(with_log("Reds", 950_000))))
    assert "Storage is filling up" in screen.text()
    screen.store.room = sum(map(len, screen.store.values()))
    assert "No room for the oldest log lines" in screen.tap("Next round").text()
    (backup,) = screen.tap("Download a backup").downloads.values()
    assert read_backup(backup)[0].log[0].title.startswith("0 x")
    assert "No room" not in screen.text()


def test_each_tab_keeps_its_party():
    first = tracker(party_of("Reds", Ox=ox()), party_of("Blues", Zed=zed()))
    second = taps(Screen("tracker", store=first.store), "Reds: parties and switches", "Open Blues")
    assert [tab.reload().text(".wb-card h2") for tab in (first, second)] == ["Ox", "Zed"]


def test_an_import_adds_unless_told_to_replace():
    party = party_of(Brin=brin())
    backup = write_backup([party])
    party.set(party.members[0].id, hp=3)
    screen = paste(tracker(party), backup)
    assert "Keep mine HP 3 of 16. Use theirs HP 16 of 16." in screen.text(".wb-panel")
    assert hps(screen.tap("Add as a copy")) == [3, 16]
    assert hps(paste(screen, backup).tap("Keep my copy")) == [3, 16]
    assert hps(paste(screen, backup).tap("Go back to this copy")) == [16, 16]


def test_a_faulty_import_names_each_fault_by_its_label_and_adds_nothing():
    good = write_backup([party_of("Sound", Ox=ox()), party_of("Faulty", Brin=brin(), Zed=zed())])
    faulty, crowded, screen = json.loads(good), json.loads(good), tracker()
    first, second = faulty["parties"][1]["members"]
    first["name"], first["character"]["max_hp"], second["rules"] = "B" * 81, "x", 7
    crowded["parties"][0]["members"] *= 151
    told = paste(screen, json.dumps(faulty)).text("[role=alert] li")
    assert all(part in told for part in ("80", "Maximum HP: ", "Rules: "))
    for text, fault in [
        (json.dumps(crowded), "at most 150"),
        (good[:-9], "cut short"),
        ("[]", "not a Woundbook backup"),
        (" ", "nothing in it"),
    ]:
        assert fault in paste(screen, text).text("[role=alert]")
    assert screen.store == {}


def test_a_link_shows_what_it_would_change_and_changes_nothing_by_itself():
    party = party_of(Brin=brin(), Ox=ox())
    theirs = open_link(link_to(party))
    theirs.welcome(party.members[0].with_character(hurt_brin()))
    link = link_to(theirs.members[0], "https://elsewhere.test/wb/")
    screen = tracker(party).paste_address(link)
    assert "HP 16 → −1. New: Severe injury, left arm" in screen.text().replace(
        "Now: bleeding. ", ""
    )
    assert hps(screen.tap("Close")) == [16, 12]
    assert hps(paste(screen, f"Here she is: {link}.").tap("Update my copy")) == [-1, 12]
    assert hps(screen.tap("Undo")) == [16, 12]


def test_a_character_sent_twice_and_then_their_party_make_one_party():
    party, screen = party_of("Reds", Brin=brin(), Ox=ox()), tracker()
    paste(screen, member_file(party.members[0])).tap("Add to Our party")
    party.set(party.members[0].id, hp=3)
    assert hps(paste(screen, member_file(party.members[0])).tap("Update my copy")) == [3]
    assert saved(screen.paste_address(link_to(party)).tap("Add this party")) == [party]
    assert screen.reload().text(".wb-card h2") == "Brin Ox"


def test_switches_that_differ_are_told_first_and_are_no_change_later():
    party = party_of(Ogre=character("tolerance", con=16, base_fort=5, racial_hd=4, max_hp=30))
    party.set_switches("tolerance", racial_dice_add_tolerance=False)
    link = link_to(party.members[0])
    screen = tracker().paste_address(link)
    assert "no for the sender, yes here" in screen.text()
    assert "21 → 24" in screen.text()
    assert "is the same" in screen.tap("Add to Our party").paste_address(link).text()


def test_an_open_share_panel_follows_the_party():
    screen = tracker(party_of(Brin=brin())).tap("Share")
    other = Shelf(screen.store)
    other.parties[0].rename("Blues")
    other.save(other.parties[0])
    screen.page.storage_changed()
    assert open_link(screen.tap("Copy link").clipboard).name == "Blues"


def test_text_too_long_for_a_chat_message_comes_in_parts():
    party = party_of(**{f"Brin {n}": hurt_brin() for n in range(12)})
    screen = taps(tracker(party), "Share", "Copy as text")
    assert "too long for one chat message" in screen.text()
    names = [f"Copy part {n}" for n in range(1, 9) if screen.buttons(f"Copy part {n}")]
    parts = [screen.tap(name).clipboard for name in names]
    assert max(map(len, parts)) <= 2000
    assert "\n\n".join(parts) == as_text(party)


def test_going_on_without_someone_takes_the_count_on_screen_and_names_them():
    screen = tracker(party_of(Brin=hurt_brin(), Ox=ox(hp=1))).tap("Rest")
    screen.fill("How many days", 12).tap("Days").fill("How many days", 2).tap("Go on without them")
    assert screen.text(".wb-summary").startswith("2 days pass Close Brin Left out")
    assert "Still bleeding." in screen.text(".wb-summary")
    assert hps(screen) == [-1, 3]


def test_the_card_follows_a_location_that_is_changed_after_apply():
    store = saves_of(party_of(Brin=brin(hp=1))) | {"real_dice": "true"}
    page = Screen("roller discrete hit", store=store).fill("Roll for", "Brin")
    taps(page.fill("Damage", 2), "Take the blow", "1", "5", "Pass", "Apply to Brin", "Right leg")
    screen = Screen("tracker", store=store).tap("Brin")
    assert screen.text(".wb-hurt b") == "Right leg damaged"
    assert screen.document.select('.wb-hurt [aria-label^="Body: right leg"]')


def test_each_party_has_its_own_members_and_switches():
    screen = taps(tracker(party_of("Reds", Ox=ox())), "Reds: parties and switches")
    screen.fill("The stabilisation roll", "fort")
    assert saved(screen)[0].members[0].character.switches["stabilise"] == "fort"
    taps(screen, "New party", "Party 2: parties and switches")
    assert screen.fill("Name", "Blues").tap("Rename").reload().text(".wb-card") == ""
    screen.paste_address(link_to(party_of(Kit=ox()).members[0])).tap("Add to Blues")
    assert screen.tap("Blues: parties and switches").value("The stabilisation roll") == "percent"
    taps(screen, "Blues: parties and switches", "Open Reds", "Reds: parties and switches")
    assert len(saved(screen.tap("Delete this party"))) == 2
    assert [party.name for party in saved(screen.tap("Delete it for good"))] == ["Blues"]


def test_a_shared_roll_is_withdrawn_once_another_tab_undoes_it():
    screen = tracker(party_of(Brin=brin())).tap("Take damage: Brin").fill("Damage", 17)
    taps(screen, "Apply", "Share this roll", "Copy link")
    assert open_link(screen.clipboard).result == saved(screen)[0].last_result()
    Screen("tracker", store=screen.store).tap("Undo")
    screen.page.storage_changed()
    assert "no longer the last roll" in screen.text(".wb-panel")


def test_what_a_tap_puts_off_is_drawn_once_its_answer_has_been_painted():
    party = party_of(**{name: brin() for name in "ABCDEFG"})
    screen = Screen("tracker", store=saves_of(party))
    after_painting = []
    screen.after_painting = after_painting.append
    for taps, selector, first in (
        (["Rest", "A night"], ".wb-summary .wb-result", 3),
        (["Log"], ".wb-log > li", 5),
    ):
        for name in taps:
            screen.tap(name)
        assert len(screen.document.select(selector)) == first
        after_painting.pop()()
        assert len(screen.document.select(selector)) >= len(party.members)
