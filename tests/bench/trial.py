"""How soon a trial of four against seven answers on a phone, and what it costs on CPython."""

import time
import tracemalloc
from statistics import median

from tests.bench.odds import TIME_CLICK, settle
from tests.bench.phone import Figure, open_ready
from tests.trial.fights import four_against_seven
from woundlib import rule_sets, trial
from woundlib.links import envelope
from woundlib.trial.lineup import read_lineup

ANSWER = "#odds-trial-answer"


def cpu_ms(fight, runs):
    start = time.process_time()
    trial.run(fight, runs=runs)
    return 1000 * (time.process_time() - start)


def peak_kb(runs):
    tracemalloc.start()
    trial.run(four_against_seven(), runs=runs)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1000


def time_on_phone(page):
    fight = read_lineup(four_against_seven(criticals=True)).dump()
    open_ready(page, "odds/#" + envelope.write("t", fight))
    page.get_by_role("button", name="Stop").dispatch_event("click")
    settle(page)
    page.get_by_text("Change the party").tap()
    button = page.get_by_role("button", name="Try this fight")
    first, _ = button.evaluate(TIME_CLICK, [ANSWER, "Someone dies"])
    return first, *button.evaluate(TIME_CLICK, [ANSWER, "1,100 runs"])


def measure(bench):
    runs = []
    for _ in range(bench.runs):
        with bench.phone() as page:
            runs.append(time_on_phone(page))
    first, margin, pause = map(median, zip(*runs, strict=True))
    keys = [rules.key for rules in rule_sets()]
    slowest = max(cpu_ms(four_against_seven(key), 10_000) for key in keys)
    pairs = [[cpu_ms(four_against_seven(key, fights=n), 2000) for n in (10, 1)] for key in keys]
    ten, one = max(pairs, key=lambda pair: pair[0] / pair[1])
    return [
        Figure("Four against seven: first figures", first, "ms", 1000, 500),
        Figure("The same, to a margin of 3 points", margin, "ms", 10_000, 8000),
        Figure("Longest wait for a frame meanwhile", pause, "ms", 200, 100),
        Figure("10,000 runs on CPython, slowest rules", slowest, "ms", 10_000, 3000),
        Figure("Their memory, against 1,000 runs", peak_kb(10_000), "KB", 1.5, 1.1, peak_kb(1000)),
        Figure("Ten fights against one, worst rules", ten, "ms", 12, 10, baseline=one),
    ]
