"""A fight of thirty, and how the party page opens at its usual size and at ten times that."""

from itertools import cycle, islice

import woundlib
from tests.bench.phone import Figure, open_ready
from tests.bench.tapping import by_turns, kilobytes, settled, timed, wounded_party
from tests.support.parties import party_of
from woundlib.tables import document_of, read_tables

MEMBERS, EVENTS, ROWS = 13, 100, 20
# A hit straight after a round, when every row has news to take down.
ROUND_THEN_HIT = "tap('[data-do=round]', 1000).then(() => hit(2, 1))"


def bleeding_party(size):
    """Everyone loses HP in each round, so every row is drawn again."""
    brin = woundlib.character("discrete", con=12, max_hp=900)
    dice = {"location": 1, "severity": 2}
    brin = woundlib.act(brin, "hit", damage=1, natural_20=True, dice=dice).character
    return party_of(**{f"Member {number}": brin for number in range(1, size + 1)})


def campaign(scale):
    """A party with a log, one of whom plays under the group's own table."""
    rows = [f"{n} Wound {n}. Stunned for 2 rounds." for n in range(1, ROWS * scale + 1)]
    party = wounded_party(MEMBERS * scale - 1)
    party.add("Own", document_of(read_tables("\n".join(rows))), max_hp=9)
    for member in islice(cycle(party.members[:MEMBERS:3][:-1]), EVENTS * scale):
        party.hit(member.id, 1)
    return party


def return_visits(bench, pages, parties):
    """For each of two pages, the time until it shows its party and can answer a tap."""

    def visit(page):
        page.goto("about:blank")
        took = open_ready(page, "party/")
        page.wait_for_timeout(1000)
        assert page.locator(".wb-hit").count() == len(parties[pages.index(page)].members)
        return took

    return by_turns(bench, pages, visit)


def measure(bench):
    with settled(bench, wounded_party(30)) as page:
        hit = timed(bench, page, "hit(2, 1)")
        round_ = timed(bench, page, "tap('[data-do=round]', 1000)")
    yield Figure("Tap to result: a hit in a party of 30", hit, "ms", 100, 75)
    yield Figure("Next round for 30", round_, "ms", 250, 200)

    with settled(bench, bleeding_party(30)) as page:
        round_ = timed(bench, page, "tap('[data-do=round]', 1000)")
        hit = timed(bench, page, ROUND_THEN_HIT)
    yield Figure("Next round for 30 who all bleed", round_, "ms", 500, 250)
    yield Figure("A hit after that round", hit, "ms", 150, 100)

    parties = campaign(1), campaign(10)
    with settled(bench, parties[0]) as one, settled(bench, parties[1]) as ten:
        usual, large = return_visits(bench, (one, ten), parties)
        usual_memory, large_memory = kilobytes(one), kilobytes(ten)
    yield Figure("Return visit to a party of 13", usual, "ms", 2000, 1500)
    yield Figure("Ten times the members, log and table rows", large, "ms", 10, 4, usual)
    yield Figure("Memory then, likewise", large_memory, "KB", 10, 4, usual_memory)
