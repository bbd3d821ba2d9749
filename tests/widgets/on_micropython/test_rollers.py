"""The rollers' flows that need the real interpreter, and no browser."""

import woundlib
from tests.widgets.on_micropython.wasm_screen import content
from tests.widgets.roller.test_roller import DISCRETE, RESULT, answer, linked
from woundlib.core.report import report_of
from woundlib.links import link_to

SUMMARY = "#roller-discrete-wound .wb-setup > summary"


def assert_tells_its_link(screen):
    told = screen.content(f"{RESULT} :is(p, li)")
    assert told == " ".join(str(report_of(linked(screen))).split())


def test_a_reload_keeps_the_real_dice_so_far_and_an_edit_counts_while_one_waits(open_screen):
    screen = open_screen(*DISCRETE).fill("Real dice", value=True).tap("Roll a wound")
    assert "d6 shows 3" in answer(screen, 3, 9).reload().content(".wb-question")
    answer(screen.fill("CON", 15), 12)
    assert [face for *_, face in linked(screen).answers] == [3, 9, 12]
    assert "CON 15" in screen.content(RESULT)


def test_the_gm_can_replace_a_location_and_keep_the_other_dice(open_screen):
    screen = open_screen("roller discrete injury").fill("Real dice", value=True)
    answer(screen.tap(woundlib.rule_set("discrete").roller("injury").label), 1, 3)
    assert "Change the location (Left arm)" in screen.content("summary")
    screen.unfold_to("Right leg").tap("Right leg")
    assert linked(screen).answers == [["location", 6, 4], ["severity", 10, 3]]
    assert "row-location-right-leg" in screen.marked
    assert "Change the location (Right leg)" in screen.content("summary")
    answer(screen.unfold_to("Roll it again").tap("Roll it again"), 5)
    assert linked(screen).answers == [["location", 6, 5], ["severity", 10, 3]]
    assert_tells_its_link(screen)


def test_a_links_character_is_only_borrowed(open_screen):
    screen = open_screen(*DISCRETE).fill("CON", 15).fill("Damage past 0 HP", 1)
    saved, switches = dict(screen.store), {"natural_20_injures": False}
    screen.paste_address(link_to(woundlib.roll("discrete", con=7, overflow=4, switches=switches)))
    assert "CON 7" in screen.content(SUMMARY)
    assert screen.store == saved

    assert linked(screen.tap("Roll a wound")).call.who.con == 7
    screen.fill("A torso wound", value=False).tap("Use my own", -1)
    for _ in ("now", "after a reload"):
        assert "Damage past 0 HP 1" in screen.content(SUMMARY)
        assert "CON 15" in screen.content(SUMMARY)
        assert len(screen.document.select("#settings-discrete [checked]")) == 2
        screen.reload()


def test_switches_character_dice_and_rolls_are_remembered(open_screen):
    def earlier(roller):
        return list(
            map(content, screen.document.select(f"#roller-tolerance-{roller} .wb-recent button"))
        )

    def roll(roller):
        screen.tap(woundlib.rule_set("tolerance").roller(roller).label)
        return content(screen.document.select_one(f"#roller-tolerance-{roller} {RESULT} p"))

    screen = open_screen(
        "roller tolerance wound", "roller tolerance thresholds", "settings tolerance"
    )
    headlines = [roll("wound") for _ in range(6)]
    assert earlier("wound") == headlines[-2:0:-1]
    assert_tells_its_link(screen.tap(headlines[1], -1))
    assert screen.content(RESULT).startswith(headlines[1])
    assert screen.reload().document.select_one('[name="who.racial_hd"]')["value"] == "0"

    # These come after a roll, whose link in the address bar must not bring the old values back.
    for name, value in {"con": 18, "base_fort": "+9", "racial_hd": 3}.items():
        screen.set(f"who.{name}", value, position=-1)
    screen.fill("Racial dice", value=False).fill("Real dice", value=True).reload()
    assert (screen.value("Real dice"), screen.value("Racial dice")) == (True, False)
    assert "Con 18" in screen.content("#roller-tolerance-wound .wb-setup > summary")
    assert earlier("wound")[0] == headlines[-1]
    assert roll("thresholds") == roll("thresholds") == "Tolerance 27."
    assert earlier("thresholds") == []

    assert screen.tap("Reset the sample character").value("Con", position=-1) == "14"
    assert open_screen("roller grot wound", store=screen.store).value("Real dice")
