"""An installed package builds the site: its own copy, or the clone that it is run in."""

import shutil

from tests.hosting import ROOT
from tests.installing import build_with, copy_clone


def test_the_wheel_installs_one_package(installed):
    assert {path.name for path in installed.iterdir() if "." not in path.name} == {
        "bin",
        "woundlib",
    }


def test_it_builds_the_site_anywhere_and_again_over_that(installed, installed_site, tmp_path):
    shutil.copytree(installed_site.parent, tmp_path, dirs_exist_ok=True)
    assert f"installed package's pages in {installed}" in build_with(installed, tmp_path)
    out = tmp_path / "public"
    assert "Roll a wound" in (out / "grot/index.html").read_text("utf-8")
    assert list(out.glob("assets/micropython.*.bin"))
    assert (out / ".git").is_dir()


def test_in_a_clone_it_builds_the_clones_pages_and_code(installed, tmp_path):
    clone = copy_clone(tmp_path)
    with (clone / "docs/grot.md").open("a") as page:
        page.write("\nOur house rule.\n")
    (clone / "site_assets/theme/ours.css").write_text(".our-style { color: red }")
    assert f"the pages in {clone}" in build_with(installed, clone / "tests")
    built = (clone / "tests/public/grot/index.html").read_text("utf-8")
    assert "Our house rule." in built
    assert ".our-style" in built


def test_pages_and_the_first_releases_settings_are_enough(installed, tmp_path):
    shutil.copytree(ROOT / "docs", tmp_path / "docs")
    (tmp_path / "docs/index.md").write_text("# Our table\n\n::: roller grot wound")
    shutil.copy(ROOT / "tests/site/mkdocs-1.0.0.yml", tmp_path / "mkdocs.yml")
    build_with(installed, tmp_path)
    assert "Our table" in (tmp_path / "public/index.html").read_text("utf-8")
