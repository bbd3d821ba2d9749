"""The site as something to read: without JavaScript, through links and search, and on paper."""

import random
import re

import pytest
from playwright.sync_api import expect

import woundlib
from site_assets.widgets.results.result_view import row_id
from tests.browser.rule_page import RulePage
from tests.support.fights import RULE_KEYS, random_fight

SECTIONS = ["at-a-glance", "example", "rulings"]


def ids_on(site_dir, rules):
    return re.findall(r' id="([^"]+)"', (site_dir / rules / "index.html").read_text("utf-8"))


def anchors_of(card):
    notes = card.conditions + card.wounds + card.lasting + card.penalties + card.reminders
    return {note.anchor for note in [*notes, card.danger] if note}


@pytest.mark.parametrize("key", RULE_KEYS)
def test_every_anchor_that_an_action_or_a_card_names_is_on_its_page(site_dir, key):
    rules, ids = woundlib.rule_set(key), ids_on(site_dir, key)
    assert len(ids) == len(set(ids))
    declared = {action.anchor for action in (*rules.actions, *rules.rollers)}
    on_cards = set()
    for seed in range(60):
        for result in woundlib.play(random_fight(key, random.Random(seed))):
            on_cards |= anchors_of(rules.card(result.character))
    assert len(on_cards) > 5
    assert (declared | on_cards) - {""} <= set(ids)


@pytest.mark.parametrize("key", RULE_KEYS)
def test_a_rule_page_reads_without_javascript(new_page, key):
    page = new_page(java_script_enabled=False)
    page.goto(f"{key}/")
    article = page.locator("article")
    expect(article.locator("h1 + p")).to_contain_text("unofficial")
    expect(article.locator("h1 + p a")).to_have_attribute("href", re.compile("^https?://"))
    landmarks = [f"roller-{key}-wound", *SECTIONS]
    assert [id_ for id_ in re.findall(r' id="([^"]+)"', page.content()) if id_ in landmarks] == (
        landmarks
    )
    assert "This needs JavaScript" in article.locator(".wb-roller").first.inner_text()
    shown = dict(
        article.locator("tr[id]").evaluate_all("(rows) => rows.map((r) => [r.id, r.innerText])")
    )
    for table in woundlib.rule_set(key).tables:
        for row in table.rows:
            for text in [row.band(), row.name, row.text, *dict(row.notes).values()]:
                assert text in shown[row_id(table.key, row.key)]


def test_a_rule_page_prints_as_a_reference_sheet(new_page):
    page = new_page(color_scheme="dark")
    RulePage(page, "grot").open().main.roll()
    page.emulate_media(media="print")
    assert not page.locator(":is(button, input, select, nav, .wb-result):visible").count()
    expect(page.get_by_text("Roll on the table alone")).to_be_hidden()
    expect(page.locator("#row-wound-20")).to_be_visible()
    expect(page.locator("article")).to_have_css("color", "rgb(0, 0, 0)")
    expect(page.locator("tr[aria-current]").first).to_have_css("outline-style", "none")
    assert "Death stops everything" in page.locator("article").inner_text()
