"""House rules on a rule page: the form, the banner, and everything that follows them."""

import json

import pytest

import woundlib
from site_assets.widgets.house.document_edits import with_valid
from site_assets.widgets.printed.changes import marked_text
from tests.support.screen import ROOT, parsed, words
from tests.widgets.house.house_screen import HouseScreen
from woundlib.links import link_to, open_link
from woundlib.own import house_rules

DIE, FISTS = "Severity die for most attacks", "Severity die for fists"
STUMP, SEVERE = "Days for a stump to mend", "Highest severity roll that is severe"
DAMAGED = "Days for a damaged part to mend"
THEIRS = house_rules("discrete", name="Grim", author="Ada", numbers={"severity_die": 12})
HOSTILE = '<img src=x onerror="alert(1)"> {} & </select>'


@pytest.fixture
def screen():
    return HouseScreen()


def kept(screen):
    return [json.loads(text) for key, text in screen.store.items() if key.startswith("rules.")]


def test_a_page_without_house_rules_has_no_banner_and_opens_none_of_their_code(screen):
    assert screen.banner() == ""
    assert screen.page.house is None


def test_a_number_reaches_the_prose_the_tables_and_the_roller_and_survives_a_reload(screen):
    screen.change(DIE, "d12").change(SEVERE, 6).change(DAMAGED, 14)
    for _ in range(2):
        assert screen.prose().startswith("d12 (was d10) 84 days")
        assert "2–6 (was 2–4) Severe" in screen.text("[data-table]")
        assert "Mends in 14 (was 28) days." in screen.text("[data-table]")
        assert "House rules, 3 changes" in screen.banner()
        assert "d12" in screen.tap("Roll a wound").text("#roller-discrete-wound-result")
        screen.reload()
    assert len(kept(screen)) == 1


def test_a_quoted_chance_is_worked_out_again(screen):
    written = screen.prose().split()[-1]
    screen.change(DAMAGED, 7)
    assert screen.prose().endswith(f"5% (was {written})")


def test_one_tap_returns_to_the_rules_as_written_and_one_comes_back(screen):
    written = screen.text("[data-number], [data-table]")
    ours = screen.change(DIE, 12).text("[data-number], [data-table]")
    assert screen.tap("As written").text("[data-number], [data-table]") == written != ours
    assert screen.value(DIE) == "10"
    screen.reload().tap("House rules on")
    assert screen.text("[data-number], [data-table]") == ours


def test_a_number_that_breaks_the_rules_is_refused_and_the_rest_are_kept(screen):
    screen.change(SEVERE, 50).change(STUMP, "many").change(DAMAGED, 14)
    assert "no roll would be merely damaged" in screen.text(".wb-house")
    assert "“many”" in screen.text(".wb-house")
    assert (screen.value(SEVERE), screen.value(STUMP)) == ("50", "many")
    assert screen.in_use().document["numbers"] == {"damaged_days": 14}
    screen.tap(f"Put back: {SEVERE}")
    assert screen.value(SEVERE) == "4"


def test_two_numbers_that_are_only_right_together_are_kept_together(screen):
    screen.change(STUMP, "x").change(DIE, 20)
    assert "must all differ" in screen.text(".wb-house")
    screen.change(FISTS, 10)
    assert screen.in_use().document["numbers"] == {"severity_die": 20, "fist_die": 10}
    assert "cannot be put back alone" in screen.tap(f"Put back: {DIE}").text(".wb-house")


def test_putting_the_last_change_back_leaves_nothing_and_can_be_undone(screen):
    screen.change(DIE, 12).tap(f"Put back: {DIE}")
    assert (screen.banner(), kept(screen), screen.value(DIE)) == ("", [], "10")
    assert screen.tap("Undo").value(DIE) == "12"


def test_a_row_is_renamed_and_reworded_with_its_notes(screen):
    screen.change("Row", "effects leg_severe").change("Name", "Hamstrung")
    screen.change("Words", "You crawl.\nSlowly.").change("Such as", "A scythe.")
    row = screen.text("[data-table] tr:nth-of-type(5)")
    assert "Hamstrung (was Leg, severe)" in row
    assert "You crawl. Slowly. As written: −2 to all actions." in row
    assert "A scythe. As written: A cut artery or tendon." in row
    screen.change("Words", "")
    assert screen.value("Words").startswith("−2 to all actions.")


def test_a_renamed_row_is_offered_by_its_new_name(screen):
    screen.change("Row", "location left_leg").change("Name", "Port leg")
    assert "Port leg" in screen.text("#roller-discrete-weekly select")


def test_the_readers_character_and_switches_carry_over(screen):
    screen.fill("CON", 7).fill("A natural 20 injures", False).fill("Severity die", 10)
    screen.change(DIE, 12).reload()
    assert (screen.value("CON"), screen.value("Severity die")) == ("7", "12")
    assert screen.in_use().read_switches()["natural_20_injures"] is False
    assert "injures at any HP: no" in screen.text(".wb-settings")


def test_a_link_shows_the_differences_and_asks_and_never_replaces_the_readers_own(screen):
    mine = screen.change(STUMP, 100).in_use()
    screen.paste_address(link_to(THEIRS, ROOT))
    assert f"Grim By Ada {DIE} : d12 (was d10)" in screen.banner()
    assert screen.tap("No thanks").in_use() == mine
    screen.paste_address(link_to(THEIRS, ROOT)).tap("Keep and use")
    assert (screen.in_use().name, screen.fragment(), len(kept(screen))) == ("Grim", "", 2)
    assert screen.tap(f"Use {mine.name}").in_use() == mine


def test_what_is_sent_as_a_link_a_file_or_text_opens_on_a_fresh_phone(screen):
    screen.change(DIE, 12).tap("Send to players").tap("Copy link").tap("Save as a file")
    (text,) = screen.downloads.values()
    by_file = HouseScreen().open_form()
    by_file.chosen_file = text
    for other in (
        HouseScreen(fragment="#" + screen.clipboard.partition("#")[2]),
        by_file.fill("Open a file", "rules.json"),
        HouseScreen().open_form().fill("Paste their", f"ours: {text}!").tap("Open"),
        HouseScreen().open_form().fill("Paste their", screen.clipboard).tap("Open"),
    ):
        assert not kept(other)
        assert other.tap("Keep and use").in_use() == screen.in_use()


@pytest.mark.parametrize("text", ["", "hello", "{", '{"a": 1}', "{nope}"])
def test_other_text_is_refused(screen, text):
    screen.open_form().fill("Paste their", text).tap("Open")
    assert "not house rules" in screen.text(".wb-house")


def test_rules_for_another_rule_set_go_to_its_page(screen):
    other = house_rules("grot", numbers={"care_bonus": 5})
    screen.open_form().fill("Paste their", json.dumps(other)).tap("Open")
    assert screen.gone_to.startswith(f"{ROOT}grot/#")
    assert open_link(screen.gone_to).document == other


def test_a_roll_reads_the_same_on_a_fresh_phone_which_keeps_nothing(screen):
    screen.change(DIE, 12).change(DAMAGED, 3).tap("Roll a wound")
    other, result = HouseScreen(fragment=screen.fragment()), "#roller-discrete-wound-result"
    assert other.text(result) == screen.text(result) != ""
    assert f"not showing. {DIE}: d12 (as written, d10)." in other.text()
    assert not kept(other)
    assert "Rolled under" not in screen.reload().text()


def test_a_roll_as_written_says_so_under_house_rules(screen):
    plain = HouseScreen().tap("Roll a wound")
    screen.change(DIE, 12).paste_address(plain.fragment())
    assert "d10" in screen.text("#roller-discrete-wound-result")
    assert "Rolled under the rules as written" in screen.text()


def test_a_change_while_they_are_set_aside_begins_another_set(screen):
    screen.change(DIE, 12).tap("As written").change(STUMP, 100)
    assert [it["numbers"] for it in kept(screen)] == [{"severity_die": 12}, {"stump_days": 100}]
    assert "house rules 2" in screen.banner()


def test_deleted_rules_can_be_brought_back(screen):
    mine = screen.change(DIE, 12).in_use()
    assert screen.tap(f"Delete {mine.name}").banner() == ""
    assert screen.tap(f"Bring back {mine.name}").in_use() == mine


def test_another_tab_follows(screen):
    other = HouseScreen(store=screen.store)
    screen.change(DIE, 12)
    other.page.storage_changed()
    assert other.rest().prose() == screen.prose()


def test_a_full_store_says_so_and_keeps_what_was_typed(screen):
    screen.change(DIE, 12).store.full = True
    screen.change(STUMP, 100)
    assert "storage is full" in screen.text(".wb-house")
    screen.store.full = False
    assert screen.change(DAMAGED, 9).in_use().numbers.stump_days == 100


def test_damaged_rules_leave_the_page_as_written_and_say_so(screen):
    screen.store["rules." + screen.change(DIE, 12).in_use().key] = "{"
    assert "damaged" in screen.reload().banner()
    assert screen.prose().startswith("d10 ")


def test_everything_that_a_group_writes_stays_text():
    row = {"name": HOSTILE, "text": HOSTILE, "note_such_as": HOSTILE}
    rows = {"effects": {"leg_severe": row}, "location": {"left_leg": {"name": HOSTILE}}}
    rules = house_rules("discrete", name=HOSTILE, source="javascript:alert(1)", rows=rows)
    screen = HouseScreen().paste_address(link_to(rules, ROOT))
    assert HOSTILE in screen.banner()
    screen.tap("Keep and use").change("Row", "effects leg_severe").tap("Send to players")
    assert not screen.document.select("img, [href^=javascript]")
    assert screen.value("Words") == HOSTILE


@pytest.mark.parametrize("rules", woundlib.rule_sets(), ids=lambda rules: rules.key)
def test_the_form_offers_every_switch_number_and_row(rules):
    screen = HouseScreen(f"::: house {rules.key}", rules.key).open_form()
    assert set(rules.numbers.HEADINGS) <= set(rules.numbers.values())
    for field in (*rules.switches, *rules.numbers.FIELDS):
        assert screen.control(field.label)
    rows = screen.control("Row").select("optgroup option")
    assert len(rows) == sum(len(table.rows) for table in rules.tables)


def test_the_odds_page_gives_the_groups_figures_beside_the_authors():
    source = "::: odds compare\n::: odds assumptions\n::: odds chart tolerance stabilise hp=-1,-9\n"
    source += "::: odds chart discrete hit die=20,10 hp=0 damage=2"
    screen = HouseScreen(source, "tolerance discrete grot")
    written = screen.text("[data-odds]")
    short = house_rules("tolerance", name="Short", numbers={"death_hp": -5})
    for document in (THEIRS, short):
        screen.paste_address(link_to(document, ROOT)).tap("Keep and use")
    dying, injury = (
        words(it).partition("As written") for it in screen.document.select("[data-odds^=chart]")
    )
    assert "d12" in injury[0]
    assert "d10" not in injury[0]
    assert "d10" in injury[2]
    assert "−9" not in dying[0]
    assert "−9" in dying[2]
    for name in ("Grim", "Short", "Discrete Injury"):
        assert name in screen.reload().text("#odds-compare-numbers")
    screen.tap("As written").tap("As written")
    assert screen.text("[data-odds]") == written
    assert "Grim" not in screen.text("#odds-compare")


@pytest.mark.parametrize(
    ("now", "written", "shown"),
    [
        ("It ends in 3.", "It ends in 9.", "It ends in 3 (was 9) ."),
        ("Dead.", "It ends in 9.", "Dead. As written: It ends in 9."),
        ("Ouch.", "", "Ouch. Added"),
    ],
)
def test_words_are_marked_singly_or_as_a_whole(now, written, shown):
    assert words(parsed(marked_text(now, written).whole())) == shown


def test_every_refused_change_has_its_own_reason():
    changes = {("numbers", "stun_die"): "0", ("numbers", "coma_loss"): "x", ("name",): "Ours"}
    document, reasons = with_valid(house_rules("discrete"), changes)
    assert document["name"] == "Ours"
    assert "stun" in reasons["numbers", "stun_die"]
    assert "coma" in reasons["numbers", "coma_loss"]


def test_what_was_refused_survives_a_reload_until_it_is_put_back(screen):
    screen.change(DIE, 20).change("Row", "effects leg_severe").change("Name", "Ow" * 500)
    screen.reload().open_form()
    assert (screen.value(DIE), screen.value("Name")) == ("20", "Ow" * 500)
    assert "must all differ" in screen.text(".wb-house")
    screen.change(FISTS, 10).reload().open_form()
    assert screen.in_use().document["numbers"] == {"severity_die": 20, "fist_die": 10}
    assert "1 refused" in screen.text(".wb-house")
    assert "refused" not in screen.tap("Put back: Name").reload().open_form().text(".wb-house")


def test_what_was_refused_belongs_to_the_rules_that_it_was_typed_for(screen):
    screen.change(DIE, 12).change(STUMP, "many").tap("As written")
    assert screen.reload().open_form().value(STUMP) == "84"
    assert screen.tap("House rules on").value(STUMP) == "many"


def test_earlier_rolls_outlast_every_change_and_read_as_they_were_rolled(screen):
    result, told = "#roller-discrete-wound-result", []
    for die in (12, 8, 10):
        told.insert(0, screen.tap("Roll a wound").text(result))
        screen.change(DIE, die)
    screen.reload()
    for at, words_then in enumerate(told):
        fresh = HouseScreen(store=screen.store)
        earlier = fresh.document.select(".wb-recent button")[at]
        assert fresh._send(earlier, "recall", earlier["data-value"]).text(result) == words_then
        assert fresh.document.select(f"{result} svg")
        assert ("before the rules were changed" in fresh.text()) == (at < 2)
