"""Folders make the bundles, and imports decide which are fetched together."""

import pytest

from site_assets.builder.runtime import bundles


@pytest.fixture(scope="module")
def together():
    return bundles.fetched_together(bundles.contents())


@pytest.mark.parametrize("name", ["core", "rules-grot", "odds", "sharing", "sheet"])
def test_what_a_rule_page_fetches_brings_nothing_else(together, name):
    assert together[name] == [name]


def test_a_party_under_built_in_rules_fetches_nothing_for_rule_documents(together):
    assert not {"own", "tables", "house"} & set(together["tracker"])


def test_a_bundle_brings_what_its_imports_bring_but_not_a_late_import(tmp_path):
    sources = {
        "a": "from site_assets.widgets.b import it",
        "b": "from site_assets.widgets.c.it import name",
        "c": "def later():\n    from site_assets.widgets.a import it",
    }
    for name, source in sources.items():
        (tmp_path / name).write_text(source)
    made = {name: {f"site_assets/widgets/{name}/it.py": tmp_path / name} for name in sources}
    assert bundles.fetched_together(made) == {"a": ["a", "b", "c"], "b": ["b", "c"], "c": ["c"]}


def test_the_site_inside_an_installed_package_is_in_no_bundle(tmp_path, monkeypatch):
    for path in ("woundlib/kit.py", "woundlib/_site/site_assets/builder/assets.py"):
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).touch()
    monkeypatch.setitem(bundles.PARENTS, "woundlib", tmp_path)
    core = bundles.contents()["core"]
    assert [path for path in core if path.startswith("woundlib/")] == ["woundlib/kit.py"]
