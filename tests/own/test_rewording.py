"""Whatever house rules change, the author's version is printed nowhere."""

import random
import re
from functools import cache
from pathlib import Path

import pytest

import woundlib
from site_assets.builder.markdown.numbers import MENTION
from site_assets.widgets.house.document_edits import with_valid
from site_assets.widgets.printed.mentions import known_text
from tests.own import rewording
from tests.support.fights import RULE_KEYS, random_answer, random_result, random_values
from woundlib.core.roller_call import roller_fields, sample_call
from woundlib.odds.risks import risks_of
from woundlib.odds.stakes import lines_in
from woundlib.own import house_rules
from woundlib.own.house.changes import row_fields
from woundlib.party import Party
from woundlib.party.play.edits import wound_fields

NEW = "Zork"
# A row's words where they do not come from that row.
ELSEWHERE = re.compile(
    r"(?:Hit Dice|is) left|or death|(?:back|it) holds|Holds at|(?<=[a-z]) holds until"
    # What any rule set says of a harmless blow, and a place and a severity side by side.
    r"|^no wound$|(?<=\d; )no wound|(?:Torso|Head), \w+(?=: d20)"
    # A card's sum of penalties, and that of a ruined sense, which come from named numbers.
    r"|^−\d+ to all actions\.(?=$| Rolls that)"
)
# What the dice and the conditions of GROT do, which no rewording changes.
MECHANICS = {"helpless", "collapsed", "surprised", "bleeding", "trigger", "rounds", "unhealed"}
MECHANICS |= {"mad", "about", "digits", "hand", "arm", "elbow", "leg", "knee", "foot"}


def parts_of(rules):
    """Every text that a group can change, by its place in a document."""
    return {
        ("rows", table.key, str(row.key), field.name): field.default
        for table in rules.tables
        for row in table.rows
        for field in row_fields(row)
    }


def changed(document, changes):
    document, refused = with_valid(document, changes)
    assert not refused
    return document


def sentences(text):
    """Each sentence with its full stop, or else a name. A bare number is neither."""
    return set(re.findall(r"(?=\S)[^.]*[A-Za-z][^.]*\.?", text))


def found(phrase, lines):
    """The lines that have a whole sentence, or a name in any case."""
    start = r"(?:^|(?<=[.:] ))" if phrase.endswith(".") else r"\b"
    pattern = re.compile(rf"{start}{re.escape(phrase)}(?!\w)", re.IGNORECASE)
    return sorted({line for line in lines if pattern.search(ELSEWHERE.sub("", line))})


def played(rules, count):
    """Each roller on the sample, and a few random actions after any that wounds."""
    rng = random.Random(1)
    for roller in list(rules.rollers) * count:
        given = random_values(roller_fields(roller, staged=True), rng)
        try:
            result = sample_call(rules, roller, given, None).ask(lambda it: random_answer(it, rng))
        except woundlib.WoundError:
            continue
        yield {"character": None, "do": roller.name, "given": given}, result
        for _ in range(3 if result.character.wounds else 0):
            who = result.character
            if who.dead:
                break
            result = random_result(who, rng)
            call = result.call
            yield (
                {"character": who.dump(), "do": call.action.name, "given": call.arguments()},
                result,
            )


def rows_in(result):
    """The rows that a roll came up on, or that its character's wounds are of."""
    rows = {(table, str(key)) for table, key in result.marks}
    for who in (result.call.who, result.character):
        rows |= {("wound", str(it.row)) for it in who.wounds + who.lasting if hasattr(it, "row")}
    return rows


@cache
def scenes_of(key):
    """(scene, the rows in it, all that it prints as written)."""
    scenes = []
    for scene, result in played(woundlib.rule_set(key), 40):
        scene["answers"] = result.answers
        scenes.append((scene, rows_in(result), rewording.told(result) + odds_words(result.call)))
    return scenes


def odds_words(call):
    try:
        lines = lines_in(call)
    except woundlib.WoundError:
        return []
    return [text for it in lines for text in (it.title, it.note, *it.cases)]


def logged(result):
    """What a party's log says when the GM enters a roll's wounds by hand."""
    rules, party = result.character.rules, Party()
    member = party.add("Ida", rules, **rules.sample)
    names = [field.name for field in wound_fields(rules)]
    for wound in result.character.wounds[:1] if not result.character.dead else ():
        fields = {name: value for name, value in wound.sheet().items() if name in names}
        party.edit(member.id, "add_wound", fields=fields)
    return [line for entry in party.log for it in entry.reports for line in str(it).split("\n")]


def printed(rules, results):
    """The rolls, cards, log, odds, menus and tables of some house rules."""
    risks = risks_of(rules)
    lines = [risks.ordinary_hit.words, risks.aftermath.words]
    lines += [it.title for it in risks.landmarks(rules)] + list(parts_of(rules).values())
    forms = [it.fields for it in rules.actions] + [wound_fields(rules), rules.choices]
    menus = [it for form in forms for it in form if it.name != "risk_weapon"]
    lines += [it.show(key) for it in menus for key in getattr(it, "options", ())]
    for result in results:
        lines += rewording.told(result) + odds_words(result.call)
    return lines + [line for result in results[:3] for line in logged(result)]


def prose(rules):
    """The rule page's words, which its sheet reprints, but for the author's worked example."""
    page = (Path(__file__).parents[2] / "docs" / f"{rules.base}.md").read_text("utf-8")
    page = re.sub(r"(?s)\{ #example \}.*?\n## ", "", page)
    return MENTION.sub(lambda it: known_text(rules, it["name"], it["form"] or ""), page)


def text_faults(key):
    written, scenes = parts_of(woundlib.rule_set(key)), scenes_of(key)
    for place, text in written.items():
        old = sentences(text)
        # Rows share sentences, and one that is left in another row is no fault.
        alike = [at for at in written if at == place or sentences(written[at]) & old]
        rules = woundlib.rule_set(changed(house_rules(key), dict.fromkeys(alike, NEW)))
        about = [scene for scene, rows, _ in scenes if place[1:3] in rows]
        quoting = [
            scene
            for scene, _, lines in scenes
            if any(it.lower() in " ".join(lines).lower() for it in old)
        ]
        results = [rewording.result_of(rules, scene) for scene in about[:40] + quoting[:30]]
        # Whatever was told as written is told in its new words, and so is any new text.
        is_told = quoting or (about and place[3] != "name" and not place[3].startswith("note"))
        if is_told and not found(NEW, [line for it in results for line in rewording.told(it)]):
            yield place, "is never told"
        lines = printed(rules, results)
        # Other names are ordinary words, such as "head", which prose is free to use.
        if place[1] == "wound" and place[3] == "name" and text in prose(rules):
            yield place, "is in the page's prose"
        for phrase in old:
            if found(phrase, lines):
                yield place, found(phrase, lines)[:3]


def paraphrase_faults(key):
    """A word that is printed only where one row comes up goes when the whole row is reworded."""
    written, scenes = parts_of(woundlib.rule_set(key)), scenes_of(key)
    vocabularies = [
        set(re.findall(r"[a-z]{3,}", " ".join(lines).lower())) for _, _, lines in scenes
    ]
    for row in {place[1:3] for place in written if place[1] in ("wound", "mishap")}:
        places = [place for place in written if place[1:3] == row]
        rules = woundlib.rule_set(changed(house_rules(key), dict.fromkeys(places, NEW)))
        elsewhere = set().union(
            *[it for it, (_, rows, _) in zip(vocabularies, scenes) if row not in rows]
        )
        own = set(re.findall(r"[a-z]{3,}", " ".join(written[it] for it in places).lower()))
        results = [rewording.result_of(rules, scene) for scene, rows, _ in scenes if row in rows]
        lines = [line for it in results for line in rewording.told(it) + odds_words(it.call)]
        for word in own - elsewhere - MECHANICS:
            if found(word, lines):
                yield row, word, found(word, lines)[:1]


def number_faults(key):
    author = woundlib.rule_set(key)
    reworded = {at: f"{NEW}! {text}" for at, text in parts_of(author).items() if at[3] != "name"}
    ours = changed(house_rules(key), reworded)
    for field in author.numbers.FIELDS:
        place = ("numbers", field.name)
        near = [field.default + step for step in (1, -1, 2, -2, 3, 5)]
        values = [it for it in near if not with_valid(house_rules(key), {place: it})[1]]
        if not values:
            # These cannot change alone, and no row quotes them.
            assert field.name in ("moderate_parts", "serious_parts")
            continue
        first, second = values[0], (values[1:] or [field.default])[0]
        numbered = changed(house_rules(key), {place: first})
        then = parts_of(woundlib.rule_set(numbered))
        routes = {
            "words first": (changed(ours, {place: first}), first),
            "number first": (changed(numbered, reworded), first),
            "twice": (changed(changed(ours, {place: first}), {place: second}), second),
            "reworded between": (
                changed(
                    changed(numbered, {at: f"{NEW}! {then[at]}" for at in reworded}),
                    {place: second},
                ),
                second,
            ),
        }
        for route, (document, value) in routes.items():
            plain = parts_of(author.with_numbers(**{field.name: value}))
            now = parts_of(woundlib.rule_set(document))
            for at in reworded:
                if now[at].strip() != f"{NEW}! {plain[at]}".strip():
                    yield field.name, route, now[at], plain[at]
        gone = set().union(*map(sentences, parts_of(author).values()))
        gone -= set().union(*map(sentences, then.values()))
        rules = woundlib.rule_set(numbered)
        lines = printed(rules, [result for _, result in played(rules, 4)]) if gone else []
        for phrase in gone:
            if found(phrase, lines):
                yield field.name, found(phrase, lines)[:3]


@pytest.mark.parametrize("key", RULE_KEYS)
def test_every_text_and_every_number_is_changed_in_turn_and_the_old_one_is_found_nowhere(key):
    assert [*text_faults(key), *paraphrase_faults(key), *number_faults(key)] == []


ARM = ("effects", "arm_severe")


@pytest.mark.parametrize(
    ("key", "row", "part", "words", "changes", "expected"),
    [
        (
            "discrete",
            ARM,
            "text",
            "Take -2 on all. Out for 84 days.",
            [{"arm_penalty": -3, "severe_days": 1}],
            "Take −3 on all. Out for 1 day.",
        ),
        (
            "discrete",
            ARM,
            "text",
            "−2 CHA, and −2 to all actions",
            [{"arm_penalty": -4}],
            "−2 CHA, and −4 to all actions",
        ),
        (
            "discrete",
            ARM,
            "text",
            "Pay 84 gold. Roll 1-2.",
            [{"severe_days": 9, "arm_penalty": -5}],
            "Pay 84 gold. Roll 1-2.",
        ),
        (
            "discrete",
            ARM,
            "text",
            "Aïe 🦴: −2, 84 days",
            [{"severe_days": 7}, {"severe_days": 9}, {}],
            "Aïe 🦴: −2, 84 days",
        ),
        (
            "discrete",
            ("effects", "arm_destroyed"),
            "text",
            "Clumsy for 28 days, sore for 84 days.",
            [{"stump_penalty_days": 84, "stump_days": 100}],
            "Clumsy for 84 days, sore for 100 days.",
        ),
        (
            "discrete",
            ("effects", "head_damaged"),
            "text",
            "Reel 1d6 rounds. Roll twice.",
            [{"stun_die": 8, "hindered_dice": 3}],
            "Reel d8 rounds. Roll 3 times.",
        ),
        (
            "tolerance",
            ("effects", "leg_serious"),
            "note_shock",
            "Fort DC 20 to stay up, 20 ft away.",
            [{"shock_dc": 15}],
            "Fort DC 15 to stay up, 20 ft away.",
        ),
        (
            "tolerance",
            ("effects", "head_moderate"),
            "note_piercing_or_slashing",
            "One eye: −4 to ranged attacks.",
            [{"head_penalty": -4}, {"head_penalty": -6}],
            "One eye: −4 to ranged attacks.",
        ),
        (
            "grot",
            ("wound", 16),
            "text",
            "Lose a tooth, and a Hit Die.",
            [{"heart_dice": 2}],
            "Lose a tooth, and 2 Hit Dice.",
        ),
    ],
)
def test_a_groups_words_follow_the_numbers_that_they_quote_and_no_others(
    agree, key, row, part, words, changes, expected
):
    document = house_rules(key, rows={row[0]: {str(row[1]): {part: words}}})
    assert agree(rewording.row_after, document, *row, changes)[part] == expected


def test_a_row_may_give_the_authors_number_beside_the_groups():
    words = "−3 to all actions, and −2 more in the dark."
    rows = {"effects": {"arm_severe": {"text": words}}}
    rules = woundlib.rule_set(house_rules("discrete", numbers={"arm_penalty": -3}, rows=rows))
    assert rules.table("effects")["arm_severe"].text == words


def test_house_rules_from_release_1_1_keep_their_key_and_catch_up_with_their_numbers():
    stored = {
        "format": "woundbook-rules",
        "version": 1,
        "rules": "discrete",
        "numbers": {"arm_penalty": -3, "severe_days": 42},
        "rows": {"effects": {"arm_severe": {"text": "Limp: −2 for 84 days."}}},
    }
    rules = woundlib.rule_set(stored)
    assert rules.key == "discrete-e09ed882b91d0f39"
    assert rules.table("effects")["arm_severe"].text == "Limp: −3 for 42 days."


@pytest.fixture(scope="module")
def agree(shared_micropython):
    shared_micropython.run(Path(rewording.__file__))
    return shared_micropython.agree


@pytest.mark.parametrize("key", RULE_KEYS)
@pytest.mark.parametrize("part", ["name", "text", "note"])
def test_reworded_rules_read_the_same_on_micropython(agree, key, part):
    places = [it for it in parts_of(woundlib.rule_set(key)) if it[3].startswith(part)]
    words = {place: f"Éclat {at}, 骨折 {{x}}" for at, place in enumerate(places)}
    scenes = [scene for scene, rows, _ in scenes_of(key) if rows][::12]
    assert "骨折" in " ".join(agree(rewording.replayed, changed(house_rules(key), words), scenes))
