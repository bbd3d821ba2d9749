"""A rule document of version 2, and a character who was wounded under it."""

import woundlib
from tests.formats.test_samples import sample

SAMPLE = sample("rules-2.json")


def test_it_opens_unchanged_and_its_wound_still_festers():
    rules = woundlib.rule_set(SAMPLE["document"])
    assert (rules.key, rules.document) == (SAMPLE["key"], SAMPLE["document"])
    who = rules.restore(SAMPLE["character"])
    assert who.dump() == SAMPLE["character"]
    assert woundlib.act(who, "day").character.scores() == {"con": 11}
