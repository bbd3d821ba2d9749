"""The browser's parsers read what the standard library's do."""

import json

import pytest

from tests.tables.test_reading import SAMPLES
from woundlib.tables import read_tables

SCRIPT = """
import js
from jsffi import create_proxy
from site_assets.widgets.browser.for_tables import BrowserParsers
from woundlib.core.compat import json_text
from woundlib.tables import Reading

def slices():
    reading = Reading(js.window.woundbook.held(js.window, "pasted"), BrowserParsers())
    for _ in reading:
        yield ""
    yield json_text(reading.tables)

def begin():
    each = slices()
    return create_proxy(lambda: next(each))

js.window.beginReading = create_proxy(begin)
"""
LOAD = """async (textContent) => {
  await woundbook.load("own,tables");
  const script = document.createElement("script");
  document.head.append(Object.assign(script, { type: "mpy", textContent }));
}"""
READ = """async (text) => {
  window.pasted = text;
  const oneSlice = beginReading();
  let tables;
  while (!(tables = oneSlice())) await scheduler.yield();
  return tables;
}"""
PROSE = "Skulls 💀 and more words, on and on. " * 10
ROWS = "".join(f"<tr><td>{n}<td><b>Hurt {n}.</b> Heals in {n} days &amp; 💀" for n in range(1, 101))


@pytest.fixture
def read(visit, page):
    visit("grot/")
    page.evaluate(LOAD, SCRIPT)
    page.wait_for_function("() => 'beginReading' in window")
    return lambda text: json.loads(page.evaluate(READ, text))


def test_pages_json_and_megabytes_read_as_on_the_command_line(read):
    names = ["web-page.html", "foundry-new.json", "foundry-old.json", "looked-up.md"]
    texts = [(SAMPLES / name).read_text("utf-8") for name in names]
    texts.append(f"<p>{PROSE}" * 6000 + f"<img src=//elsewhere.invalid/a><table>{ROWS}</table>")
    texts.append(f"{PROSE}\n" * 6000 + "\n1-3 Cut\n4-6 Burn")
    for text in texts:
        assert read(text) == read_tables(text)
