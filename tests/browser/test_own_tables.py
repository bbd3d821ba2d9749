"""A group's own tables, with the real clipboard, files, history and interpreter."""

import pytest
from playwright.sync_api import expect

from tests.browser.own_page import OwnPage, long_table, sample
from tests.browser.rolling import address_of
from tests.browser.rule_page import in_view
from woundlib.own.format import schema
from woundlib.tables import read_tables

POST = sample("blog-post.md")
FALLS = "Falls\n1-3 Bruised\n4-5 Broken arm\n6 Dead"
PROSE = "Some talk of the weather in town.\n\n"


@pytest.fixture
def own(page):
    return OwnPage(page)


def test_from_the_clipboard_to_a_roll_that_opens_on_another_phone(own, new_page):
    own.paste(POST)
    expect(own.rows.first).to_contain_text("Neck broken")
    own.button("Use this table").tap()
    result = own.roll()
    assert in_view(own.result)
    link = address_of(own.page)
    assert len(link) < 2000
    expect(OwnPage(new_page(), link).result).to_have_text(result, use_inner_text=True)
    own.page.reload()
    expect(own.result).to_have_text(result, use_inner_text=True)
    expect(own.page.locator("tr[aria-current]")).to_have_count(1)


def test_the_clipboards_rich_text_is_read(own):
    own.paste("d2 Hurt 1 Rich 2 Poor", sample("web-page.html"))
    expect(own.rows).to_have_count(len(read_tables(sample("web-page.html"))[0]["rows"]))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_in_any_usual_encoding(own, encoding):
    data = "d6;Hurt\r\n1–3;Brûlé\r\n4–6;Écrasé".encode(encoding)
    file = {"name": "hurt.csv", "mimeType": "text/csv", "buffer": data}
    own.page.get_by_label("Open a file").set_input_files(file)
    expect(own.rows).to_contain_text(["Brûlé", "Écrasé"])


def test_typing_survives_a_reload_and_back_closes_one_thing_at_a_time(own):
    page = own.page
    own.paste(FALLS).rows.first.tap()
    page.get_by_label("To", exact=True).fill("2")
    expect(page.locator("#own-part-summary")).to_contain_text("33.3%")
    page.get_by_label("Name", exact=True).fill("Winded")
    page.reload()
    expect(page.get_by_label("Name", exact=True)).to_have_value("Winded")
    page.go_back()
    expect(own.rows.first).to_contain_text("Winded")
    page.go_back()
    expect(own.button("Continue")).to_be_in_viewport()


def test_a_second_table_brings_its_roller_into_view(own):
    own.paste(long_table(40)).tap("Use this table")
    expect(own.page.locator(".wb-table")).to_be_visible()
    own.tap("Another table")
    expect(own.field).to_be_in_viewport()
    own.paste(long_table(50, "Second")).rows.last.scroll_into_view_if_needed()
    own.tap("Use this table")
    own.page.wait_for_function("() => typeof history.state !== 'number'")
    expect(own.page.locator(".wb-table")).to_contain_text("Cut 50")
    expect(own.button("Roll a wound")).to_be_in_viewport()


def test_rules_go_to_another_phone_as_a_code_a_link_and_a_file(own, new_page):
    link = own.paste(FALLS).tap("Use this table").link()
    expect(own.tap("QR code").page.locator(".wb-qr svg")).to_be_visible()
    with own.page.expect_download() as saved:
        own.tap("Save as a file")
    by_link, by_file = OwnPage(new_page(), link), OwnPage(new_page())
    by_file.page.get_by_label("Open a file").set_input_files(saved.value.path())
    for reader in (by_link, by_file):
        reader.tap("Keep and use").page.reload()
        assert reader.link() == link


def test_it_is_compared_with_the_built_in_rules(own):
    own.paste(FALLS).tap("Use this table").page.get_by_role("link", name="Compare its odds").tap()
    expect(own.page.locator(".wb-blows svg").last).to_contain_text("Falls")
    expect(own.page.locator("#odds-compare-status")).to_contain_text("Compared")


def test_it_plays_in_the_tracker(own, tracker):
    own.paste("Gutted\n1-3 Die in 1 round.\n4-6 Die in 1 round.").tap("Use this table")
    own.page.get_by_role("link", name="Track a party").tap()
    own.page.wait_for_selector("html[data-ready] .wb-tracker")
    tracker.add("Ida", "Gutted", max_hp=4)
    tracker.hit("Ida", 4)
    tracker.reload()
    tracker.tap("Next round")
    tracker.tap("Next round")
    expect(tracker.card("Ida")).to_contain_text("Dead")


def test_only_the_tables_are_printed(own):
    expect(own.paste(POST).tap("Use this table").page.locator(".wb-table")).to_be_visible()
    own.page.emulate_media(media="print")
    expect(own.page.locator(".wb-table")).to_be_visible()
    expect(own.page.locator("article :is(button, textarea):visible")).to_have_count(0)


@pytest.mark.parametrize(("tables", "rows"), [(1, schema.MOST_ROWS), (schema.MOST_TABLES, 20)])
def test_editing_and_rolling_at_the_limits(own, tables, rows):
    own.paste("".join(long_table(rows, f"Table {n}") for n in range(tables))).rows.first.tap()
    own.page.get_by_label("Name", exact=True).fill("Edited")
    own.tap("Done")
    expect(own.rows.first).to_contain_text("Edited")
    own.page.reload()
    assert own.tap("Use this table").roll()
    expect(own.page.locator(".wb-table tbody tr")).to_have_count(tables * rows)
    expect(own.page.locator(".wb-row").first).to_have_text("Edited")


def test_two_megabytes_are_read_and_far_more_is_refused(own):
    own.paste(PROSE * 200_000)
    expect(own.page.locator("#own-error")).to_contain_text("limit")
    own.paste(PROSE * 60_000 + POST)
    expect(own.rows.first).to_contain_text("Neck broken")


def test_done_tapped_at_once_on_a_bad_value_keeps_the_form(own):
    own.paste("Falls\n1-3 Bruised. Heals in 2 days.\n4-6 Save vs. Death or die.")
    expect(own.rows.last).to_contain_text("on a fail, death")
    own.rows.first.press("Enter")
    own.page.locator(".wb-part", has_text="Heals in 2 days").press("Enter")
    after = own.page.get_by_label("After")
    after.fill("2d4 weeks")
    own.button("Done").tap()
    expect(own.page.locator("#own-error")).to_contain_text("After")
    expect(after).to_have_value("2d4 weeks")
    after.fill("2d4")
    own.tap("Done")
    expect(own.page.locator(".wb-effect")).to_contain_text("Heals in 2d4 days")
