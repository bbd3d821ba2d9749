"""MicroPython's `strip` takes off bytes, so a letter beyond ASCII can cut another in half."""

import ast
import importlib

import pytest

from site_assets.builder.runtime import bundles
from woundlib.core.defusing import defused
from woundlib.own.play.leads import leads_in_words


def stripped_letters(path, file):
    for call in ast.walk(ast.parse(file.read_text("utf-8"))):
        if isinstance(call, ast.Call) and getattr(call.func, "attr", "").endswith("strip"):
            for part in [part for argument in call.args for part in ast.walk(argument)]:
                if isinstance(part, ast.Constant):
                    yield str(part.value)
                elif isinstance(part, ast.Name) and part.id.isupper():
                    module = importlib.import_module(path.removesuffix(".py").replace("/", "."))
                    yield str(getattr(module, part.id))


def test_nothing_that_runs_in_the_browser_strips_letters_beyond_ascii():
    found = [
        (path, letters)
        for sources in bundles.contents().values()
        for path, file in sources.items()
        for letters in stripped_letters(path, file)
        if not letters.isascii()
    ]
    assert found == []


@pytest.mark.parametrize("text", ["−2 → “a.org/b_c” — …", "‘é’ “https://a.org”"])
def test_letters_that_share_bytes_with_a_stripped_one_stay_whole(micropython, text):
    micropython.run(
        "from woundlib.core.defusing import defused\n"
        "from woundlib.own.play.leads import leads_in_words\n"
        "def copied(text): return defused(text, keep_addresses=True)"
    )
    row = {"text": text, "effects": [{"kind": "table", "table": "Scars", "words": text}]}
    assert micropython.call("copied", text) == defused(text, keep_addresses=True)
    assert micropython.call("leads_in_words", row) == leads_in_words(row) == ""
