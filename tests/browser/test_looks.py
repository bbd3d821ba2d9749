"""What only a browser can show of the pages' design: places, sizes, terms, keys and paper."""

import io
import re

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

import woundlib
from site_assets.widgets.results.result_view import row_id
from tests.browser.profiles import LAPTOP
from tests.browser.rolling import roll, roll_button, wait_for
from tests.browser.rule_page import RulePage, broken_words, in_view
from tests.support.fights import RULE_KEYS
from tests.support.parties import party_of
from woundlib.core.registry import GAMES
from woundlib.links import link_to

MAIN_TABLES = {"tolerance": "effects", "discrete": "effects", "grot": "wound"}


def test_the_home_pages_first_screen_rolls_and_leads_to_each_roller_and_the_party(page):
    page.goto("")
    for key in [*RULE_KEYS, "party"]:
        expect(page.locator(f'article a[href="{key}/"]').first).to_be_in_viewport()
    for game in GAMES:
        expect(page.locator(f'article .choices a[href="{game}/"]')).to_be_in_viewport()
    expect(page.locator("article")).to_contain_text("gory", ignore_case=True)
    assert in_view(roll_button(page))
    assert in_view(page.locator(".cover"))
    words = roll(page)
    assert in_view(page.locator(".wb-headline"))
    page.reload()
    expect(page.locator("article [role=status]")).to_have_text(words, use_inner_text=True)


def test_each_rule_set_has_its_own_look_and_its_table_within_four_screens(page):
    looks = set()
    for key, table in MAIN_TABLES.items():
        page.goto(f"{key}/")
        first = page.locator("#" + row_id(table, woundlib.rule_set(key).table(table).keys[0]))
        expect(first).to_be_visible()
        place = first.bounding_box()
        assert place["y"] + place["height"] < 4 * 640, key
        looks.add(page.locator("h1").evaluate("(title) => getComputedStyle(title).fontFamily"))
    assert len(looks) == len(MAIN_TABLES)


@pytest.mark.parametrize("key", RULE_KEYS)
def test_no_caption_repeats_a_heading(site_dir, key):
    page = (site_dir / key / "index.html").read_text("utf-8")
    captions = set(re.findall(r"<caption>([^<]+)", page))
    assert captions
    assert not captions & set(re.findall(r"<h[23] [^>]*>([^<]+)", page))


def test_the_longest_word_of_a_wounds_name_stays_whole_beside_the_body(page, visit, site_url):
    page.set_viewport_size({"width": 320, "height": 640})
    visit(link_to(woundlib.roll("grot", seed=27), site_url))
    name = page.locator(".wb-figure ~ .wb-headline > b")
    expect(name).to_contain_text("Utter Disembowelment")
    page.evaluate("document.fonts.ready")
    assert broken_words(name) == []


def test_a_term_opens_in_place_in_a_result_and_closes_again(page):
    book = RulePage(page, "grot").open()
    book.real_dice.check()
    book.main.button.tap()
    book.main.answer(17)
    address, term = book.address(), book.main.status.get_by_role("link", name="Deathclock")
    term.tap()
    meaning = book.main.status.get_by_role("note")
    expect(meaning).to_contain_text("roll your base die")
    assert in_view(meaning)
    expect(meaning.get_by_role("link")).to_have_attribute("href", re.compile("/grot/#deathclock$"))
    term.tap()
    expect(meaning).to_have_count(0)
    assert book.address() == address


def test_a_term_opens_in_place_on_a_card(tracker):
    who = woundlib.character("tolerance", **woundlib.rule_set("tolerance").sample)
    dice = {"location": [5], "stabilise": [1]}
    hurt = woundlib.act(who, "hit", damage=45, type="piercing", dice=dice).character
    tracker.open(party_of(Hakka=hurt)).tap("Hakka")
    tracker.open_card("Hakka").get_by_role("link", name="Disabled", exact=True).tap()
    expect(tracker.root.get_by_role("note")).to_contain_text("one action in a round")


def test_marks_are_daggers_until_one_is_tapped(page):
    book = RulePage(page, "grot").open()
    first, last = page.locator(".mark").first, page.locator(".mark:visible").last
    assert last.bounding_box()["width"] < 15
    first.tap()
    assert last.bounding_box()["width"] > 30
    expect(first).to_be_in_viewport()
    book.settings.get_by_label("Label our rulings").uncheck()
    assert last.bounding_box()["width"] < 15


def test_a_few_tabs_reach_the_button_and_no_shortcut_leaves_a_question(new_page):
    page = new_page(**LAPTOP)
    book = RulePage(page, "grot").open()
    for _ in range(8):
        page.keyboard.press("Tab")
        if book.main.button.evaluate("(button) => button === document.activeElement"):
            break
    expect(book.main.button).to_be_focused()

    book.real_dice.check()
    book.main.button.click()
    page.wait_for_selector("html.js", state="attached")
    # Material listens on the window.
    page.evaluate("heard = []; addEventListener('keydown', (event) => heard.push(event.key))")
    page.locator("h1").click()
    page.keyboard.type("psnx")
    assert page.evaluate("heard") == ["x"]


def test_a_qr_code_fits_a_phone_on_its_side(new_page):
    page = new_page(viewport={"width": 640, "height": 320})
    book = RulePage(page, "grot").open()
    book.main.roll()
    book.main.tap("Share")
    book.main.tap("QR code")
    expect(book.main.root.get_by_role("img", name="QR code")).to_be_visible()
    assert zxingcpp.read_barcode(Image.open(io.BytesIO(page.screenshot()))).text == book.address()


def test_dice_and_a_wounded_part_show_in_forced_colours(new_page):
    main = RulePage(new_page(forced_colors="active", color_scheme="dark"), "discrete").open().main
    main.roll()
    for drawing in (main.status.locator("[data-die]").first, main.status.locator(".wb-figure")):
        picture = Image.open(io.BytesIO(drawing.screenshot())).convert("L")
        light = sum(picture.histogram()[128:]) / (picture.width * picture.height)
        assert 0.03 < light < 0.9


def test_a_folds_mark_shows_in_forced_colours(new_page):
    main = RulePage(new_page(forced_colors="active", color_scheme="dark"), "grot").open().main
    picture = Image.open(io.BytesIO(main.summary.screenshot())).convert("L")
    corner = picture.crop((picture.width - 24, 0, picture.width, picture.height))
    assert corner.getextrema()[1] > 128


@pytest.mark.parametrize("key", RULE_KEYS)
def test_a_sheet_has_every_table_on_two_sides_and_a_code_for_its_page(new_page, site_url, key):
    page = new_page(**LAPTOP, device_scale_factor=3)
    page.goto(f"{key}/")
    rows = page.locator("tr[id]").all_text_contents()
    page.get_by_role("link", name="one sheet to print").click()
    page.wait_for_url(f"**/{key}/sheet/")
    wait_for(page, "data-ready")
    assert page.locator("tr[id]").all_text_contents() == rows
    code = page.get_by_role("img", name="QR code")
    expect(code).to_be_visible()
    page.evaluate("document.fonts.ready.then(() => {})")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) in (1, 2), paper
    page.emulate_media(media="print")
    printed = page.locator("article").inner_text()
    for table in woundlib.rule_set(key).tables:
        assert all(note in printed for row in table.rows for _, note in row.notes)
    picture = Image.open(io.BytesIO(code.screenshot()))
    assert zxingcpp.read_barcode(picture).text == f"{site_url}{key}/"
