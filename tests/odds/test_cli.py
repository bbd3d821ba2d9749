import json

import pytest

from woundlib.cli import main


@pytest.fixture
def ask(capsys):
    def ask(line, *more, status=0):
        assert main(["odds", *line.split(), *more]) == status
        out, err = capsys.readouterr()
        assert not (out if status else err)
        return json.loads(out) if "--json" in line else out or err

    return ask


def test_an_action_for_a_person(ask):
    lines = ask("action grot exert hp=0 --wound row=10").splitlines()
    assert lines[0] == "Exerting: dies 6.7%"
    assert "13.3%  HP 0 of 15; Glassjaw (for good)" in lines


def test_an_action_for_a_program(ask):
    answer = ask("action grot sleep --json hp=4 care=yes --wound row=10")
    assert answer["stakes"][0]["chances"]["full HP"] == {
        "fraction": "19/32",
        "probability": 19 / 32,
        "text": "59.4%",
    }
    assert sum(end["chance"]["probability"] for end in answer["outcomes"]) == pytest.approx(1)


def test_a_roller_is_set_up_as_on_its_page(ask):
    assert ask("action grot weapon risk_weapon=quality").startswith("The staked weapon: holds 75%")
    assert ask("action tolerance stabilise hp=-9").startswith("With no help: lives 10%")


def test_repeats(ask):
    dying = ask("action tolerance round hp=-1 --has dying --while dying --json")
    assert dying["fates"]["dead"]["fraction"] == f"{9**9}/{10**9}"
    leg = "--wound location=left_leg,severity=severe"
    weeks = ask(f"action discrete week {leg} --times 2 --watch worsens --json")
    assert weeks["events"]["worsens"]["fraction"] == "39/400"


def test_a_prognosis_after_a_scenario(ask, tmp_path):
    step = {"do": "hit", "damage": 6, "maxed": True, "dice": {"wound": [10]}}
    character = {"hit_dice": 3, "die": 8, "max_hp": 15}
    path = tmp_path / "fight.json"
    path.write_text(json.dumps({"rules": "grot", "character": character, "steps": [step]}))
    answer = ask("prognosis grot --length 2 --json --after", str(path))
    assert answer["courses"][0]["steps"][0]["healed"]["fraction"] == "19/32"
    assert "Good care: Safe, with carers" in ask("prognosis grot --after", str(path))
    assert "needs a discrete scenario" in ask("prognosis discrete --after", str(path), status=2)


def test_the_comparison_tables_and_landmarks(ask):
    assert (
        ask("compare damage=1d8 --json")["blows"][0]["fates"]["grot"]["dead"]["fraction"] == "1/160"
    )
    assert ["GROT", "87.5%", "8.8%", "3.1%", "1", "in", "160"] in map(
        str.split, ask("compare damage=1d8").splitlines()
    )
    assert ask("table discrete severity --json")["d8"]["severe"]["fraction"] == "3/8"
    assert ask("table grot mishap").splitlines()[1].split() == ["Death", "16.7%"]
    assert "natural 20: 1 in 600" in ask("landmarks discrete")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("action grot hit roll=50d100", "Too large"),
        ("action grot exret", "did you mean exert"),
        ("action grot exert --times 0", "out of range"),
        ("action grot exert --has dying", "not a choice"),
        ("action grot exert --watch luck", "not a choice"),
        ("action grot exert --wound row=21", "Row"),
        ("action grot snack --wound row=10", "unhealed"),
        ("action grot exert --budget 0", "out of range"),
        ("prognosis grot --length 999", "out of range"),
        ("compare damage=2x6", "not a roll"),
        ("table grot luck", "not a choice"),
    ],
)
def test_a_bad_question_is_one_line_of_complaint(ask, line, cause):
    (complaint,) = ask(line, status=2).splitlines()
    assert cause in complaint
