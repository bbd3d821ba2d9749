"""The live table, through the real ntfy on loopback."""

from statistics import median

from tests.bench.phone import Figure
from tests.bench.tapping import settled, timed, wounded_party
from tests.browser.live_table import go_live, in_step
from tests.browser.tracker import Tracker
from tests.relay import Ntfy

# Long enough that a change is sent at once, and that the relay's allowance keeps up.
PAUSE_MS = 11_000
# Each gives the time by the machine's clock, which both pages share.
TAPPED = "hit(1, 1).then(() => window.lastTap)"
NOTE_TAPS = 'addEventListener("click", () => (window.lastTap = Date.now()), true)'
WHEN_SHOWN = """(selector) => {
  const text = () => document.querySelector(selector)?.textContent, before = text();
  window.shown = new Promise((resolve) => new MutationObserver((_, observer) => {
    if (text() === before) return;
    observer.disconnect();
    document.body.offsetHeight;
    resolve(Date.now());
  }).observe(document.querySelector("#tracker"), { childList: true, subtree: true }));
}"""
# The page's own part, from opening the invite to the characters to pick from. Nobody reads.
JOIN_AT_ONCE = """
window.joined = new Promise((resolve) => new MutationObserver(() => {
  const join = document.querySelector("[data-do=join]:not([data-tapped])");
  if (join) setTimeout(() => join.click(), 0, join.toggleAttribute("data-tapped"));
  if (document.querySelector("[data-do=seat]")) resolve(performance.now());
}).observe(document, { childList: true, subtree: true }));
"""


def joining(page, link):
    page.add_init_script(JOIN_AT_ONCE)
    page.goto("about:blank")
    page.goto(link, wait_until="commit")
    return page.evaluate("joined")


def change_after_a_pause(gm, player):
    gm.wait_for_timeout(PAUSE_MS)
    player.evaluate(WHEN_SHOWN, ".wb-card .wb-hp")
    tapped = gm.evaluate(TAPPED)
    return player.evaluate("shown") - tapped


def measure(bench):
    with Ntfy(bench.relay_url), settled(bench, wounded_party(6)) as gm:
        alone = timed(bench, gm, "hit(1, 1)")
        tracker = Tracker(gm, bench.site_url)
        gm.evaluate(NOTE_TAPS)
        link = go_live(tracker)
        in_step(tracker)
        live = timed(bench, gm, "hit(1, 1)")
        joins = []
        for _ in range(bench.runs):
            with settled(bench) as newcomer:
                newcomer.wait_for_timeout(PAUSE_MS)
                joins.append(joining(newcomer, link))
        with settled(bench) as player:
            joining(player, link)
            player.get_by_role("button", name="Member 1").click()
            changes = [change_after_a_pause(gm, player) for _ in range(bench.runs)]
    yield Figure("Live: from a tap to another phone's screen", median(changes), "ms", 1000, 700)
    yield Figure("A tap while live, against the same tap alone", live, "ms", 1.1, 1.05, alone)
    yield Figure("Joining a party of 6, with the site cached", median(joins), "ms", 3000, 2500)
