"""The manual's example rule set, added to a copy of the site with no other edit."""

import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.rolling import address_of, roll_button
from tests.browser.tracker import Tracker
from tests.hosting import ROOT, Host, mkdocs

GUIDE = (ROOT / "docs/manual/adding-rules.md").read_text("utf-8")


@pytest.fixture(scope="module")
def project(made_once, copy_project):
    def make(folder):
        copy_project(folder)
        files = re.findall(r'^```\w+ title="(.+?)"\n(.*?)^```', GUIDE, re.M | re.S)
        assert [name for name, _ in files] == [
            "woundlib/rules/knocks/__init__.py",
            "docs/knocks.md",
        ]
        for name, text in files:
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_text(text, "utf-8")
        built = mkdocs("build", "--strict", cwd=folder)
        assert built.returncode == 0, built.stderr

    return made_once("knocks", make)


@pytest.fixture(scope="module")
def address(project):
    with Host({"/": project / "site"}) as host:
        yield host.origin + "/"


def test_it_has_a_roller_real_dice_links_and_odds(address, new_page, visit):
    page = visit("knocks/", new_page(base_url=address))
    expect(page.locator("#row-knock-ear")).to_contain_text("33.3%")
    expect(page.locator(".wb-odds")).to_contain_text("dead 16.7%")
    page.get_by_label("Real dice").check()
    roll_button(page).click()
    page.get_by_role("button", name="4", exact=True).click()
    expect(page.locator("#row-knock-ear")).to_have_attribute("aria-current", "true")

    friend = visit(address_of(page), new_page(base_url=address))
    expect(friend.locator("article [role=status]").first).to_contain_text("A lost ear.")


def test_it_has_a_place_in_the_tracker(address, new_page):
    tracker = Tracker(new_page(base_url=address), address).open(real_dice=True)
    tracker.add("Mags", "knocks", max_hp=6, grit=9)
    tracker.hit("Mags", 7)
    tracker.answer(5)
    tracker.reload()
    body = tracker.card("Mags").locator(".wb-hurt").get_by_role("img")
    expect(body).to_have_accessible_name(re.compile("head"))
    tracker.tap("Rest")
    expect(tracker.panel).to_contain_text("Likely healed within 1 week.")
    tracker.tap("A night")
    tracker.answer("Pass")
    expect(tracker.summary).to_contain_text("HP 0 → 6")
    expect(tracker.open_card("Mags")).to_contain_text("Scar")


def test_it_has_the_command_line(project):
    command = [sys.executable, "-m", "woundlib", "roll", "knocks", "--seed", "1"]
    rolled = subprocess.run(command, cwd=project, capture_output=True, encoding="utf-8", check=True)
    assert "Knock: d6 shows 6: A broken neck." in rolled.stdout
