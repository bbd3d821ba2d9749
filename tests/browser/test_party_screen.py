"""The fight screen's layout, and what it asks of the browser: Back, keys and the wake lock."""

from playwright.sync_api import expect

from tests.browser.profiles import LAPTOP
from tests.browser.rolling import restyled_by, with_material
from tests.browser.tracker import Tracker
from tests.support.parties import brin, hurt_brin, ox, party_of, zed

LONG_NAME = "Sister Maud of the Seven Wells"
COUNT_WAKE_LOCKS = """
window.locks = 0;
navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });
"""
ON_TOP = """(part) => {
  const { x, y, width, height } = part.getBoundingClientRect();
  return part.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


def thirteen():
    heroes = {"Brin": hurt_brin(), "Ox": ox(hp=0), "Zed": zed(hp=9), LONG_NAME: brin()}
    party = party_of(**heroes, Ada=hurt_brin(5))
    party.add_foes("6 goblins, 4 hp; ogre 26; wolf 11")
    return party


def rows_in_view(tracker):
    return sum(map(tracker.in_view, tracker.root.locator(".wb-member").all()))


def test_a_phone_shows_six_of_thirteen_with_whole_names_above_a_slim_bar(tracker):
    with_material(tracker.open(thirteen()).page)
    assert rows_in_view(tracker) >= 6
    name = tracker.button(LONG_NAME)
    assert name.evaluate("(name) => name.scrollWidth <= name.clientWidth")
    assert tracker.root.locator(".wb-bar").bounding_box()["height"] <= 80
    assert tracker.page.evaluate("document.documentElement.scrollWidth") == 360


def test_an_empty_party_has_no_bar(tracker):
    expect(tracker.open().root.locator(".wb-bar")).to_be_hidden()
    for name in ("Add character", "Backup"):
        expect(tracker.button(name)).to_be_in_viewport(ratio=1)


def test_a_laptop_shows_all_thirteen_beside_the_card_or_the_question(new_page, site_url):
    tracker = Tracker(new_page(**LAPTOP), site_url).open(thirteen(), real_dice=True)
    edge = tracker.root.locator(".wb-cards").evaluate("(it) => it.getBoundingClientRect().right")

    def expect_beside(part):
        assert rows_in_view(tracker) == 13
        assert tracker.in_view(part)
        assert part.bounding_box()["x"] > edge

    expect_beside(tracker.open_card("Ada").locator(".wb-hurt"))
    tracker.hit("Zed", 12)
    expect_beside(tracker.question)
    tracker.answer("Pass")
    expect_beside(tracker.card("Zed").locator(".wb-result"))
    tracker.tap("Next round")
    expect_beside(tracker.root.locator(".wb-latest").get_by_text("Brin: Bleeds for 1 HP."))


def test_nothing_covers_back_cancel_or_next_round(tracker):
    with_material(tracker.open(thirteen(), real_dice=True).page)
    tracker.hit(LONG_NAME, 17)
    tracker.answer(1, 2)
    for name in ("Back", "Cancel", LONG_NAME, "1"):
        assert tracker.button(name).evaluate(ON_TOP), name
    tracker.answer(15)
    tracker.page.locator("[data-update]").evaluate("(offer) => offer.hidden = false")
    assert tracker.page.locator("[data-update-now]").evaluate(ON_TOP)
    assert tracker.button("Next round").evaluate(ON_TOP)


def test_a_long_result_keeps_its_name_in_view(tracker):
    tracker.open(party_of(Brin=brin(), Wat=ox(con=10, base_fort=0, max_hp=40))).hit("Wat", 36)
    tracker.answer(6, "Slashing")
    assert tracker.button("Wat").evaluate(ON_TOP)
    tracker.page.evaluate("scrollBy(0, 300)")
    assert tracker.button("Wat").evaluate(ON_TOP)


def test_a_number_pad_can_type_dice(tracker):
    tracker.open(party_of(Zed=zed())).tap("Take damage: Zed")
    for digit, sign in (("2", "d"), ("6", "+")):
        tracker.page.keyboard.type(digit)
        tracker.tap(f"Type {sign}")
    tracker.page.keyboard.type("1")
    expect(tracker.field("Damage")).to_have_value("2d6+1")


def test_back_closes_the_panel_and_what_was_typed_is_there_again(tracker):
    page = tracker.page
    page.goto("glossary/")
    tracker.open(thirteen()).tap("Take damage: Brin")
    tracker.fill(damage="7+3", natural_20=True)
    page.evaluate("history.back()")
    expect(tracker.panel).to_have_count(0)
    tracker.tap("Next round", "Take damage: Brin")
    expect(tracker.field("Damage")).to_have_value("7+3")
    expect(tracker.field("The attack was a natural 20")).to_be_checked()

    tracker.tap("Add character")
    tracker.fill(name="Kit", rules="grot", hit_dice=4)
    page.evaluate("history.back()")
    expect(tracker.panel).to_have_count(0)
    tracker.tap("Add character")
    expect(tracker.field("Name")).to_have_value("Kit")
    expect(tracker.panel.locator("[name=hit_dice]")).to_have_value("4")

    tracker.tap("Close")
    page.evaluate("history.back()")
    page.wait_for_url("**/glossary/")


def test_a_fight_is_run_from_the_keyboard(new_page, site_url):
    party = party_of(Brin=hurt_brin(), Ox=ox())
    tracker = Tracker(new_page(**LAPTOP), site_url).open(party)
    keyboard = with_material(tracker.page).keyboard
    expect(tracker.root.get_by_role("list", name="Keys")).to_contain_text("R Next round")

    keyboard.type("jjd2+3\n")
    expect(tracker.hp("Ox")).to_have_text("7")
    keyboard.type("h1\nr")
    expect(tracker.hp("Ox")).to_have_text("8")
    expect(tracker.hp("Brin")).to_have_text("−2")
    keyboard.type("u")
    expect(tracker.hp("Brin")).to_have_text("−1")

    # Every letter of this is a key of ours or of Material's.
    for typed in ("gdust fir 4", "\ni3", "9"):
        keyboard.type(typed)
        keyboard.press("Tab")
    keyboard.type("5\nt")
    assert tracker.names() == ["Ox", "Dust fir", "Brin"]
    keyboard.type("d1\n")
    expect(tracker.hp("Dust fir")).to_have_text("3")
    keyboard.type("a")
    expect(tracker.panel).to_contain_text("Several targets")
    keyboard.press("Escape")
    expect(tracker.panel).to_have_count(0)


def test_the_screen_is_kept_awake_on_request_and_again_after_a_reload(tracker):
    tracker.page.add_init_script(COUNT_WAKE_LOCKS)
    tracker.open(party_of(Ox=ox()))
    assert tracker.page.evaluate("locks") == 0
    tracker.fill(awake=True)
    assert tracker.reload().page.evaluate("locks") == 1
    tracker.fill(awake=False)
    assert tracker.page.evaluate("locks") == 0


def test_forced_colours_show_hp_wounds_and_disclosure_marks(new_page, site_url):
    tracker = Tracker(new_page(forced_colors="active"), site_url).open(thirteen())
    tracker.menu("Ada", "Conditions")
    tracker.tap("More: Ada")

    def shows(part, hide):
        """Whether it looks any different once a script has taken the mark away."""
        before = part.screenshot()
        part.evaluate(hide)
        return part.screenshot() != before

    assert shows(tracker.card("Zed").locator("progress"), "(bar) => bar.value = 0")
    assert shows(tracker.button("Zed"), "(name) => name.ariaExpanded = true")
    assert shows(tracker.panel.locator("summary").first, "(it) => it.parentNode.open = true")
    unhurt = "(body) => body.querySelectorAll('[data-hurt]').forEach((it) => it.dataset.hurt = 0)"
    assert shows(tracker.card("Ada").get_by_role("img"), unhurt)


def test_every_card_is_open_on_paper(tracker):
    tracker.open(party_of(Brin=hurt_brin(), Ada=hurt_brin(5))).tap("Log")
    tracker.page.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(tracker.panel).to_have_count(1)
    expect(tracker.root.locator(".wb-hurt")).to_have_count(2)
    tracker.page.evaluate("dispatchEvent(new Event('afterprint'))")
    expect(tracker.root.locator(".wb-hurt")).to_have_count(0)


def test_lines_that_were_typed_outlast_a_stray_tap(tracker):
    tracker.open(thirteen()).tap("Add character", "Add several at once")
    tracker.fill(lines="Kit 9 12\nWat 8 11")
    tracker.tap("Take damage: Brin", "Add character")
    expect(tracker.panel.locator("[name=lines]")).to_have_value("Kit 9 12\nWat 8 11")


def test_a_hit_restyles_no_other_row(tracker):
    tracker.open(party_of(**{f"Member {n}": brin() for n in range(60)}))
    tracker.tap("Take damage: Member 1")
    tracker.fill(damage=1)
    assert 0 < restyled_by(lambda: tracker.tap("Apply"), tracker.page) < 60
