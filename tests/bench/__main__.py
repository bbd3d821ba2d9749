"""`make bench`: prints the speed figures. A group is a module here with a `measure(bench)`."""

import argparse
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.bench.floor import build_floor
from tests.bench.phone import RUNS, Bench
from tests.browser.engines import launch_chromium
from tests.hosting import Host, build_site
from tests.relay import unused_address

GROUPS = [
    "loading",
    "tapping",
    "every_tap",
    "fighting",
    "games",
    "merging",
    "live",
    "live_evenings",
    "events",
    "odds",
    "trial",
    "pasting",
]
ROW = "{:<46}{:>10}{:>10}{:>8}{:>9}{:>9}  {}"


def row(figure):
    def amount(number):
        return f"{number:,.0f} {figure.unit}"

    if figure.baseline is None:
        score, target, against = figure.value, amount, ("", "")
    else:
        score, target = figure.value / figure.baseline, "{:g} ×".format
        against = amount(figure.baseline), f"{score:.2f} ×"
    verdict = "aim met" if score <= figure.aim else "ok" if score <= figure.limit else "TOO SLOW"
    limits = target(figure.limit), target(figure.aim)
    return ROW.format(figure.name, amount(figure.value), *against, *limits, verdict)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bench")
    parser.add_argument("--only", choices=GROUPS, help="measure one group of figures")
    parser.add_argument("--runs", type=int, default=RUNS)
    options = parser.parse_args()
    relay_url = unused_address()

    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folders = {
            "/woundbook/": build_site(Path(scratch, "site"), relay=relay_url),
            "/floor/": build_floor(Path(scratch, "floor")),
        }
        with Host(folders) as host, launch_chromium(playwright) as browser:
            site_url, floor_url = (host.origin + prefix for prefix in folders)
            bench = Bench(browser, site_url, floor_url, relay_url, options.runs)
            print(f"Chromium {browser.version} on the phone profile, medians of {options.runs}\n")
            print(ROW.format("", "Measured", "Against", "Ratio", "Limit", "Aim", ""))
            for group in [options.only] if options.only else GROUPS:
                for figure in import_module(f"tests.bench.{group}").measure(bench):
                    print(row(figure), flush=True)


if __name__ == "__main__":
    main()
