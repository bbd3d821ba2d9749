"""Simulated evenings at a live table, on CPython, with a fake clock and a fake relay."""

from time import process_time

from tests.bench.phone import Figure
from tests.live.long_evenings import Storm, calm


def measure(bench):
    for events, most, seconds in ((200, 200, 10), (600, 250, 60)):
        runs = [calm(seed, events) for seed in range(bench.runs)]
        messages, refusals, latest = [max(each) for each in zip(*runs, strict=True)]
        yield Figure(f"Live, {events} events in 3 hours: most sent", messages, "msgs", most, most)
        yield Figure("The same: most refused with 429", refusals, "msgs", 0, 0)
        yield Figure("The same: the latest change", latest, "s", seconds, seconds)
    storm, costs = Storm(1, 12), []
    for _ in range(2):
        began = process_time()
        storm.play(1000)
        costs.append((process_time() - began) / 1000 * 1e6)
    # It raises unless all end the same, with no event lost.
    storm.clear_up()
    name = "12 phones, faults: an event past 1,000 / before"
    yield Figure(name, costs[-1], "µs", 1.5, 1.2, costs[0])
