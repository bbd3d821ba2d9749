"""What a result shows: its gravity, its place on the body, its dice and its terms."""

import random
import re
from pathlib import Path

import pytest

import woundlib
from site_assets.builder.markdown import glossary
from site_assets.widgets.printed.tables import table_view
from site_assets.widgets.results.result_view import report_view
from site_assets.widgets.ui.terms import Terms
from tests.support.fights import RULE_KEYS, random_fight
from tests.support.screen import Screen, parsed, words
from woundlib.core.impact import Impact
from woundlib.core.report import report_of
from woundlib.core.text import spoken
from woundlib.party import Party, Shelf

DOCS = Path(__file__).parents[3] / "docs"
TERMS = glossary.terms(DOCS / "glossary.md")


def hit(who=None, **dice):
    who = who or woundlib.character("discrete", con=12, max_hp=16)
    return woundlib.act(who, "hit", damage=1, natural_20=True, dice=dice, seed=1)


def drawn(result):
    return parsed(report_view(report_of(result), result=result).whole())


@pytest.mark.parametrize(
    ("location", "severity", "stamp", "body"),
    [
        (1, 9, "Hurt", "left arm hurt"),
        (4, 3, "Badly hurt", "right leg badly hurt"),
        (2, 1, "Maimed", "right arm maimed"),
        (6, 1, "Dead", "head mortally hurt"),
    ],
)
def test_each_gravity_has_its_own_stamp_and_mark(location, severity, stamp, body):
    view = drawn(hit(location=[location], severity=[severity]))
    assert view.select_one(".wb-stamp")["data-stamp"] == stamp
    assert view.svg["aria-label"] == f"Body: {body}"


def test_only_this_blow_counts_and_mending_is_no_blow():
    maimed = hit(location=[1], severity=[1]).character
    assert Impact(hit(maimed, location=[3], severity=[9])).parts == {"left_leg": 1}
    severe = hit(location=[3], severity=[3]).character
    assert Impact(hit(severe, location=[3], severity=[9])).parts == {"left_leg": 2}
    cure = woundlib.act(severe, "cure", level=1, spend={"left_leg": 1})
    assert (Impact(cure).gravity, Impact(cure).parts) == (0, {})


@pytest.mark.parametrize("key", RULE_KEYS)
def test_a_wound_leads_with_its_name_and_every_die_is_drawn_with_its_face(key):
    for seed in range(40):
        result = woundlib.roll(key, seed=seed)
        view = drawn(result)
        assert view.select_one(".wb-stamp")
        if not result.character.dead:
            assert view.b.text.startswith(result.character.wounds[0].title())
        dice = [(int(it["data-die"]), int(it["data-face"])) for it in view.select("[data-die]")]
        assert dice == [(sides, face) for _, sides, face in result.answers]


def test_a_term_is_linked_once_and_the_text_is_kept():
    terms = Terms({"doomed": "doom", "Double Doomed": "double", "Turn": "turn"})
    text = "Doomed (Double Doomed) <b> in turn, Turned, a Turn; doomed."
    view = parsed(terms.linked(text).whole())
    assert view.text == text
    assert [(it.text, it["href"]) for it in view.select("a")] == [
        ("Doomed", "#doom"),
        ("Double Doomed", "#double"),
        ("Turn", "#turn"),
    ]


def test_terms_keep_their_places_after_letters_of_any_width(micropython):
    text, anchors = "İ → 🗡️ Ä: DOOMED, né Turn (é)", {"doomed": "doom", "Turn": "turn"}
    expected = 'İ → 🗡️ Ä: <a href="#doom">DOOMED</a>, né <a href="#turn">Turn</a> (é)'
    micropython.run(
        "from site_assets.widgets.ui.terms import Terms\n"
        "def linked(anchors, text): return Terms(anchors).linked(text).text"
    )
    assert micropython.call("linked", anchors, text) == expected
    assert Terms(anchors).linked(text).text == expected


@pytest.mark.parametrize("key", RULE_KEYS)
def test_every_condition_and_every_capitalised_term_has_a_glossary_entry(key):
    """The rules write their own terms with a capital, as in `a Doomed check`."""
    rules, terms = woundlib.rule_set(key), Terms(TERMS[""] | TERMS[key])
    assert [name for name in rules.conditions if not terms.address(spoken(name))] == []

    rows = [row for table in rules.tables for row in table.rows]
    texts = {text for row in rows for text in (row.text, *dict(row.notes).values())}
    for seed in range(30):
        for result in woundlib.play(random_fight(key, random.Random(seed))):
            card = rules.card(result.character)
            notes = card.wounds + card.penalties + card.reminders + [card.danger]
            texts |= {*result.details(), *(note.text for note in notes if note)}
    # Rows name themselves, the skills share one entry, and these two are too common to link.
    plain = " ".join([row.name for row in rows] + ["HP GM"])
    plain += "".join(row.text for row in rows if row.name.endswith("skills"))
    plain += " Listen Search Spot" * ("skills" in TERMS[key])
    known = re.compile(rf"\b({'|'.join(sorted(TERMS[''] | TERMS[key], key=len)[::-1])})\b", re.I)
    found = re.findall(r"(?<=[\w,] )[A-Z][A-Za-z]+", known.sub("term", "\n".join(texts)))
    assert {word for word in found if word not in plain} == set()


def test_a_result_links_its_own_rule_sets_meanings():
    screen = Screen("roller grot wound").fill("Critical", True).fill("Real dice", True)
    screen.tap("Roll a wound").tap("17")
    links = {words(it): it["href"] for it in screen.document.select("[role=status] a")}
    assert links["Deathclock"] == "https://example.org/glossary/#deathclock"
    assert links["bleeding"].endswith("#grot-bleeding")


def test_a_table_gives_chances_only_where_they_differ_and_keeps_its_words_apart():
    grot = woundlib.rule_set("grot")
    text = parsed(table_view(grot, grot.table("wound")).whole()).text
    assert "%" not in text
    assert "12 Legless " in text
    assert "50%" in table_view(grot, grot.table("mishap")).whole()


def test_a_death_in_a_round_for_the_whole_party_looks_like_one():
    store, party = {}, Party()
    for name in ("Brin", "Cole"):
        party.add(name, "discrete", con=1, max_hp=16)
    party.apply(party.members[0].id, hit(party.members[0].character, location=[1], severity=[3]))
    party.act(party.members[0].id, "hit", damage=15)
    Shelf(store).save(party)
    screen = Screen("tracker", store=store).tap("Next round")
    assert not screen.document.select("[data-stamp=Dead]")
    assert screen.tap("Next round").document.select("[data-stamp=Dead]")
