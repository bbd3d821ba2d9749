"""A long campaign against a short one, and the length of a link."""

from itertools import cycle, islice

from tests.bench.fighting import return_visit
from tests.bench.phone import Figure
from tests.bench.tapping import settled, timed, wounded_party
from tests.party.playing import SITE, after_a_fight
from woundlib.links import link_to


def played(party, count):
    """A hit on each member in turn, and then a round, for that many events."""
    for member in islice(cycle([*party.members, None]), count):
        if member:
            party.hit(member.id, 1) if member.character.hp > 100 else party.heal(member.id, 500)
        else:
            party.move("round")
    return party


def campaign(count):
    party = wounded_party(6)
    for member in party.members[1::3]:
        party.act(member.id, "bandage")
    return played(party, count)


def lengths_of_campaign(bench):
    for count in (50, 5000):
        opening, memory = return_visit(bench, campaign(count))
        with settled(bench, campaign(count)) as page:
            yield opening, memory, timed(bench, page, "hit(1, 1)")


def measure(bench):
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
