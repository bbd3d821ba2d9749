"""A stand-in for the browser, so that widgets can be drawn and tapped in plain Python."""

import json

from site_assets.widgets.host import Host
from woundlib import rule_sets
from woundlib.core.dice import dice_for


class FullStore(dict):
    """A store that refuses every write while it is `full`."""

    full = False

    def __setitem__(self, key, text):
        if self.full:
            raise OSError("full")
        super().__setitem__(key, text)


class StillHost(Host):
    """Enough of a browser to draw a page once."""

    def __init__(self, store):
        self.root = "https://example.org/"
        self.rules = [rules.key for rules in rule_sets()]
        self.store = store
        self.dice = dice_for(1)
        self.can_share = False

    def parse_json(self, text):
        return json.loads(text)
