"""A site with a group's own rule files, and without the rule sets that they do not play."""

import json
import re
import subprocess
import sys
from urllib.parse import unquote

import pytest
from bs4 import BeautifulSoup

from site_assets.builder import menu
from site_assets.builder.edition import Edition, read_edition
from site_assets.builder.errors import BuildError
from site_assets.builder.markdown.tailoring import without
from site_assets.builder.runtime import bundles
from tests.group import AWKWARD, SCARS, TUESDAY, write_files
from tests.hosting import mkdocs

SCARS_PAGE = "rules/our-cars-wounds/"


def read(site, address=""):
    return BeautifulSoup((site / address / "index.html").read_bytes(), "html.parser")


def links(page, selector):
    return [unquote(link["href"]) for link in page.select(selector)]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "cannot read .*ours.json"),
        (" ", "ours.json is empty"),
        ("Shopping: eggs", "ours.json: .*table"),
        (json.dumps(SCARS)[:-9], "ours.json: .*JSON"),
        (json.dumps(SCARS | {"version": 99}), "ours.json: .*later release"),
        (json.dumps(TUESDAY | {"numbers": {"permanant_from": 3}}), "ours.json: .*permanant_from"),
        (json.dumps(TUESDAY | {"rules": "gurps"}), "ours.json: .*gurps"),
    ],
)
def test_a_bad_file_is_refused_by_name(tmp_path, content, cause):
    if content:
        (tmp_path / "ours.json").write_text(content)
    with pytest.raises(BuildError, match=cause):
        read_edition(tmp_path, {"rules": ["ours.json"]})


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"only": ["grott"]}, "only: .*grott.*grot"),
        ({"only": "own"}, "nothing to play"),
        ({"onyl": ["grot"]}, "takes rules, only and relay"),
        (["grot"], "takes rules, only and relay"),
        ({"rules": [{"file": "a.json"}]}, "rules must be a list of names"),
        ({"rules": ["a.json", "b.json"]}, "a.json and .*b.json hold the same rules"),
        ({"rules": ["a.json", "A.txt"]}, "would both be at rules/a/"),
    ],
)
def test_a_bad_setting_is_refused(tmp_path, settings, cause):
    for name, document in (("a.json", SCARS), ("b.json", SCARS), ("A.txt", TUESDAY)):
        (tmp_path / name).write_text(json.dumps(document))
    with pytest.raises(BuildError, match=cause):
        read_edition(tmp_path, settings)


def test_a_flag_replaces_its_setting_and_house_rules_keep_their_base(tmp_path):
    write_files(tmp_path)
    settings = {"rules": "grot.json", "only": ["discrete"]}
    edition = read_edition(tmp_path, settings, {"rules": [], "only": ["Tolerance"]})
    assert [rules.name for rules in edition.offered()][:2] == ["Tuesday GROT", "Wound Tolerance"]
    assert edition.left_out == ["discrete", "fifth", "cairn"]


def test_what_is_marked_for_a_rule_set_goes_with_it():
    page = """Stays.

Goes.
{ data-rules="a b" }

- Goes
  { data-rules="a" }
- Stays
  { data-rules="b" }

## Goes { #x data-rules="a" }

### Goes too

::: table a x

## Stays
"""
    assert without([], page) == page
    assert without(["a"], page).split() == (
        'Stays. - Stays { data-rules="b" } ## Stays'.split()  # noqa: SIM905
    )


def test_a_hosts_own_menu_loses_what_is_left_out_and_gains_nothing_twice():
    nav = ["index.md", {"Old": [{"G": "grot.md"}, "grot/sheet.md"]}, {"New": ["discrete.md"]}]
    fitted = menu.fitted(nav, Edition(left_out=["grot", "cairn"]))
    assert fitted == ["index.md", "tolerance.md", "fifth.md", {"New": ["discrete.md"]}]


def test_no_bundle_holds_a_rule_set_that_is_left_out():
    contents = bundles.contents(["grot"])
    assert {"rules-discrete", "rules-tolerance"} < contents.keys()
    assert not [path for name, it in contents.items() for path in (name, *it) if "grot" in path]


@pytest.mark.parametrize("only", ["tolerance", "discrete", "grot", "own"])
def test_any_one_rule_set_builds_strictly_with_no_trace_of_the_others(copy_project, tmp_path, only):
    scars, *_ = write_files(copy_project(tmp_path))
    settings = {"woundbook": {"only": [only], "rules": [scars] if only == "own" else []}}
    with (tmp_path / "mkdocs.yml").open("a") as config:
        config.write(f"extra: {json.dumps(settings)}")
    built = mkdocs("build", "--strict", "-f", tmp_path / "mkdocs.yml", cwd=tmp_path / "docs")
    assert built.returncode == 0, built.stderr

    site = tmp_path / "site"
    names = {"tolerance": "Wound Tolerance", "discrete": "Discrete Injury", "grot": "GROT"}
    names.pop(only, None)
    gone = re.compile(rf"(?<!art/)\b({'|'.join(names)})[/.]")
    assert not gone.findall((site / "sw.js").read_text("utf-8"))
    for file in site.rglob("index.html"):
        assert not list(filter(gone.search, links(read(file.parent), "a[href]"))), file
    for address in ("", "odds", "party"):
        text = read(site, address).body.text
        assert not [name for name in names.values() if name in text], address
    assert read(site).select_one(".wb-roller")["data-widget"].startswith(f"roller {only}")
    assert len(read(site).select(".choices:not(.plain) li")) == 1
    sections = [it["data-rules"] for it in read(site, "glossary").select("h2[data-rules]")]
    assert sections == ([] if only == "own" else [only])


def test_a_refusal_has_no_traceback_and_spares_the_last_build(site_dir, tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site/index.html").write_text("earlier")
    (tmp_path / "site/.woundbook-files").write_text("index.html")
    command = [sys.executable, "-m", "woundlib", "build", "--rules", "lost.json"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert done.returncode == 2
    assert f"cannot read {tmp_path / 'lost.json'}" in done.stderr
    assert "Traceback" not in done.stderr
    assert (tmp_path / "site/index.html").read_text() == "earlier"


def test_each_file_is_in_the_menu_and_on_the_home_page(group_site):
    home, pages = read(group_site), [SCARS_PAGE, "rules/grot/", "rules/шрамы/", "grot/"]
    assert links(home, ".choices:not(.plain) a") == pages
    assert home.select(".choices a")[2].text == "шрамы"  # Its table has no title.
    in_menu = links(home, ".md-nav--primary > ul > li > a")
    assert in_menu[1:5] == pages


def test_a_documents_words_stay_words(group_site):
    page, home = read(group_site, SCARS_PAGE), read(group_site)
    assert page.title.text == f"{AWKWARD} - Woundbook"
    assert page.h1.text.removesuffix("¶") == AWKWARD
    assert page.select_one("[property='og:title']")["content"] == AWKWARD
    for selector in ("[name=description]", "[property='og:description']"):
        assert page.select_one(selector)["content"].startswith(AWKWARD)
    assert [it.text for it in page.select("td p")] == [AWKWARD, "--- <!-- block 0 -->"]
    assert page.caption.text == "::: tracker"
    assert "By <b>Sam</b>" in page.select_one(".wb-credit").text
    assert home.select_one(".choices a").text == AWKWARD
    assert home.select_one(".cover bdi").text == AWKWARD
    for file in group_site.rglob("index.html"):
        assert not read(file.parent).select("img[src=x], a[href=c], a[href^=javascript]"), file
    assert "<img" not in (group_site / "search/search_index.json").read_text("utf-8")


@pytest.mark.parametrize("address", ["rules/grot", "rules/grot/sheet"])
def test_house_rules_are_in_the_built_prose_and_tables(group_site, address):
    ours, written = read(group_site, address), read(group_site, address.removeprefix("rules/"))
    assert ours.h1.text.startswith("Tuesday GROT")
    assert "Logan Knight" in ours.article.text
    assert "The wobbles" in ours.select_one(".wb-table").text
    assert "The wobbles" not in written.text
    number = "[data-number*=' permanent_from']"
    assert ours.select_one(number).text.startswith("13")
    assert not written.select_one(number).text.startswith("13")
