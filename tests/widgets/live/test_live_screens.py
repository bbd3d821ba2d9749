"""The live table's screens, tapped on stand-ins for the browser and the relay."""

import pytest

from site_assets.widgets.live.relay import ACCEPTED, REFUSED, UNREACHABLE
from site_assets.widgets.page.host import Tap
from tests.support.parties import brin, ox, party_of
from tests.widgets.live.phones import HOUR, Room
from woundlib import character

THE_GMS = {"Next round", "Next turn", "Rest", "Add foes", "Initiative", "End fight", "Share"}


@pytest.fixture
def room():
    return Room()


def go_live(room):
    party = party_of(Brin=brin(max_hp=8), Wyn=ox(hp=5))
    gm = room.phone(party).tap("Share").tap("Go live").tap("Go live")
    link = gm.value("Invite link")
    room.wait()
    return gm.tap("Close"), link


def join(room, link, *taps):
    phone = room.phone(link=link).tap("Join")
    room.wait()
    for name in taps:
        phone.tap(name)
    room.wait()
    return phone


def hit(phone, name, damage):
    return phone.tap(f"Take damage: {name}").fill("Damage", damage).tap("Apply")


def hp(phone, name):
    (row,) = [it for it in phone.document.select(".wb-member") if it.h2.get_text() == name]
    return row.select_one(".wb-hp :is(strong, b)").get_text()


@pytest.fixture
def table(room):
    """A GM and two players, in the first round of a fight."""
    gm, link = go_live(room)
    phones = gm, join(room, link, "Brin"), join(room, link, "Wyn")
    gm.tap("Add foes").fill("Foes", "Ogre 437").tap("Add to the fight").tap("Initiative")
    gm.fill("Ogre", 18).fill("Brin", 12).fill("Wyn", 7).tap("Put in order")
    room.wait()
    return phones


def test_nothing_is_sent_until_the_gm_has_read_what_the_relay_sees(room):
    gm = room.phone(party_of(Brin=brin())).tap("Share").tap("Go live")
    assert "relay.example.org" in gm.text(".wb-panel")
    assert "cannot read" in gm.text(".wb-panel")
    room.wait()
    assert (room.posts, gm.is_live) == (0, False)
    gm.tap("Go live")
    room.wait()
    assert (gm.status(), gm.is_live) == ("In step.", True)
    assert gm.document.select(".wb-qr svg")


def test_a_site_with_no_relay_and_a_page_with_no_https_say_so(room):
    _, link = go_live(room)
    insecure = room.phone(link=link, can_seal=False)
    assert "needs HTTPS" in insecure.text(".wb-panel")
    assert not insecure.buttons("Join")
    without = Room(address="").phone(party_of(Brin=brin()), link=link)
    assert "has no relay" in without.text(".wb-panel")
    assert not without.tap("Close").tap("Share").buttons("Go live")
    assert "Brin" in without.tap("Copy the round").clipboard


def test_a_player_has_their_card_first_and_none_of_the_gms_buttons(room, table):
    gm, _, wyn = table
    assert [row.split()[0] for row in wyn.rows()] == ["Wyn", "Ogre", "Brin"]
    assert wyn.text(".wb-turns") == "Ogre Brin Wyn"
    assert (hp(wyn, "Ogre"), wyn.text(".wb-turn")) == ("unhurt", "Up: Ogre Round 1")
    assert not wyn.labels() & (THE_GMS | {"Take damage: Brin", "Send to the GM"})
    assert not wyn.tap("More: Wyn").labels() & {"Remove", "Mark as dead", "Add a wound"}
    wyn.page.handle(Tap("tracker", "round"))
    assert wyn.text("[role=alert]") == "That is for the GM to do."
    hit(gm, "Ogre", 3)
    room.wait()
    assert hp(wyn, "Ogre") == "hurt"
    assert "Ogre" in wyn.tap("Copy the round").clipboard
    assert "434" not in wyn.text() + wyn.clipboard


def test_a_player_sees_their_turn_and_ends_it(room, table):
    gm, brins, wyn = table
    gm.tap("Next turn")
    room.wait()
    assert (brins.text(".wb-turn b"), wyn.text(".wb-turn b")) == ("Your turn", "Up: Brin")
    brins.tap("End turn")
    room.wait()
    assert (wyn.text(".wb-turn b"), gm.text("[aria-current] h2")) == ("Your turn", "Wyn")
    assert "no turn of yours" in brins.tap("End turn").text("[role=alert]")


def test_a_blow_asks_its_targets_phone_for_the_dice_while_the_gm_goes_on(room, table):
    gm, brins, wyn = table
    brins.fill("Real dice", value=True)
    room.wait()
    hit(gm, "Brin", 9)
    assert not gm.text(".wb-question")
    assert "Waiting" in gm.text(".wb-waiting")
    gm.tap("Next turn")
    room.wait()
    assert "d6" in brins.text(".wb-question")
    assert "past has changed" not in brins.text()
    assert not brins.buttons("Strike it out")
    assert not wyn.text(".wb-question, .wb-waiting")
    assert not wyn.reload().text(".wb-question")
    assert "d6" in brins.reload().text(".wb-question")
    brins.tap("1").tap("5").tap("1")
    room.wait()
    for phone in table:
        assert "−1" in phone.text(".wb-cards")
        assert "left arm" in phone.text(".wb-cards").lower()
        assert not phone.text(".wb-question, .wb-waiting")


def test_the_gm_can_answer_for_a_player(room, table):
    gm, brins, _ = table
    brins.fill("Real dice", value=True)
    room.wait()
    hit(gm, "Brin", 9).tap("Answer").tap("1").tap("5").tap("1")
    assert "Left arm" in gm.tap("The live table").tap("Screen to watch").text(".wb-last")
    room.wait()
    assert not brins.text(".wb-question")
    assert "left arm" in brins.text(".wb-cards").lower()


def test_an_answer_is_no_correction(room, table):
    gm, brins, wyn = table
    brins.fill("Real dice", value=True)
    room.wait()
    hit(gm, "Brin", 9)
    room.wait()
    brins.tap("1").tap("5").tap("1")
    room.wait()
    assert wyn.text(".wb-news").count("Brin:") == 1
    assert "corrected" not in wyn.tap("Log").text(".wb-log")
    gm.tap("Log").tap("Change: Brin: Take damage").fill("Damage", 10)
    gm.tap("See what changes").tap("Correct it")
    room.wait()
    assert "Brin: Take damage corrected" in wyn.text(".wb-log")


@pytest.mark.parametrize(
    ("score", "taps"),
    [(1, ["Next turn"]), (1, ["Next round"]), (20, ["Next turn", "Next turn"])],
    ids=["her turn", "her turn passed over", "first in the round"],
)
def test_a_player_with_real_dice_rolls_their_own_death_save(room, score, taps):
    party = party_of(Brin=character("fifth", max_hp=8), Wyn=character("fifth", max_hp=8))
    gm = room.phone(party).tap("Share").tap("Go live").tap("Go live")
    link = gm.value("Invite link")
    gm.tap("Close").tap("Initiative").fill("Brin", score).fill("Wyn", 7).tap("Put in order")
    hit(gm, "Brin", 8)
    brins = join(room, link, "Brin").fill("Real dice", value=True)
    room.wait()
    for name in taps:
        gm.tap(name)
    room.wait()
    assert "Waiting" in gm.text(".wb-waiting")
    assert not gm.text(".wb-question")
    assert "Death save" in brins.text(".wb-question")
    brins.tap("3")
    room.wait()
    for phone in (gm, brins):
        assert "passed ○○○, failed ●○○" in phone.text(".wb-cards")
        assert not phone.text(".wb-question, .wb-waiting")


def test_a_player_sees_who_is_in_danger_and_who_is_dead_as_the_gm_does(room, table):
    gm, _, wyn = table
    hit(gm, "Brin", 9)
    room.wait()
    assert wyn.text(".wb-in-danger h2") == gm.text(".wb-in-danger h2") == "Brin"
    gm.tap("Initiative").fill("Brin", 12).fill("Ogre", 2).fill("Wyn", 20).tap("Put in order")
    hit(gm, "Brin", 30)
    room.wait()
    assert wyn.text(".wb-dead h2") == "Brin"
    assert [row.split()[0] for row in wyn.rows()] == ["Wyn", "Ogre", "Brin"]
    assert wyn.text(".wb-turns") == "Wyn Ogre"


def test_a_player_takes_up_whoever_the_gm_puts_in_their_place(room, table):
    gm, brins, wyn = table
    hit(gm, "Brin", 40)
    room.wait()
    brins.tap("Replace with…: Brin")
    gm.tap("Replace with…: Brin").fill("Name", "Tam").fill("Rules", "Discrete Injury")
    gm.fill("CON", 9).fill("Maximum HP", 7).tap("Add to the party")
    room.wait()
    assert [phone.rows()[0].split()[0] for phone in (brins, wyn)] == ["Tam", "Wyn"]
    assert hp(hit(brins, "Tam", 2), "Tam") == "5"
    assert brins.reload().rows()[0].startswith("Tam")


def test_every_phone_tells_of_a_rest_in_the_partys_order(room):
    names = ["Ann", "Bo", "Cy", "Di", "Ed"]
    party = party_of(**{name: brin(hp=3) for name in names})
    gm = room.phone(party).tap("Share").tap("Go live").tap("Go live")
    anns = join(room, gm.value("Invite link"), "Ann")
    gm.tap("Close").tap("Rest").tap("A night")
    room.wait()
    assert [it.get_text() for it in anns.document.select(".wb-news bdi")[1:]] == names


def test_a_hidden_foe_reaches_no_player_until_it_is_shown(room, table):
    gm, brins, _ = table
    gm.tap("Add foes").fill("Foes", "Lurker 9").fill("Hidden from the players", value=True)
    gm.tap("Add to the fight")
    room.wait()
    assert "Lurker Hidden" in gm.text(".wb-cards")
    assert "Lurker" not in brins.text() + str(brins.store)
    gm.tap("Lurker").tap("Show to the players")
    room.wait()
    assert hp(brins, "Lurker") == "unhurt"


def test_a_newcomer_adds_a_character_and_the_gm_sees_who_is_here(room):
    gm, link = go_live(room)
    join(room, link, "Brin")
    new = join(room, link)
    assert "Brin On another phone" in new.text(".wb-seats")
    new.tap("Add character").fill("Name", "<Zed>").fill("Rules", "Discrete Injury")
    new.fill("CON", 9).fill("Maximum HP", 7).tap("Add to the party")
    room.wait(130)
    assert new.rows()[0].startswith("<Zed>")
    assert hp(gm, "<Zed>") == "7"
    panel = gm.tap("The live table").text(".wb-panel")
    assert "<Zed> , heard 2 minutes ago" in panel
    assert f"Messages used today: {room.posts}." in panel


def test_a_phone_with_no_signal_plays_on_and_catches_up(room, table):
    gm, _, wyn = table
    wyn.lose_signal().tap("Heal: Wyn").fill("HP restored", 4).tap("Heal")
    hit(gm, "Brin", 2)
    room.wait(600)
    assert wyn.status() == "The relay cannot be reached. 1 change not sent yet."
    assert not wyn.is_live
    wyn.regain_signal()
    room.wait()
    for phone in table:
        assert (hp(phone, "Wyn"), hp(phone, "Brin"), phone.status()) == ("9", "6", "In step.")


@pytest.mark.parametrize(("answer", "said"), [(REFUSED, "is refusing"), (UNREACHABLE, "reached")])
def test_a_relay_in_trouble_offers_a_link(room, table, answer, said):
    gm, brins, _ = table
    room.fail(answer)
    hit(gm, "Brin", 2)
    room.wait()
    assert said in gm.status()
    assert said in brins.status()
    assert (
        hp(brins.paste_address(gm.tap("Send a link").clipboard).tap("Update my copy"), "Brin")
        == "6"
    )
    room.answer = ACCEPTED
    room.wait(300)
    assert [(hp(it, "Brin"), it.status()) for it in table] == [("6", "In step.")] * 3


def test_a_fortnight_later_they_are_live_with_no_new_invite(room, table):
    gm, brins, _ = table
    room.fail(UNREACHABLE)
    hit(gm, "Brin", 3)
    room.now += 14 * 24 * HOUR
    room.messages, room.answer = [], ACCEPTED
    for phone in table:
        phone.reload()
    room.wait(30)
    assert brins.rows()[0].startswith("Brin")
    assert [(hp(it, "Brin"), it.is_live) for it in table] == [("5", True)] * 3


def test_a_player_reads_the_log_and_turns_to_another_party(room, table):
    gm, _, wyn = table
    hit(gm, "Brin", 2)
    room.wait()
    assert "HP 8 → 6" in wyn.tap("Log").text(".wb-log")
    assert not wyn.document.select(".wb-log button")
    wyn.tap("Our party: other parties").tap("New party")
    assert (wyn.is_live, bool(wyn.buttons("Add foes"))) == (False, True)
    wyn.tap("Party 2: parties and switches").tap("Open Our party")
    room.wait()
    assert (wyn.is_live, wyn.buttons("Add foes")) == (True, [])


def test_versions_with_no_past_in_common_are_put_to_a_person(room, table):
    gm, brins, _ = table
    for phone, damage in ((brins.lose_signal(), 1), (gm, 2)):
        storage = hit(phone, "Brin", damage).page.widget("tracker").storage
        storage.change(lambda party: party.turn_to(party.timeline.but(entries=(), pages=())))
    brins.regain_signal()
    room.wait(600)
    assert "Choose a version" in gm.status()
    gm.tap("Use theirs")
    room.wait(60)
    assert (hp(gm, "Brin"), hp(brins, "Brin"), gm.buttons("Use theirs")) == ("7", "7", [])


def test_a_new_invite_shuts_out_the_old_one(room, table):
    gm, brins, wyn = table
    old = gm.tap("The live table").value("Invite link")
    new = gm.tap("New invite").tap("Make a new invite").value("Invite link")
    room.wait()
    assert new != old
    assert "has ended" in wyn.status()
    brins.paste_address(new).tap("Join")
    room.wait()
    hit(gm.reload(), "Brin", 2)
    room.wait()
    assert (hp(brins, "Brin"), hp(wyn, "Brin")) == ("6", "8")
    assert brins.buttons("End turn")


def test_ending_the_table_leaves_everyone_their_copy(room, table):
    gm, brins, _ = table
    gm.tap("The live table").tap("End the table").tap("End it")
    room.wait()
    brins.tap("OK")
    for phone in (gm, brins):
        assert (phone.status(), phone.is_live) == ("", False)
        assert hp(hit(phone.reload(), "Wyn", 1), "Wyn") == "4"
        assert not [key for key in phone.store if key.startswith("live.")]


def test_an_invite_opened_again_goes_straight_to_the_table(room):
    _, link = go_live(room)
    brins = join(room, link, "Brin").paste_address(link)
    assert not brins.buttons("Join")
    assert brins.rows()[0].startswith("Brin")
    assert "damaged" in brins.paste_address(link[:-3]).text("[role=alert]")


def test_joining_waits_for_a_phone_that_has_the_party(room):
    gm, link = go_live(room)
    gm.lose_signal()
    room.messages = []
    new = join(room, link).reload()
    room.wait()
    assert "Joining Our party Waiting for a phone" in new.text()
    gm.regain_signal()
    room.wait(30)
    assert "Who do you play?" in new.text()


def test_the_screen_to_watch_shows_the_order_and_the_last_wound(room, table):
    gm, _, _ = table
    screen = room.phone(link=gm.tap("The live table").value("Invite link")).tap("Only watch")
    hit(hit(gm.tap("Close"), "Brin", 9), "Ogre", 1)
    room.wait()
    assert screen.text(".wb-watch h2") == "Round 1"
    assert screen.text(".wb-large [aria-current]") == "Ogre hurt"
    assert screen.text(".wb-last").startswith("The last wound Brin")
    assert screen.labels() == {"Stop watching", "Leave the table"}
    on_tv = gm.tap("The live table").tap("Screen to watch")
    assert on_tv.text(".wb-large, .wb-last") == screen.text(".wb-large, .wb-last")
    assert "436" not in on_tv.text()
    assert on_tv.tap("Stop watching").buttons("Next turn")
