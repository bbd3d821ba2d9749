"""A host's own pages, Python and files, in a copy that keeps the first release's mkdocs.yml."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.rolling import roll, wait_for
from tests.hosting import ROOT, Host, build_site

MANUAL = (ROOT / "docs/manual/hosting.md").read_text("utf-8")
MATERIAL_FEATURES = """
!!! tip
    Duck.

!!! example
    Ouch.

=== "One"
    First tab.
=== "Two"
    Second tab.
"""
FILES = {
    "ambush.md": re.search(r"```html\n(.*?)```", MANUAL, re.DOTALL)[1],
    "camp/index.md": """
<script type="mpy" src="code/main.py" config="code/pyscript.toml"></script>

::: roller grot wound
""",
    "camp/code/pyscript.toml": '[files]\n"names.py" = ""',
    "camp/code/names.py": "NAME = 'Night watch'",
    "camp/code/main.py": """
import asyncio
from pyscript import display, fetch
from names import NAME
import woundlib, woundlib.party
from woundlib import links, odds

who = woundlib.character("discrete", con=12, max_hp=16)
party = woundlib.party.Party(NAME)
(hit,) = woundlib.play({
    "rules": "discrete",
    "character": {"con": 12, "max_hp": 16},
    "steps": [{"do": "hit", "damage": 3}],
})
display(f"{party.name}: {hit.character.hp} HP, {len(woundlib.rule_sets())} rule sets")
display(odds.__name__)
await asyncio.sleep(0.01)
display(await fetch("../map%20%231.txt").text())
""",
    "slip.md": '<script type="mpy">\nwoundlib.roll("grot")\n</script>',
    "plain.md": MATERIAL_FEATURES,
    "rolling.md": f"---\nlook: camp\n---\n{MATERIAL_FEATURES}\n::: roller grot wound",
    "extra.js": "document$.subscribe(() => (document.body.dataset.extra = 'ran'))",
    "google123.html": "google-site-verification: google123.html",
    "map #1.txt": "Here be dragons",
    "_headers": "/*\n  X-Frame-Options: DENY",
    "_redirects": "/old /grot/",
    "netlify.toml": "",
}
HIDDEN_BY_THE_HOST = ("_headers", "_redirects", "netlify.toml")


@pytest.fixture(scope="session")
def hosts_site(made_once, copy_project):
    def make(folder):
        copy_project(folder, manual=False)
        for name, text in FILES.items():
            (folder / "docs" / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / "docs" / name).write_text(text, "utf-8")
        shutil.copy(ROOT / "tests/site/mkdocs-1.0.0.yml", folder / "mkdocs.yml")
        with (folder / "mkdocs.yml").open("r+") as file:
            tabs = "  - tables\n  - pymdownx.tabbed: {alternate_style: true}\n"
            config = file.read().replace("  - tables\n", tabs)
            file.seek(0)
            file.write(config + "extra_javascript: [extra.js]\n")
        build_site(folder / "site", cwd=folder)
        for name in HIDDEN_BY_THE_HOST:
            (folder / "site" / name).unlink()

    return made_once("hosts-site", make) / "site"


@pytest.fixture
def host(hosts_site):
    with Host({"/book/": hosts_site}) as host:
        yield host


@pytest.fixture
def page(new_page, host):
    return new_page(base_url=f"{host.origin}/book/", service_workers="allow")


@pytest.mark.causes_faults("404")
def test_a_hosts_python_runs_offline_whatever_files_the_host_adds_or_hides(page, host):
    page.goto("glossary/")
    wait_for(page, "data-offline")
    host.stop()
    page.context.set_offline(True)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")

    page.add_init_script("window.done = new Promise((r) => addEventListener('py:all-done', r))")
    page.goto("ambush/")
    page.evaluate("done.then(() => true)")
    page.get_by_role("button", name="Spring the trap").tap()
    expect(page.get_by_role("status")).to_contain_text(re.compile(r"\w+\."))

    page.goto("camp/")
    expect(page.locator("article")).to_contain_text("Night watch: 13 HP, 3 rule sets")
    expect(page.locator("article")).to_contain_text("woundlib.odds")
    expect(page.locator("article")).to_contain_text("Here be dragons")
    roll(page)


@pytest.mark.causes_faults
def test_a_slip_in_a_hosts_python_is_shown(page):
    page.goto("slip/")
    expect(page.locator(".py-error")).to_contain_text("NameError")


@pytest.mark.parametrize(("address", "look"), [("plain/", None), ("rolling/", "camp")])
def test_what_material_documents_works(page, address, look):
    page.goto(address)
    assert page.locator("html").get_attribute("data-look") == look
    icons = page.locator(".admonition-title").evaluate_all(
        "(titles) => titles.map((title) => getComputedStyle(title, '::before').maskImage)"
    )
    assert len({icon for icon in icons if "svg" in icon}) == 2
    expect(page.get_by_text("Second tab.")).to_be_hidden()
    page.get_by_text("Two", exact=True).tap()
    expect(page.get_by_text("Second tab.")).to_be_visible()
    expect(page.locator("body")).to_have_attribute("data-extra", "ran")
