"""What a `::: ...` line in a Markdown page turns into."""

import re

from site_assets.builder.edition import bundles_for
from site_assets.builder.markdown import odds
from site_assets.builder.markdown.embedding import Block, Place, widget_markup
from site_assets.builder.markdown.landmarks import Entry
from site_assets.widgets.house.views import changes_of, changes_view
from site_assets.widgets.own.received_rules import credit_view, steps_view
from site_assets.widgets.printed.tables import table_view
from site_assets.widgets.results.result_view import row_id
from site_assets.widgets.roller.form import MAIN
from site_assets.widgets.ui.html import html, own_words
from woundlib import InputError, RuleSet
from woundlib.core.registry import GAMES
from woundlib.core.table import Table
from woundlib.own.play.rules import BASE as OWN
from woundlib.own.play.rules import OwnRules

_FOLDED_CONTROLS = re.compile(r'(?<=-more">).+?(?=</div></details>)', re.DOTALL)


def render(words: list[str], place: Place) -> Block:
    """The block for a line's words."""
    edition = place.edition
    match words:
        case ["table", rules, key]:
            found = edition.rule_set(rules)
            table = found.table(key)
            # The button shows only where a roller has brought Python to the page.
            export = widget_markup(["export", found.key, table.key], place, notices=False)
            markup = table_view(found, table).whole() + (export if table.dice else "")
            return Block(markup, entries=_row_entries(table))
        case ["about", rules]:
            return Block(_about(edition.rule_set(rules)))
        case ["steps", rules] if isinstance(found := edition.rule_set(rules), OwnRules):
            return Block(steps_view(found.source).whole())
        case ["own"]:
            return Block(widget_markup(words, place), ("core", "own_page"))
        case ["odds", *_]:
            return odds.render(words, place)
        case ["tracker"]:
            needs = ("core", "tracker", *bundles_for(*edition.offered()))
            return Block(widget_markup(words, place), needs)
        case ["sheet", rules]:
            return _rule_widget(words, place, edition.rule_set(rules), "sheet")
        case ["house", rules] if edition.rule_set(rules).document:
            return Block(_way_to_change(edition.rule_set(rules), place))
        case ["roller", rules, _] | ["settings" | "house", rules]:
            return _rule_widget(words, place, edition.rule_set(rules))
    raise InputError(
        "use `roller RULES NAME`, `table RULES KEY`, `settings RULES`, `sheet RULES`, "
        "`house RULES`, `steps RULES` for a document of tables, `tracker` or `own`."
    )


def _rule_widget(words: list[str], place: Place, rules: RuleSet, *bundles: str) -> Block:
    # A published document's page stays as its host made it.
    shows = () if rules.document or rules.key in GAMES else (rules.key,)
    markup = widget_markup(words, place)
    if words[0] == "roller" and words[2] != MAIN:
        # A browser studies every control for autofill, a tenth of a return visit. See boot.js.
        markup = _FOLDED_CONTROLS.sub(r"<template>\g<0></template>", markup)
    return Block(markup, ("core", *bundles, *bundles_for(rules)), shows=shows)


def _way_to_change(rules: RuleSet, place: Place) -> str:
    """What a published document's page has in place of the house rules form."""
    markup = '<p>To change these, <a href="{}{}/#house-rules">open the form</a> and use {}.</p>'
    return html(markup, place.root, rules.base, own_words(rules.name)).whole()


def _about(rules: RuleSet) -> str:
    """What a group's house rules change, and a document's credit."""
    said = None if rules.base == OWN else changes_view(changes_of(rules))
    return html('<div class="wb wb-about">{}{}</div>', said, credit_view(rules)).whole()


def _row_entries(table: Table) -> tuple[Entry, ...]:
    return tuple(
        Entry(
            row_id(table.key, row.key),
            row.name,
            " ".join([f"{table.title}:", row.text, *(text for _, text in row.notes)]),
        )
        for row in table.rows
    )
