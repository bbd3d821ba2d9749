"""`woundlib trial`."""

import argparse
import json

from woundlib import rule_sets, trial
from woundlib.cli.inputs import RULES_HELP, Commands, add_json_option, read_json, rules_of, seed
from woundlib.core.reading import named, whole_number
from woundlib.core.registry import GAMES
from woundlib.trial.simulation import RUNS


def add_commands(commands: Commands) -> None:
    """Add this module's subcommand."""
    about = "play a fight many times"
    parser = commands.add_parser("trial", help=about, description=about.capitalize() + ".")
    parser.add_argument("file", metavar="FILE", help="a trial in JSON, or - for standard input")
    parser.add_argument("--runs", default=RUNS, metavar="N", help=f"how often; default {RUNS}")
    parser.add_argument("--seed", type=seed, default=0, metavar="N", help="other dice; default 0")
    parser.add_argument(
        "--compare", action="store_true", help="play it under plain HP and each rule set too"
    )
    parser.add_argument(
        "--under",
        action="append",
        default=[],
        metavar="RULES",
        help=f"play it under these too: {RULES_HELP}; may be repeated",
    )
    add_json_option(parser)
    parser.set_defaults(run=_trial)


def _trial(options: argparse.Namespace) -> None:
    compare = [
        *(["plain", *rule_sets(), *GAMES] if options.compare else []),
        *map(rules_of, options.under),
    ]
    runs = named("--runs", whole_number, options.runs)
    done = trial.run(read_json(options.file), runs=runs, seed=options.seed, compare=compare)
    print(json.dumps(done.to_json()) if options.json else done)
