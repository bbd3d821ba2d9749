"""A stand-in for the device, which keeps whatever is copied, shared or downloaded."""

import json

from site_assets.widgets.page.device import Device
from woundlib.core.dice import dice_for


class FullStore(dict):
    """A store that refuses every write while it is `full`."""

    full = False

    def __setitem__(self, key, text):
        if self.full:
            raise OSError("full")
        super().__setitem__(key, text)


class FakeDevice(Device):
    """`chosen_file` is the text that a file input holds."""

    def __init__(self, store=None, seed=1):
        self.store = FullStore() if store is None else store
        self.tab_store = {}
        self.dice = dice_for(seed)
        self.can_share = False
        self.clipboard = self.chosen_file = None
        self.downloads, self.sent_files = {}, {}
        self.waiting = []

    def parse_json(self, text):
        return json.loads(text)

    def today(self):
        return "2026-12-25"

    def copy(self, text, then):
        self.clipboard = text
        self.waiting.append(lambda: then(True))

    def can_share_files(self):
        return self.can_share

    def share_file(self, name, text, then):
        self.sent_files[name] = text
        self.waiting.append(lambda: then(True))

    def qr_code(self, text, then):
        self.waiting.append(lambda: then("<svg></svg>"))

    def download(self, name, text):
        self.downloads[name] = text

    def read_file(self, input_id, largest, then):
        fits = len(self.chosen_file.encode()) <= largest
        self.waiting.append(lambda: then(self.chosen_file if fits else None))

    def keep_storage(self):
        pass
