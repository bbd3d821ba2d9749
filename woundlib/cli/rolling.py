"""`woundlib roll`, `play` and `rules`."""

import argparse
import json
import shutil
import sys
from collections.abc import Iterable, Iterator
from tempfile import SpooledTemporaryFile
from textwrap import indent

import woundlib
from woundlib.cli.inputs import (
    RULES_HELP,
    Commands,
    add_json_option,
    add_switch_option,
    named_values,
    read_json,
    rules_of,
    seed,
)
from woundlib.core.card_text import card_lines
from woundlib.core.dice import dice_for
from woundlib.core.fields import REQUIRED, Field, Number, Option, Shares
from woundlib.core.registry import GAMES
from woundlib.core.roller_call import roller_fields, sample_call
from woundlib.core.text import listed
from woundlib.own.starters import starter
from woundlib.scenario import steps

_HELD_IN_MEMORY = 2**20


def add_commands(commands: Commands) -> None:
    """Add this module's subcommands."""
    roll = commands.add_parser("roll", help="roll a wound", description="Roll a wound.")
    roll.add_argument("rules", metavar="RULES", help=RULES_HELP)
    roll.add_argument(
        "inputs", nargs="*", metavar="NAME=VALUE", help="change the sample blow or character"
    )
    roll.add_argument("--roller", default="wound", help="another of the rule page's rollers")
    roll.add_argument("--seed", type=seed, metavar="N", help="repeat the same dice")
    add_switch_option(roll)
    add_json_option(roll)
    roll.set_defaults(run=_roll)

    play = commands.add_parser("play", help="play a scenario", description="Play a scenario.")
    play.add_argument("file", metavar="FILE", help="a scenario in JSON, or - for standard input")
    add_json_option(play)
    play.set_defaults(run=_play)

    about = "list the rule sets, or the names that one of them takes"
    rules = commands.add_parser("rules", help=about, description=about.capitalize() + ".")
    rules.add_argument("rules", metavar="RULES", nargs="?", help=RULES_HELP)
    rules.add_argument("--document", action="store_true", help="print its rule document")
    rules.set_defaults(run=_rules)


def _roll(options: argparse.Namespace) -> None:
    rules = rules_of(options.rules)
    inputs, switches = named_values(options.inputs), named_values(options.switch)
    call = sample_call(rules, rules.roller(options.roller), inputs, switches)
    result = call.run(dice_for(options.seed)).finished()
    print(json.dumps(result.to_json()) if options.json else result)


def _play(options: argparse.Namespace) -> None:
    write = _sheets if options.json else _story
    # Nothing is printed until the last step has passed, so that an error leaves no half answer.
    # Every sheet repeats all the wounds, which can come to more than memory holds.
    with SpooledTemporaryFile(_HELD_IN_MEMORY, "w+", encoding="utf-8") as held:
        for text in write(steps(read_json(options.file), in_place=True)):
            held.write(text)  # Not `writelines`, which would spill only at its end.
        held.seek(0)
        shutil.copyfileobj(held, sys.stdout)


def _sheets(results: Iterable[woundlib.Result]) -> Iterator[str]:
    yield "["
    for position, result in enumerate(results):
        yield (",\n" if position else "") + json.dumps(result.character.sheet())
    yield "]\n"


def _story(results: Iterable[woundlib.Result]) -> Iterator[str]:
    who = None
    for position, result in enumerate(results, 1):
        yield f"Step {position}: {result.call.action.label}\n{indent(str(result), '  ')}\n"
        who = result.character
    yield "\n".join(["", *card_lines(who), ""]) if who else "The scenario has no steps.\n"


def _rules(options: argparse.Namespace) -> None:
    if options.document:
        print(json.dumps(_document(options.rules), indent=1, ensure_ascii=False))
        return
    if options.rules is None:
        for rules in [*woundlib.rule_sets(), *map(woundlib.rule_set, GAMES)]:
            print(f"{rules.key:<12}{rules.name}")
        return
    rules = rules_of(options.rules)
    print(f"{rules.name}\n\nCharacter\n{_fields(rules.fields, 2)}")
    print(f"Switches\n{_fields(rules.switches, 2)}")
    print(f"Numbers, for house rules\n{_fields(rules.numbers.FIELDS, 2)}")
    print("Actions")
    for action in rules.actions:
        print(f"  {action.name}: {action.label}\n{_fields(action.fields, 4)}", end="")
    print(f"\nAnswers, for any step that asks\n{_fields(rules.choices, 2)}")
    print(f"Dice\n  {', '.join(rules.dice)}\n\nRollers")
    for roller in rules.rollers:
        fields = roller_fields(roller, staged=True)
        print(f"  {roller.name}: {roller.label}\n{_fields(fields, 4)}", end="")


def _document(word: str | None) -> object:
    rules = None if word is None else rules_of(word)
    if rules and rules.key in GAMES:
        return starter(rules.key)
    if not (rules and rules.document):
        raise woundlib.InputError(f"--document is for {listed(GAMES, 'or')}, or a file of rules.")
    return rules.document


def _fields(fields: Iterable[Field], margin: int) -> str:
    return "".join(f"{' ' * margin}{field.name:<16} {_takes(field)}\n" for field in fields)


def _takes(field: Field) -> str:
    parts = [field.label]
    if isinstance(field, Option):
        parts.append(" | ".join(map(str, field.options)))
    elif isinstance(field, Shares):
        parts.append("a number for each of " + ", ".join(part.name for part in field.parts))
    elif isinstance(field, Number):
        parts.append(f"{field.low} to {field.high}")
    if field.default is REQUIRED:
        parts.append("required")
    elif field.default is not None:
        parts.append(f"default {json.dumps(field.dump(field.default))}")
    return "; ".join(parts)
