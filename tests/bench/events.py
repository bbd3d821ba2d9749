"""A long campaign against a short one, playing events again, and the length of a link."""

from itertools import cycle, islice
from statistics import median

from tests.bench.fighting import return_visits
from tests.bench.phone import Figure
from tests.bench.tapping import by_turns, kilobytes, settled, wounded_party
from tests.party.playing import SITE, after_a_fight
from woundlib.links import link_to
from woundlib.party import read_backup, write_backup

# From the tap on a pasted backup until the merged party is laid out, less the wait between taps.
MERGE = """async () => {
  const start = performance.now();
  document.querySelector("#tracker-panel [type=submit]").click();
  while (!document.querySelector("[data-do=take]")) await new Promise(requestAnimationFrame);
  document.body.offsetHeight;
  const previewed = performance.now() - start;
  await new Promise((resolve) => setTimeout(resolve, 500));
  return previewed + await tap("[data-do=take]");
}"""


def played(party, count):
    """A hit on each member in turn, and then a round, for that many events."""
    for id_ in islice(cycle([member.id for member in party.members] + [None]), count):
        if id_ is None:
            party.move("round")
        elif party.member(id_).character.hp > 400:
            party.hit(id_, 1)
        else:
            party.heal(id_, 500)
    return party


def campaign(count):
    party = wounded_party(6)
    for member in party.members[1::3]:
        party.act(member.id, "bandage")
    return played(party, count)


def lengths_of_campaign(bench):
    parties = campaign(50), campaign(5000)
    with settled(bench, parties[0]) as short, settled(bench, parties[1]) as long:
        opening = return_visits(bench, (short, long), parties)
        memory = kilobytes(short), kilobytes(long)
        hit = by_turns(bench, (short, long), lambda page: page.evaluate("hit(1, 1)"))
    return zip(opening, memory, hit, strict=True)


def merging_100(bench):
    party = campaign(12)
    (copy,) = read_backup(write_backup([party]))
    with settled(bench, played(party, 7)) as page:
        page.evaluate("tap('[data-do=backups]')")
        page.locator("#tracker-panel-text").fill(write_backup([played(copy, 100)]))
        return page.evaluate(MERGE)


def correcting_50_back(bench):
    """Both the preview and the correction."""
    party = campaign(70)
    hit = party.log[-51].id
    with settled(bench, party) as page:
        for name in ("log", "older", "older", f'entry][data-value="{hit}"'):
            page.evaluate("tap", f"[data-do={name}]")
        page.locator("[name=amount]").fill("2")
        previewed = page.evaluate("tap('#tracker-panel [type=submit]')")
        return previewed + page.evaluate("tap('[data-do=carry_out]')")


def measure(bench):
    for name, timing in (
        ("Merging 100 events into a party of 6", merging_100),
        ("Correcting an event 50 back", correcting_50_back),
    ):
        yield Figure(name, median(timing(bench) for _ in range(bench.runs)), "ms", 1000, 500)

    short, long = lengths_of_campaign(bench)
    yield Figure("Opening after 5,000 events, against 50", long[0], "ms", 1.5, 1.1, short[0])
    yield Figure("Memory then, likewise", long[1], "KB", 1.5, 1.1, short[1])
    yield Figure("A hit then, likewise", long[2], "ms", 1.5, 1.1, short[2])

    party = after_a_fight()
    longest = max(len(link_to(member, SITE)) for member in party.members[:6])
    yield Figure(
        "The link of a wounded party of six, after a fight",
        len(link_to(party, SITE)),
        "letters",
        2000,
        2000,
    )
    yield Figure("That of one of them", longest, "letters", 900, 900)
