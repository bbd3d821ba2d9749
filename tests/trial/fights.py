"""Trials that the tests and the benchmark share. This file also runs on MicroPython."""

from woundlib import rule_set, trial


def member(rules, name="Brin", **character):
    return {"name": name, "rules": rules, "character": rule_set(rules).sample | character}


def four_against_seven(rules="discrete", **settings):
    party = [member(rules, name, max_hp=hp) for name, hp in zip("ABCD", (9, 7, 6, 11))]
    goblins = {"name": "goblin", "count": 6, "hp": "1d8-1", "hits": 0.4, "damage": "1d6"}
    chief = {"name": "chief", "hp": "2d8", "hits": 0.5, "damage": "1d8"}
    return {"party": party, "foes": [goblins, chief]} | settings


def answer(fight, runs, compare):
    return trial.run(fight, runs=runs, seed=5, compare=compare).to_json()
