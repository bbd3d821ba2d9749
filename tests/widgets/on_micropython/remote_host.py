"""Runs on MicroPython: a host that passes its drawing to `WasmScreen`, and keeps no document."""

import json

from site_assets.widgets.page.host import Host, Tap
from site_assets.widgets.startup import open_page
from woundlib.core.dice import dice_for

open_tab = {}


class RemoteHost(Host):
    can_share = False

    def __init__(self, settings):
        for name, value in settings.items():
            setattr(self, name, value)
        self.dice = dice_for(self.seed)
        self.changes, self.waiting, self.marked = [], [], []

    def parse_json(self, text):
        return json.loads(text)

    def today(self):
        return "2026-12-25"

    def glossary(self):
        return self.terms

    def listen(self, page):
        self.page = page
        return []

    def paint(self, changes):
        self.changes += changes

    def is_blank(self, id_):
        return True

    def mark_rows(self, ids):
        self.marked = ids

    def fragment(self):
        return self.address_fragment

    def set_fragment(self, fragment):
        self.address_fragment = "#" + fragment if fragment else ""

    def later(self, work):
        self.waiting.append(work)

    def load(self, bundles, then):
        self.later(lambda: then(True))

    def _unseen(self, *_, **__):
        pass

    ready = settle = set_busy = keep_storage = _unseen


def start(widgets, settings):
    open_tab["host"] = RemoteHost(settings)
    open_page(open_tab["host"], widgets)


def handle(*tap):
    open_tab["host"].page.handle(Tap(*tap))


def follow(fragment):
    open_tab["host"].address_fragment = fragment
    open_tab["host"].page.follow_address()


def work_once():
    """Whether there was anything to do. Garbage is collected between calls, as in a page."""
    waiting = open_tab["host"].waiting
    if not waiting:
        return False
    waiting.pop(0)()
    return True


def outcome():
    host = open_tab["host"]
    changes, host.changes = host.changes, []
    return changes, host.store, host.tab_store, host.address_fragment, host.marked
