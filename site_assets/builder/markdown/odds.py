"""What a `::: odds ...` line turns into. All but the first two are finished at build time.

The line is `trial`, `compare`, `assumptions`, or one of the figures in widgets/printed/figures.py.
"""

import inspect
import re
from pathlib import Path

from site_assets.builder.cache import cached
from site_assets.builder.edition import Edition, bundles_for
from site_assets.builder.markdown.embedding import Block, Place, widget_markup
from site_assets.builder.paths import LIBRARY, SITE_ASSETS
from site_assets.widgets.odds.views import assumptions_view
from site_assets.widgets.printed.figures import drawing
from site_assets.widgets.ui.html import html
from woundlib import InputError
from woundlib.core.slices import finished
from woundlib.odds.comparison import Comparison


def render(words: list[str], place: Place) -> Block:
    """The block for a line's words."""
    edition = place.edition
    id_ = re.sub(r"[^a-z0-9]+", "-", " ".join(words))
    match words[1:]:
        case ["trial" | "compare" as kind]:
            bundle = "trial" if kind == "trial" else "comparison"
            needs = ("core", bundle, *bundles_for(*edition.offered()))
            keys = tuple(rules.key for rules in edition.built_in())
            return Block(_worked_out(words, place), needs, shows=keys)
        case ["assumptions"]:
            view = assumptions_view(Comparison(edition.built_in()))
        case ["landmarks", key] | ["chart", key, _, _, *_] | ["prognosis", key, _, *_]:
            view = finished(drawing(id_, edition.rule_set(key), words[1:]))
        case _:
            kinds = "`trial`, `compare`, `assumptions`, `landmarks`, `chart` or `prognosis`"
            raise InputError(f"use {kinds}.")
    markup = '<div class="wb" data-odds="{}" data-search-exclude>{}</div>'
    return Block(html(markup, " ".join(words[1:]), view).whole())


def _worked_out(words: list[str], place: Place) -> str:
    """A widget's markup, kept between builds: the sample trial is thousands of fights."""
    edition = place.edition
    inputs = [*words, place.root, repr((edition.left_out, edition.labels(), edition.documents()))]
    inputs += [file.read_text("utf-8") for file in _sources()]
    return cached(inputs, lambda: widget_markup(words, place).encode()).decode()


def _sources() -> list[Path]:
    """The code and the rules that a widget's markup comes from."""
    files = [*LIBRARY.rglob("*.py"), *LIBRARY.rglob("*.json"), *SITE_ASSETS.glob("widgets/**/*.py")]
    return sorted([*files, Path(inspect.getfile(Place)), Path(inspect.getfile(Edition))])
