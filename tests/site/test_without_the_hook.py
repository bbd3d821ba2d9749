"""Zensical reads mkdocs.yml and ignores its `hooks`, as MkDocs is made to here."""

from tests.hosting import ROOT, mkdocs


def test_a_build_without_the_hook_stops_and_says_why(tmp_path):
    (tmp_path / "docs").mkdir()
    (tmp_path / "docs/index.md").write_text("::: roller grot wound")
    (tmp_path / "mkdocs.yml").write_text(f"INHERIT: {ROOT / 'mkdocs.yml'}\nhooks: []")
    built = mkdocs("build", cwd=tmp_path)
    assert built.returncode != 0
    assert "Woundbook needs its hook, which Zensical does not run" in built.stderr
    assert not (tmp_path / "site/index.html").exists()
