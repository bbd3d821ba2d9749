"""The command line takes a rule document wherever it takes a rule set."""

import json

import pytest

import woundlib
from tests.own.making import stored
from woundlib.cli import main

LINGERING = stored("lingering")


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "ours.json"
    path.write_text(json.dumps(LINGERING), "utf-16")
    return str(path)


def test_a_roll(file, capsys):
    assert main(["roll", file, "--seed", "4"]) == 0
    assert capsys.readouterr().out == f"{woundlib.roll(LINGERING, seed=4)}\n"


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (["rules", "FILE"], "first_aid"),
        (["odds", "table", "FILE", "table_1"], "Ringing skull"),
        (["odds", "compare", "--rules", "FILE"], "Lingering"),
    ],
)
def test_other_commands(file, capsys, words, expected):
    assert main([file if word == "FILE" else word for word in words]) == 0
    assert expected in capsys.readouterr().out


def test_a_table_is_pointed_to_the_command_that_makes_a_document(capsys):
    assert main(["roll", "tests/tables/samples/blog-post.md"]) == 2
    assert "woundlib tables FILE --rules" in capsys.readouterr().err


def test_a_scenario_holds_its_document_and_never_a_path(file):
    steps = [{"do": "hit", "damage": 5, "dice": {"wound": [3], "heals": [2]}}, {"do": "day"}]
    scenario = {"rules": LINGERING, "character": {"max_hp": 5}, "steps": steps}
    assert woundlib.play(scenario)[-1].character.sheet()["wounds"][0]["days_left"] == 1
    with pytest.raises(woundlib.InputError, match="not a choice"):
        woundlib.play(scenario | {"rules": file})
