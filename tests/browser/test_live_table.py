"""The live table in Chromium, through the real ntfy. tests/widgets/live has each screen."""

import base64
import json

import pytest
from playwright.sync_api import expect

from tests.browser.engines import INSECURE_HOST
from tests.browser.live_table import go_live, in_step, join, posts_of, status, topic_of
from tests.browser.tracker import Tracker
from tests.support.parties import brin, ox, party_of

# The browser logs each request that fails.
cuts_the_relay_off = pytest.mark.causes_faults("Failed to load resource")


@pytest.fixture
def gm(relay, tracker):
    return tracker.open(party_of("Regulars", Brin=brin(max_hp=8), Wyn=ox(max_hp=731, hp=500)))


@pytest.fixture
def joins(gm, new_page, site_url):
    """`joins("Brin")` is a phone that has taken up the GM's invite, and plays that character."""
    link = go_live(gm)
    return lambda name: join(new_page(), site_url, link, name, seed=sum(name.encode()))


def show(phones, **hps):
    for phone in phones:
        for name, hp in hps.items():
            expect(phone.hp(name)).to_have_text(str(hp))


@cuts_the_relay_off
def test_an_evening_and_the_next(relay, gm, joins, axe_source):
    brins, wyn = joins("Brin"), joins("Wyn")
    phones = (gm, brins, wyn)
    brins.fill(real=True)
    gm.tap("The live table")
    expect(gm.panel).to_contain_text("Brin (real dice)")
    gm.tap("Add foes")
    gm.fill(foes="Ogre 4173")
    gm.tap("Add to the fight", "Initiative")
    for name, score in (("Ogre", "18"), ("Brin", "12"), ("Wyn", "7")):
        gm.panel.get_by_role("textbox", name=name).fill(score)
    gm.tap("Put in order")
    gm.hit("Ogre", 2)
    expect(wyn.card("Ogre").locator(".wb-hp")).to_have_text("hurt")

    gm.hit("Brin", 9)
    gm.tap("Next turn")
    expect(brins.question).to_contain_text("d6")
    brins.answer(1, 5, 1)
    for phone in phones:
        expect(phone.card("Brin")).to_contain_text("left arm", ignore_case=True)
    expect(brins.news).to_contain_text("Your turn")
    brins.page.evaluate(axe_source)
    assert brins.page.evaluate("axe.run('#tracker').then((it) => it.violations)") == []
    brins.tap("End turn")
    expect(wyn.news).to_contain_text("Your turn")

    wyn.page.context.set_offline(True)
    wyn.tap("Heal: Wyn")
    wyn.field("HP restored").fill("4")
    wyn.tap("Heal")
    gm.tap("Next round")
    expect(status(wyn)).to_have_text("The relay cannot be reached. 1 change not sent yet.")
    wyn.page.context.set_offline(False)
    show(phones, Wyn=504)
    expect(wyn.news).to_contain_text("Round 2")
    in_step(*phones)

    for phone in (brins, wyn):
        held = json.dumps(phone.stored()) + phone.root.inner_html()
        assert "Ogre" in held
        assert "4173" not in held
        assert "4171" not in held

    relay.stop()
    gm.hit("Wyn", 3)
    for phone in phones:
        phone.page.goto("about:blank")
    relay.start()
    for phone in phones:
        phone.open()
    show(phones, Wyn=501)
    in_step(*phones)


def test_the_relay_holds_nothing_that_it_can_read_and_junk_changes_nothing(relay, gm, joins):
    wyn = joins("Wyn")
    gm.hit("Wyn", 1)
    show([wyn], Wyn=499)
    topic = topic_of(gm)
    stored = relay.stored(topic)
    sealed = [base64.b64decode(it["message"], validate=True) for it in stored]
    assert len({it[:12] for it in sealed}) == len(sealed) >= 2
    assert {name for it in stored for name in it} == {
        *("id", "time", "expires", "event", "topic", "message")
    }
    # Each is long enough not to turn up among random bytes by chance.
    for word in ("Regulars", "Brin", '"Wyn', "discrete", ":731", ":500", "wb3 "):
        assert word.encode() not in b"".join(sealed)

    altered = base64.b64encode(sealed[-1][:-1] + bytes([sealed[-1][-1] ^ 1]))
    for junk in (
        "hello",
        "AAAA",
        "A",
        "\\ud83d 💀".encode(),
        "\x01" * 4000,
        altered,
        stored[0]["message"],
    ):
        assert relay.request("POST", f"/{topic}", junk)[0] == 200
    gm.hit("Wyn", 1)
    show([gm, wyn], Wyn=498)
    in_step(gm, wyn)


@cuts_the_relay_off
def test_play_goes_on_while_the_relay_is_down_or_refusing(relay, gm, joins):
    wyn = joins("Wyn")
    in_step(gm, wyn)
    relay.use_up_allowance()
    # It allows one more request every five seconds, which a change may be lucky enough to get.
    gm.page.route("**/*firebase*", lambda route: (relay.use_up_allowance(), route.continue_()))
    gm.hit("Wyn", 1)
    expect(status(gm)).to_have_text("The relay is refusing. 1 change not sent yet.")
    expect(gm.button("Send a link")).to_be_visible()
    gm.page.unroute_all()

    relay.stop()
    wyn.hit("Wyn", 2)
    expect(status(wyn)).to_have_text("The relay cannot be reached. 1 change not sent yet.")
    expect(wyn.page.locator("html[data-live]")).to_have_count(0)
    relay.start()
    show([gm, wyn], Wyn=497)
    in_step(gm, wyn)


def test_two_tabs_send_each_change_once_and_lose_nothing(gm, joins):
    wyn = joins("Wyn")
    second = gm.second_tab()
    in_step(gm, second, wyn)
    posts = posts_of(gm.page.context)
    gm.hit("Wyn", 1)
    show([wyn, second], Wyn=499)
    wyn.hit("Wyn", 2)
    show([gm, second], Wyn=497)
    in_step(gm, second)
    assert len(posts) == 1
    second.page.close()
    gm.hit("Wyn", 1)
    show([wyn], Wyn=496)


def test_what_is_being_typed_outlasts_a_change_of_order(gm, joins):
    wyn = joins("Wyn")
    wyn.tap("Take damage: Wyn")
    wyn.fill(damage=1)
    gm.tap("Take damage: Brin")
    gm.fill(damage=2)
    third = joins("Add character")
    third.fill(name="Zed", rules="discrete", con=9, max_hp=7)
    third.tap("Add to the party")
    show([gm, wyn], Zed=7)
    gm.tap("Apply")
    wyn.tap("Apply")
    show([third], Brin=6, Wyn=499)


def test_a_party_that_never_goes_live_fetches_none_of_it(tracker, site_dir):
    fetched = []
    tracker.page.on("request", lambda request: fetched.append(request.url.rpartition("/")[2]))
    tracker.open(party_of(Brin=brin())).tap("Next round", "Copy the round", "Share")
    (bundle,) = site_dir.glob("assets/live.*")
    assert bundle.name not in fetched
    tracker.tap("Go live")
    expect(tracker.panel).to_contain_text("cannot read them")
    assert bundle.name in fetched


def test_a_page_without_https_says_so_and_play_goes_on(new_page, site_url):
    address = site_url.replace("127.0.0.1", INSECURE_HOST)
    phone = Tracker(new_page(base_url=address), address).open(party_of(Brin=brin()))
    phone.tap("Share", "Go live")
    expect(phone.panel).to_contain_text("needs HTTPS")
    phone.hit("Brin", 1)
    show([phone], Brin=15)
