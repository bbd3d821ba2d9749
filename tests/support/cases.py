"""The worked cases: scenarios with a `name`, and an `expect` in some of their steps."""

import json
from pathlib import Path

CASES = [
    case
    for path in sorted((Path(__file__).parents[1] / "rules" / "cases").glob("*.json"))
    for case in json.loads(path.read_text(encoding="utf-8"))
]


def scenario_of(case):
    """The case without its expectations, ready to play."""
    steps = [{key: step[key] for key in step if key != "expect"} for step in case["steps"]]
    return {key: case[key] for key in case if key != "refused"} | {"steps": steps}
