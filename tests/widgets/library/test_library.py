"""One library of rules and drafts, as the pages, the tracker and backups use it."""

import json

import pytest

import woundlib
from site_assets.builder.edition import Edition
from site_assets.builder.published import read_all
from site_assets.widgets.library.rulebook import Rulebook
from tests.own.making import document, row, stored, table
from tests.support.parties import brin, hurt_brin, party_of, saves_of
from tests.support.screen import ROOT, Screen
from tests.widgets.house.house_screen import HouseScreen
from tests.widgets.own_page.own_screen import OwnScreen
from woundlib import own
from woundlib.links import link_to
from woundlib.party import Party, Shelf, read_backup, write_backup

FALLS = "Falls\n1-3 Bruised\n4-5 Broken arm\n6 Dead"
BURNS = "Burns\n1-3 Singed\n4-5 Scorched\n6 Charred"
DIE = "Severity die for most attacks"
QUICK = own.house_rules("discrete", name="Quick", numbers={"severe_days": 5})


def names(store):
    return [name for _, name in Rulebook(Screen(store=store)).names()]


def backup_of(store):
    screen = Screen("tracker", store=store).tap("Backup").tap("Download a backup")
    return next(iter(screen.downloads.values()))


def choose(screen, text):
    screen.chosen_file = text
    return screen.tap("Backup").fill("Choose a backup file", "")


def restore(text, store=None):
    screen = choose(Screen("tracker", store=store), text)
    return screen.tap(screen.text("[data-do=take]"))


def reword(screen, old, new):
    screen.tap("Edit these rules").open(old).fill("Words", new).use()
    return screen


def played(screen):
    return screen.page.widget("own").shown_rules.rules


def party_under(rules, name="Ours"):
    party = Party(name)
    party.add("Ann", rules, max_hp=5)
    return party


def follow(sender, make, **settings):
    """The page that a file was handed to, in the same tab."""
    reader = make(store=sender.store, **settings)
    reader.tab_store = sender.tab_store
    return reader.paste_address(sender.gone_to)


# Backups


def test_a_backup_holds_tables_house_rules_and_drafts():
    store = OwnScreen().paste(FALLS).tap("Use this table").paste(BURNS).tap("Close").store
    HouseScreen(store=store).change(DIE, 12)
    text = backup_of(store)
    preview = choose(Screen("tracker"), text).text(".wb-panel")
    assert "Falls (version 1, of 2026-12-25), in use" in preview
    assert "Burns, a draft" in preview
    fresh = restore(text).store
    assert Shelf(fresh).parties == []
    assert HouseScreen(store=fresh).in_use().numbers.severity_die == 12
    screen = OwnScreen(store=fresh)
    assert screen.text("#own-play h2") == "Falls"
    assert "Scorched" in screen.tap("Continue Burns").text(".wb-parts")
    before = dict(fresh)
    assert restore(text, fresh).store.keys() == before.keys()


def test_an_old_backup_leaves_newer_rules_and_choices_alone():
    screen = OwnScreen().paste(FALLS).tap("Use this table")
    screen.store.update(saves_of(party_of(Brin=brin())))
    old = backup_of(screen.store)
    new = backup_of(reword(screen, "Bruised", "Winded").store)
    assert [member.name for member in read_backup(new)[0].members] == ["Brin"]
    for texts in ([old, new], [new, old]):
        store = restore(texts[1], restore(texts[0]).store).store
        assert names(store) == ["Falls"]
        assert "Winded" in OwnScreen(store=store).text(".wb-table")


def test_edits_made_apart_are_both_kept_under_two_names():
    phone = OwnScreen().paste(FALLS).tap("Use this table")
    laptop = OwnScreen(store=restore(backup_of(phone.store)).store)
    reword(phone, "Bruised", "Winded")
    reword(reword(laptop, "Bruised", "Grazed"), "Grazed", "Cut")
    restore(backup_of(laptop.store), phone.store)
    assert [name[:16] for name in names(phone.store)] == ["Falls (version 3", "Falls (version 2"]
    assert "Winded" in phone.reload().text(".wb-table")


def test_damaged_rules_in_a_backup_stop_nothing_else():
    saved = json.loads(write_backup([party_of(Brin=brin())]))
    rules = [{"document": QUICK}, {"document": QUICK | {"numbers": 7}}, 7]
    text = json.dumps(saved | {"library": {"rules": rules, "drafts": [{"tables": 1}]}})
    screen = choose(Screen("tracker"), text)
    assert screen.text(".wb-panel").count("Left out:") == 3
    assert names(screen.tap("Add this party").store) == ["Quick"]


def test_a_party_is_refused_rules_that_no_backup_could_hold():
    def long(letter):
        return document(table(*[row(n, text=letter * 2000) for n in range(1, 401)]))

    party = party_under(long("é"))
    other = party_under(long("ü"))
    for attempt in (
        lambda: party.add("Bo", long("ü"), max_hp=5),
        lambda: party.welcome(other.members[0]),
    ):
        with pytest.raises(woundlib.InputError, match="3 MB in all"):
            attempt()
    assert read_backup(write_backup([party])) == [party]


# Rules that come with a party


def test_a_wound_leads_to_its_row_in_rules_that_can_be_edited_and_sent():
    party = party_under(document(table(row(1, text="Ow"), title="Cuts")))
    party.act(party.members[0].id, "hit", damage=5)
    tracker = restore(write_backup([party])).tap("Ann")
    link = tracker.document.select_one(".wb-wound a")["href"]
    OwnScreen(store=tracker.store).paste(FALLS).tap("Use this table")
    screen = OwnScreen(store=tracker.store).paste_address(link)
    assert link.startswith(f"{ROOT}own/#")
    assert "Ow" in screen.text(f"#{screen.marked[0]}")
    assert all(screen.buttons(it) for it in ("Edit these rules", "Send to players", "Print"))
    assert OwnScreen(store=tracker.store).text("#own-play h2") == "Falls"
    assert "not on this device" in OwnScreen().paste_address(link).text("#own-error")


def test_a_wound_leads_to_the_house_rules_that_gave_it():
    party = party_of(Brin=hurt_brin())
    party.change_rules("discrete", QUICK)
    tracker = Screen("tracker").paste_address(link_to(party)).tap("Add this party").tap("Brin")
    link = tracker.document.select_one(".wb-wound a")["href"]
    assert "Quick" in HouseScreen(store=dict(tracker.store)).paste_address(link).banner()
    HouseScreen(store=tracker.store).change(DIE, 12)
    screen = HouseScreen(store=tracker.store).paste_address(link)
    assert screen.in_use().numbers.severe_days == 5
    assert screen.buttons("Send to players")
    assert HouseScreen(store=tracker.store).in_use().numbers.severity_die == 12


# Versions


def test_rules_sent_again_are_offered_to_every_party_with_the_rows_that_changed():
    gm = OwnScreen().paste(FALLS).tap("Use this table")
    parties = [party_under(played(gm), name) for name in ("Reds", "Blues")]
    player = OwnScreen(store=saves_of(*parties), fragment="")
    player.paste_address(link_to(played(gm))).tap("Keep and use")
    reword(gm, "Broken arm", "Broken leg")
    change = "row 4–5: “Broken arm” → “Broken leg”"
    assert change in player.paste_address(link_to(played(gm))).text("#own-sent")
    player.tap("Keep and use")
    for party, answers in zip(parties, [["Not now"], ["See what would change"]], strict=True):
        player.store["open_party"] = json.dumps(party.id)
        tracker = Screen("tracker", store=player.store)
        assert "Falls has a newer version: version 2" in tracker.text()
        assert names(player.store) == ["Falls"]
        tracker.tap(*answers)
    assert change in tracker.text(".wb-panel")
    assert "newer version" not in tracker.tap("Change the rules").reload().text()


def test_each_change_to_house_rules_is_a_later_version_of_the_same_rules():
    screen = HouseScreen().change(DIE, 12)
    first = screen.in_use().document["lineage"]
    assert screen.change("Author", "Jo").tap("Undo").in_use().document["lineage"] == first | {
        "number": 3
    }
    assert screen.tap("Undo").change("Author", "Al").in_use().document["lineage"] == first | {
        "number": 4
    }


def test_rules_published_again_are_offered(tmp_path):
    def publish(text):
        (tmp_path / "ours.md").write_text(text)
        return Edition(read_all([tmp_path / "ours.md"]))

    first = publish(FALLS).published[0].rules
    again = publish(FALLS.replace("Dead", "Doomed"))
    from_1_1 = {name: part for name, part in first.document.items() if name != "lineage"}
    for rules in (first, from_1_1):
        screen = Screen("tracker", store=saves_of(party_under(rules)))
        screen.published = again.labels()
        screen.published_document = lambda _: again.published[0].rules.document
        assert "“Dead” → “Doomed”" in screen.reload().tap("See what would change").text()
        assert "newer version" not in screen.tap("Change the rules").text()


def test_an_edit_in_another_tab_leaves_a_partys_wounds_their_rules():
    gm = OwnScreen().paste(FALLS).tap("Use this table")
    first = played(gm)
    gm.store.update(saves_of(party_under(first)))
    tracker = Screen("tracker", store=gm.store)
    reword(gm, "Bruised", "Winded")
    tracker.page.storage_changed()
    assert "Falls has a newer version" in tracker.text()
    assert "Bruised" in gm.paste_address(tracker.page.links.rule_address(first)).text(".wb-table")


def scanned(screen):
    codes = []
    screen.qr_code = lambda text, _then: codes.append(text)
    screen.tap("QR code").tap("Copy link")
    assert len(codes[0]) < 400 < len(screen.clipboard)
    return codes[0]


def test_a_code_names_rules_that_the_site_has():
    starter = own.starters()["dismemberment"]
    code = scanned(Screen("tracker", store=saves_of(party_under(starter))).tap("Share"))
    (party,) = Shelf(Screen("tracker").paste_address(code).tap("Add this party").store).parties
    assert party.members[0].character.rules.document == woundlib.rule_set(starter).document
    code = scanned(OwnScreen().tap(f"Play {starter['name']}").tap("Send to players"))
    assert names(OwnScreen().paste_address(code).tap("Keep and use").store) == [starter["name"]]


# Drafts


def drafts(screen):
    return [it["aria-label"][9:] for it in screen.document.select("[data-do=resume]")]


def test_a_draft_outlasts_editing_another_table():
    screen = OwnScreen().paste(FALLS).tap("Use this table").paste(BURNS).tap("Close")
    screen.tap("Edit these rules").open("Bruised").fill("Words", "Winded").tap("Done").tap("Close")
    assert drafts(screen.reload()) == ["Burns", "Falls"]
    assert "Winded" in screen.tap("Edit these rules").text(".wb-parts")
    screen.use()
    assert (drafts(screen), names(screen.store)) == (["Burns"], ["Falls"])


def test_two_tabs_lose_no_draft():
    one = OwnScreen().paste(FALLS)
    other = OwnScreen(store=one.store).paste(BURNS).tap("Close").tap("Continue Falls")
    one.open("Bruised").fill("Words", "Winded")
    other.open("Bruised").fill("Words", "Grazed")
    assert (one.reload().value("Words"), other.reload().value("Words")) == ("Winded", "Grazed")
    assert drafts(OwnScreen(store=one.store)) == ["Falls", "Burns", "Falls (2)"]


def test_corrections_survive_the_paste_box():
    screen = OwnScreen().paste(FALLS).open("Bruised").fill("Words", "Winded").tap("Done")
    assert "Winded" in screen.paste(FALLS + " ").text(".wb-parts")
    parts = screen.paste(FALLS.replace("arm", "leg")).text(".wb-parts")
    assert "Winded" in parts
    assert "Broken leg" in parts
    assert drafts(OwnScreen(store=screen.store)) == ["Falls"]
    assert "Sore" in screen.paste(FALLS.replace("Bruised", "Sore")).text(".wb-parts")
    assert drafts(screen.paste(BURNS).tap("Close")) == ["Falls", "Falls (2)", "Burns"]
    assert "Winded" in screen.tap("Continue Falls").text(".wb-parts")


# Links and files, wherever they are opened


def test_links_open_beside_a_question_which_is_kept():
    party = party_of(Brin=brin())
    party.real_dice = True
    party.act(party.members[0].id, "hit", damage=20)
    screen = Screen("tracker", store=saves_of(party))
    for name in ("Reds", "Blues"):
        screen.paste_address(link_to(party_of(name, Brin=brin())))
        assert name in screen.text(".wb-panel")
        screen.tap("Add this party")
    waiting = {it.name: bool(it.task) for it in Shelf(screen.store).parties}
    assert waiting == {"Our party": True, "Reds": False, "Blues": False}


@pytest.mark.parametrize("rules", [QUICK, stored("scars")])
def test_rules_open_under_restore(rules):
    screen = choose(Screen("tracker"), json.dumps(rules, indent=2)).tap("Keep and use")
    opened = woundlib.rule_set(rules)
    assert Rulebook(screen).in_use(opened.base) == opened.key


def test_a_backup_opens_where_rules_are_asked_for():
    text = write_backup([party_under(stored("scars"))])
    form = HouseScreen().open_form().fill("Paste their", text).tap("Open")
    for sender in (form, OwnScreen().open_file(text.encode())):
        assert sender.gone_to.startswith(f"{ROOT}party/#")
        reader = follow(sender, lambda store: Screen("tracker", store=store))
        assert reader.tap("Add this party").buttons("Take damage: Ann")


def test_tables_too_long_for_a_link_open_where_house_rules_are_asked_for():
    long = document(table(*[row(n, text=f"{n} " * 300) for n in range(1, 41)]))
    sender = HouseScreen().open_form().fill("Paste their", json.dumps(long)).tap("Open")
    assert played(follow(sender, OwnScreen).tap("Keep and use")).document == long


@pytest.mark.parametrize(
    "export", ["Markdown, for Obsidian", "CSV, for a spreadsheet", "JSON, for Foundry"]
)
def test_an_exported_table_opens_where_a_backup_or_house_rules_are_asked_for(export):
    screen = OwnScreen().paste(FALLS).tap("Use this table").tap("Export").tap(f"Save {export}")
    (text,) = screen.downloads.values()
    form = HouseScreen().open_form().fill("Paste their", text).tap("Open")
    for sender in (form, choose(Screen("tracker"), text)):
        reader = follow(sender.tap("Open it as a wound table"), OwnScreen)
        assert "Broken arm" in reader.text(".wb-parts")
