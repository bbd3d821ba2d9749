"""How soon a tap is answered, and whether that holds in a large party or a long sitting."""

from contextlib import contextmanager
from itertools import cycle, islice
from statistics import median

import woundlib
from tests.bench.phone import Figure, full_speed
from tests.browser.tracker import Tracker
from tests.support.parties import party_of

# From the click until the page has been laid out with its result. It then waits, as a person
# would, for the odds and whatever else the page does when it is idle.
TAP = """
window.tap = async (selector, rest = 400) => {
  const button = document.querySelector(selector);
  const start = performance.now();
  button.click();
  document.body.offsetHeight;
  const took = performance.now() - start;
  await new Promise((resolve) => setTimeout(resolve, rest));
  return took;
};
window.hit = async (card, damage, rest) => {
  await tap(`.wb-card:nth-of-type(${card}) [data-do=damage]`, rest);
  document.querySelector("[name=damage]").value = damage;
  return tap("#tracker-panel [type=submit]", rest);
};
// Six events that leave the party as it was.
window.exchange = async (rest) => {
  const took = [await hit(1, 1, rest), await tap("[data-do=round]", rest), await hit(2, 1, rest)];
  for (let count = 0; count < 3; count++) took.push(await tap("[data-do=undo]", rest));
  return took.reduce((sum, time) => sum + time) / took.length;
};
for (const name of ["instantiate", "instantiateStreaming"]) {
  const instantiate = WebAssembly[name];
  WebAssembly[name] = async (...parts) => {
    const made = await instantiate(...parts);
    window.interpreterMemory = Object.values((made.instance ?? made).exports).find(
      (part) => part instanceof WebAssembly.Memory);
    return made;
  };
}
"""
EXCHANGE = 6


def wounded_party(size):
    """Members under each rule set in turn, all wounded, and with something to do every round."""
    ox = woundlib.character("tolerance", con=14, base_fort=4, max_hp=900, hp=0)
    ox = woundlib.act(ox, "hit", damage=8, type="slashing", dice={"location": 1}).character
    ox = woundlib.act(ox, "heal", hp=500).character
    brin = woundlib.character("discrete", con=12, max_hp=900)
    dice = {"location": 1, "severity": 3}
    brin = woundlib.act(brin, "hit", damage=1, natural_20=True, dice=dice).character
    zed = woundlib.character("grot", hit_dice=3, die=8, max_hp=900, con=12)
    zed = woundlib.act(zed, "hit", damage=6, maxed=True, dice={"wound": 17}).character
    members = islice(cycle((ox, brin, zed)), size)
    return party_of(**{f"Member {number}": who for number, who in enumerate(members, 1)})


@contextmanager
def settled(bench, party=None):
    with bench.phone() as page:
        page.add_init_script(TAP)
        if party:
            Tracker(page, bench.site_url).open(party)
        else:
            page.goto("grot/")
        page.wait_for_selector("html[data-ready][data-offline]", state="attached")
        page.wait_for_timeout(2000)
        yield page


def timed(bench, page, script):
    return median(page.evaluate(script) for _ in range(bench.runs))


def by_turns(bench, pages, timing):
    """Each of two pages' median. They take turns, so that a slow spell of the machine hits both."""

    def alone(page, other):
        with full_speed(other):  # A slowed page keeps a core busy, even when it is idle.
            return timing(page)

    runs = [(alone(*pages), alone(*reversed(pages))) for _ in range(bench.runs)]
    return [median(times) for times in zip(*runs, strict=True)]


def wounding_hit(page):
    page.evaluate("tap('.wb-card:nth-of-type(3) [data-do=damage]')")
    page.locator("[name=damage]").fill("3")
    page.locator("[name=maxed]").check()
    took = page.evaluate("tap('#tracker-panel [type=submit]')")
    asking = page.locator("[data-do=cancel]").count()
    page.evaluate(f"tap('[data-do={'cancel' if asking else 'undo'}]')")
    return took


def kilobytes(page):
    devtools = page.context.new_cdp_session(page)
    devtools.send("HeapProfiler.collectGarbage")
    script = devtools.send("Runtime.getHeapUsage")["usedSize"]
    return (script + page.evaluate("interpreterMemory.buffer.byteLength")) / 1000


def long_sitting(bench):
    """The time of an event, and the memory in use, at the 100th event and at the 2,000th."""
    with settled(bench, wounded_party(6)) as early, settled(bench, wounded_party(6)) as late:
        with full_speed(early), full_speed(late):
            for page, events in ((early, 100), (late, 2000)):
                for _ in range(events // EXCHANGE):
                    page.evaluate("exchange(0)")
        times = by_turns(bench, (early, late), lambda page: page.evaluate("exchange(100)"))
        return times, (kilobytes(early), kilobytes(late))


def measure(bench):
    with settled(bench) as page:
        roll = timed(bench, page, "tap('[data-do=roll]')")
    yield Figure("Tap to result: a roll", roll, "ms", 60, 50)

    with settled(bench, wounded_party(6)) as page:
        plain = timed(bench, page, "hit(1, 1)")
        wounding = median(wounding_hit(page) for _ in range(bench.runs))
    yield Figure("Tap to result: a hit in a party of 6", plain, "ms", 100, 50)
    yield Figure("Tap to result: a hit that wounds, likewise", wounding, "ms", 100, 50)

    rounds = []
    for size in (3, 30):
        with settled(bench, wounded_party(size)) as page:
            rounds.append(timed(bench, page, "tap('[data-do=round]', 1000)"))
    yield Figure("Next round: a party of 30, against 3", rounds[1], "ms", 12, 10, rounds[0])

    (early, late), (early_memory, late_memory) = long_sitting(bench)
    yield Figure("The 2,000th event, against the 100th", late, "ms", 1.5, 1.1, early)
    yield Figure("Memory then, likewise", late_memory, "KB", 1.5, 1.1, early_memory)
