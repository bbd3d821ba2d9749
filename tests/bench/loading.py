"""How soon the GROT page can be read and rolled on, against the floor."""

from statistics import median

from tests.bench.phone import Figure, open_ready

FIRST_TEXT = """new Promise((resolve) => new PerformanceObserver((list) => {
  for (const paint of list.getEntriesByName("first-contentful-paint")) resolve(paint.startTime);
}).observe({ type: "paint", buffered: true }))"""
BYTES_BY = """(time) => performance.getEntries()
  .filter((entry) => entry.responseEnd <= time)
  .reduce((sum, entry) => sum + entry.transferSize, 0)"""
# Long enough for search to load, so that nothing from one visit is still running in the next.
SETTLE_MS = 1500
READING_MS = 5000


def visit_twice(bench, address):
    with bench.phone() as page:
        first = open_ready(page, address)
        kilobytes = page.evaluate(BYTES_BY, first) / 1000
        text = page.evaluate(FIRST_TEXT)
        if not address.startswith(bench.floor_url):
            page.wait_for_selector("html[data-offline]", state="attached")
        page.wait_for_timeout(SETTLE_MS)
        page.goto("about:blank")
        return text, first, open_ready(page, address), kilobytes


def visit_from_home(bench):
    """A first visit to the rule page, by a reader who has spent a while on the home page."""
    with bench.phone() as page:
        open_ready(page, "")
        page.wait_for_timeout(READING_MS)
        return open_ready(page, "grot/")


def medians(runs):
    return [median(column) for column in zip(*runs, strict=True)]


def measure(bench):
    floor, python, site, from_home = [], [], [], []
    for _ in range(bench.runs):
        floor.append(visit_twice(bench, bench.floor_url))
        python.append(visit_twice(bench, bench.floor_url + "python.html"))
        site.append(visit_twice(bench, "grot/"))
        from_home.append(visit_from_home(bench))
    floor_text, floor_first, floor_again, _ = medians(floor)
    _, python_first, python_again, _ = medians(python)
    text, first, again, kilobytes = medians(site)
    return [
        Figure("First text on a rule page", text, "ms", 1.15, 1.0, baseline=floor_text),
        Figure("First visit, until ready", first, "ms", 2.0, 1.75, baseline=floor_first),
        Figure("The same after the home page", median(from_home), "ms", 2.0, 1.5, floor_first),
        Figure("Return visit, until ready", again, "ms", 2.2, 1.5, baseline=floor_again),
        # What the same limits make of PyScript and the interpreter, with none of our code.
        Figure("One line of Python: first visit", python_first, "ms", 2.0, 1.75, floor_first),
        Figure("One line of Python: return visit", python_again, "ms", 2.2, 1.5, floor_again),
        Figure("Transferred before the first roll", kilobytes, "KB", 420, 320),
    ]
