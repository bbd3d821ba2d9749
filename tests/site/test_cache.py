import os

import pytest

from site_assets.builder import cache
from site_assets.builder.edition import Edition
from site_assets.builder.markdown import odds
from site_assets.builder.markdown.embedding import Place
from site_assets.builder.runtime import compiling


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "FOLDER", tmp_path / "cache")
    return cache.FOLDER


def test_a_module_is_compiled_again_only_when_its_name_or_text_changes(tmp_path, monkeypatch):
    source = tmp_path / "module.py"
    source.write_text("word = 'first'")
    first = compiling.bytecode("one.py", source)
    assert b"two.py" in compiling.bytecode("two.py", source)
    source.write_text("word = 'other'")
    assert b"other" in compiling.bytecode("one.py", source)
    source.write_text("word = 'first'")
    monkeypatch.delattr(compiling.mpy_cross, "run")
    assert compiling.bytecode("one.py", source) == first


def test_the_trial_is_played_again_only_for_other_code_or_rules(tmp_path, monkeypatch):
    plays = iter("abcde")
    monkeypatch.setattr(odds, "widget_markup", lambda *_: next(plays))
    monkeypatch.setattr(odds, "LIBRARY", tmp_path)

    def trial(root="../", **edition):
        return odds.render(["odds", "trial"], Place(root, Edition(**edition))).html

    assert [trial(), trial(), trial(left_out=["grot"]), trial("./")] == ["a", "a", "b", "c"]
    (tmp_path / "rule.py").write_text("DIE = 12")
    assert trial() == "d"
    (tmp_path / "rule.py").write_text("DIE = 20")
    assert trial() == "e"


def test_a_build_does_without_a_cache_that_it_cannot_write(folder):
    folder.write_text("A file where the folder should be")
    assert cache.cached(["a"], lambda: b"made") == b"made"
    cache.trim()


def test_only_the_newest_files_are_kept(folder, monkeypatch):
    monkeypatch.setattr(cache, "MOST_FILES", 2)
    for word in (b"1", b"2", b"3"):
        cache.cached([word], word.lower)
    for file in folder.iterdir():
        os.utime(file, (0, int(file.read_text())))
    cache.trim()
    assert sorted(file.read_text() for file in folder.iterdir()) == ["2", "3"]
