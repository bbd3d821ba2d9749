"""The manual lists the promised names, and the examples in each release's manual still run.

A folder here has the Python examples of one release's pages, as they were published.
"""

import doctest
import re
from importlib import import_module
from pathlib import Path

import pytest

import woundlib
from woundlib import kit
from woundlib.core import registry

HERE = Path(__file__).parent
PAGES = sorted(HERE.glob("*/*.md"))
# Wording may improve, and a link is written in the newest format. These need only run.
MAY_DIFFER = ("print(result)\n", "link\n", "print(error)\n", ").assumed\n")


def blocks(page, language):
    return re.findall(rf"^```{language}\b.*?\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: f"{page.parent.name}/{page.stem}")
def test_a_released_example_does_what_it_showed(page, monkeypatch):
    monkeypatch.setattr(registry, "_known", registry._known.copy())
    names = {}
    exec("\n".join(blocks(page, "python")), names)
    if "RULES" in names:
        kit.register(names["RULES"])
        assert woundlib.roll("knocks", seed=1).character.hp == 0
    test = doctest.DocTestParser().get_doctest("\n".join(blocks(page, "pycon")), {}, "", None, 0)
    for example in test.examples:
        if example.source.endswith(MAY_DIFFER):
            example.want, example.options = "...", {doctest.ELLIPSIS: True}
    outcome = doctest.DocTestRunner().run(test)
    assert outcome.attempted or "RULES" in names
    assert not outcome.failed


def test_the_manual_lists_exactly_what_each_module_exports():
    page = (HERE.parents[1] / "docs/manual/library.md").read_text("utf-8")
    promise = page.split("## What is promised")[1].split("\n## ")[0]
    rows = [re.findall(r"`(.+?)`", row) for row in promise.splitlines() if "`woundlib" in row]
    assert {"woundlib", "woundlib.kit"} <= {module for module, *_ in rows}
    for module, *names in rows:
        imported = import_module(module)
        assert sorted(names) == sorted(imported.__all__)
        assert [name for name in names if not hasattr(imported, name)] == []
