"""What search puts first, on Material's own worker. The words come from the rules and glossary."""

import json
import random
import re
import subprocess
from pathlib import Path

import pytest

import woundlib
from site_assets.builder.markdown import glossary
from site_assets.widgets.results.result_view import row_id
from tests.hosting import ROOT
from tests.support.fights import RULE_KEYS, random_character, random_result
from tests.support.rule_pages import sections
from woundlib.core.registry import GAMES

HOME = ""
GLOSSARY = ROOT / "docs/glossary.md"


@pytest.fixture(scope="module")
def search(site_dir):
    """`search(page, queries)` gives, by query, the places that each page found shows at once."""
    script = ROOT / "site_assets/theme/scripts/search.js"
    command = ["node", Path(__file__).with_name("search_worker.mjs"), site_dir, script]

    def ask(page, query):
        print(json.dumps([page, query]), file=node.stdin, flush=True)
        return json.loads(node.stdout.readline())

    # Anything that the worker complains of spoils an answer.
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, encoding="utf-8", **pipes) as node:
        yield lambda page, queries: {query: ask(page, query) for query in queries}


def shown_first(found):
    return found[0] if found else []


def misses(search, page, wanted):
    """Those of the (query, place) pairs whose place is not shown first."""
    found = search(page, sorted({query for query, _ in wanted}))
    firsts = [(query, place, shown_first(found[query])) for query, place in sorted(set(wanted))]
    return [(query, place, first) for query, place, first in firsts if place not in first]


def declared_words(key):
    """Each button, table and row of a rule set, with the place that it should lead to."""
    rules = woundlib.rule_set(key)
    wanted = [(it.label, it.anchor) for it in (*rules.actions, *rules.rollers)]
    for table in rules.tables:
        line = f"::: table {key} {table.key}\n"
        wanted += [(table.title, id_) for id_, text in sections(key).items() if line in text]
        named = [row for row in table.rows if re.search("[a-z]", row.name)]
        wanted += [(row.name, row_id(table.key, row.key)) for row in named]
    return [(words, f"{key}/#{anchor}") for words, anchor in wanted]


def printed_words(key):
    """The conditions, and the labels of dice and buttons, that many fights print."""
    rules, rng = woundlib.rule_set(key), random.Random(1)
    words = set(rules.conditions)
    for entry in rules.wording.dice.values():
        label = entry if isinstance(entry, str) else entry[0]
        words |= {label} if isinstance(label, str) else set()
    for _ in range(150):
        who = rules.character(random_character(rules, rng))
        for _ in range(12):
            result = random_result(who, rng)
            who = result.character
            words |= {line.label for line in rules.wording.lines(result.events) if line.label}
            words |= set(rules.wording.parts(result.events, "headline"))
            words |= {offer.label for offer in rules.card(who).offers}
            if who.dead:
                break
    return sorted({re.sub(r"−?\d+", "3", each) for each in words})


@pytest.mark.parametrize("key", RULE_KEYS)
def test_each_button_table_and_row_leads_to_its_rule(search, key):
    assert misses(search, f"{key}/", declared_words(key)) == []


@pytest.mark.parametrize("key", RULE_KEYS)
def test_from_another_page_only_a_rule_of_the_same_name_comes_before_it(search, key):
    wanted = declared_words(key)
    found = search(HOME, sorted({words for words, _ in wanted}))
    for words, place in wanted:
        pages = [places[0].partition("/")[0] for places in found[words]]
        assert place in found[words][pages.index(key)], words
        assert set(pages[: pages.index(key)]) <= {*RULE_KEYS, *GAMES}, words


@pytest.mark.parametrize("key", RULE_KEYS)
def test_what_a_fight_prints_leads_to_a_rule_of_its_page_or_to_its_term(search, key):
    terms = glossary.terms(GLOSSARY)[key]
    commentary = [f"{key}/#{it}" for it in ("at-a-glance", "rulings", "example", "using-this-with")]
    astray = {}
    for words, found in search(f"{key}/", printed_words(key)).items():
        first = shown_first(found)
        is_rule = first and first[0].startswith(f"{key}/#") and first[0] not in commentary
        if not (is_rule or f"glossary/#{terms.get(words.lower())}" in first):
            astray[words] = first
    assert astray == {}


def glossary_terms():
    titles = re.findall(r"(?m)^(\w.*?) \{ #([\w-]+)", GLOSSARY.read_text("utf-8"))
    linked = [pair for terms in glossary.terms(GLOSSARY).values() for pair in terms.items()]
    return [(words, f"glossary/#{anchor}") for words, anchor in titles + linked]


def test_in_the_glossary_each_term_leads_to_itself(search):
    assert len(glossary_terms()) > 150
    assert misses(search, "glossary/", glossary_terms()) == []


def test_elsewhere_only_a_rule_comes_before_a_term(search):
    found = search(HOME, sorted({words for words, _ in glossary_terms()}))
    for words, place in glossary_terms():
        pages = [places[0].partition("/")[0] for places in found[words]]
        assert place in found[words][pages.index("glossary")], words
        assert set(pages[: pages.index("glossary")]) <= {*RULE_KEYS, *GAMES}, words


def test_words_as_players_type_them(search):
    wanted = {
        "stabilise": "tolerance/#dying",
        "stabilize": "tolerance/#dying",
        "Stabilizing ": "tolerance/#dying",
        "stabil": "tolerance/#dying",
        "consciousness": "discrete/#consciousness",
        "Blood & Guts": "grot/#blood-and-guts",
        "blood and guts": "grot/#blood-and-guts",
        "critical": "glossary/#critical",
        "crit": "glossary/#critical",
        "bandage": "discrete/#bleeding",
        "bandages": "discrete/#bleeding",
        "prone": "glossary/#prone",
        "DR": "glossary/#damage-reduction",
        "peg leg": "discrete/#lost-limbs",
        "pegleg": "discrete/#lost-limbs",
        "Deathclock": "grot/#deathclock",
        "massive damage": "tolerance/#massive",
        "Serious wound, torso.": "tolerance/#row-effects-torso-serious",
        "grot": "grot/",
    }
    assert misses(search, HOME, wanted.items()) == []


@pytest.mark.parametrize("word", ["severity", "location"])
def test_a_word_of_two_rule_sets_lists_both_with_the_open_one_first(search, word):
    both = [[f"tolerance/#{word}"], [f"discrete/#{word}"]]
    assert search("tolerance/", [word])[word][:2] == both
    assert search("discrete/", [word])[word][:2] == both[::-1]
    assert sorted(search(HOME, [word])[word][:2]) == sorted(both)


def test_a_term_is_listed_without_the_section_that_holds_it(search):
    assert shown_first(search("glossary/", ["Spears"])["Spears"]) == ["glossary/#damage-types"]


def test_the_manual_and_odd_input_are_still_searched(search):
    found = search(HOME, ["Foundry", "the", "(", "?!", '"death line"', "−2 to AC"])
    assert found["Foundry"][0][0].startswith(("manual/", "own/"))
    assert found['"death line"'][0] == ["discrete/#death-line"]
