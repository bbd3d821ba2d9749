"""Each kind of tap in the tracker, through a fight and the rest after it, in a party of six."""

from statistics import median

from tests.bench.events import campaign
from tests.bench.phone import Figure
from tests.bench.tapping import settled

SUBMIT, CLOSE = "#tracker-panel [type=submit]", "[data-do=close]"
# A name, what is tapped, and what is typed first. They leave the party ready to go again.
TAPS = [
    ("Open a card", ".wb-card:nth-of-type(3) [data-do=card]", {}),
    ("More", "[data-do=menu]", {}),
    ("Close", CLOSE, {}),
    ("Add foes", "[data-do=foes]", {}),
    ("Add to the fight", SUBMIT, {"foes": "3 goblins, 40 hp, init 9"}),
    ("Initiative", "[data-do=initiative]", {}),
    ("Close", CLOSE, {}),
    ("New order", "[data-do=roll_initiative]", {}),
    ("Next turn", "[data-do=next_turn]", {}),
    ("Take damage", "[data-do=damage]", {}),
    ("Apply", SUBMIT, {"damage": "1"}),
    ("Several targets", "[data-do=targets]", {}),
    ("Close", CLOSE, {}),
    ("Next round", "[data-do=round]", {}),
    ("Undo", "[data-do=undo]", {}),
    ("Redo", "[data-do=redo]", {}),
    ("End fight", "[data-do=end_fight]", {}),
    ("Rest", "[data-do=rest]", {}),
    ("A night", "[data-do=pass][data-value='day 1']", {}),
    ("Undo", "[data-do=undo]", {}),
    ("Add character", "[data-do=new_member]", {}),
    ("Log", "[data-do=log]", {}),
    ("Recap", "[data-do=recap]", {}),
    ("Share", "[data-do=share_party]", {}),
    ("Backup", "[data-do=backups]", {}),
    ("Close", CLOSE, {}),
]
_PAUSE_MS = 250


def times(bench):
    """The median for each name."""
    party, took = campaign(20), {}
    for member in party.members[2::3]:
        party.act(member.id, "first_aid")
    with settled(bench, party) as page:
        for _ in range(bench.runs):
            for name, selector, typed in TAPS:
                for field, text in typed.items():
                    page.locator(f"[name={field}]").fill(text)
                time = page.evaluate(f"(selector) => tap(selector, {_PAUSE_MS})", selector)
                assert not page.locator("#tracker-error").count(), name
                took.setdefault(name, []).append(time)
    return {name: median(each) for name, each in took.items()}


def measure(bench):
    took = times(bench)
    for name in sorted(took, key=took.get, reverse=True)[:3]:
        yield Figure(
            f"Slowest of {len(took)} taps in a party of 6: {name}", took[name], "ms", 100, 75
        )
