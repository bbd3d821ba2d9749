"""`woundlib odds`."""

import argparse
import json
from collections.abc import Iterable, Sequence
from typing import Any

import woundlib
from woundlib.cli.inputs import (
    RULES_HELP,
    Commands,
    add_json_option,
    add_switch_option,
    named_values,
    read_json,
    rules_of,
)
from woundlib.core.card_text import hp_text
from woundlib.core.character import Character
from woundlib.core.errors import InputError
from woundlib.core.fields import Field
from woundlib.core.reading import one_of, with_clean_keys
from woundlib.core.result import Call
from woundlib.core.roller_call import roller_call, sample_call
from woundlib.core.ruleset import RuleSet
from woundlib.core.text import capital, spoken
from woundlib.odds import Chance, row_chances
from woundlib.odds.comparison import Comparison
from woundlib.odds.distribution import Outcome
from woundlib.odds.fates import FATES, PROSPECTS
from woundlib.odds.outcomes import Outcomes
from woundlib.odds.prognosis import Prognosis
from woundlib.odds.risks import risks_of
from woundlib.odds.stakes import Stakes, lines_in
from woundlib.odds.watch import read_watch
from woundlib.odds.work import BUDGET

_OUTCOMES_SHOWN = 8


def add_commands(commands: Commands) -> None:
    """Add this module's subcommands."""
    odds = commands.add_parser("odds", help="work out exact odds", description="Exact odds.")
    questions = odds.add_subparsers(title="questions", metavar="QUESTION", required=True)

    def question(name: str, run: Any, about: str, *, rules: bool = True) -> argparse.ArgumentParser:
        parser: argparse.ArgumentParser = questions.add_parser(
            name, help=about, description=capital(about) + "."
        )
        if rules:
            parser.add_argument("rules", metavar="RULES", help=RULES_HELP)
        add_json_option(parser)
        parser.set_defaults(run=run)
        return parser

    action = question("action", _action, "what an action can come to")
    action.add_argument("action", metavar="ACTION", help="an action, or one of the page's rollers")
    _add_inputs(action, "the action's arguments, or changes to the sample character")
    _add_character(action)
    action.add_argument("--times", type=int, metavar="N", help="take it N times in a row")
    action.add_argument("--while", dest="condition", help="repeat it while a condition holds")
    action.add_argument(
        "--watch", action="append", default=[], metavar="EVENT", help="give an event's chance"
    )

    prognosis = question("prognosis", _prognosis, "a wounded character's prospects over time")
    _add_inputs(prognosis, "the conditions of each day, or changes to the sample character")
    _add_character(prognosis)
    prognosis.add_argument("--length", type=int, metavar="N", help="how many weeks or nights")

    compare = question("compare", _compare, "one blow under every rule set", rules=False)
    _add_inputs(compare, "damage, max_hp, con, level or edged")
    compare.add_argument(
        "--rules", action="append", default=[], metavar="FILE", help="add a rule document"
    )

    table = question("table", _table, "the chance of each row of a table")
    table.add_argument("table", metavar="TABLE")

    question("landmarks", _landmarks, "the figures that sum a rule set up")


def _add_inputs(parser: argparse.ArgumentParser, about: str) -> None:
    parser.add_argument("inputs", nargs="*", metavar="NAME=VALUE", help=about)
    parser.add_argument(
        "--budget", type=int, default=BUDGET, metavar="RUNS", help=f"the limit on work ({BUDGET})"
    )


def _add_character(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--wound",
        action="append",
        default=[],
        metavar="NAME=VALUE,...",
        help="give the character a wound; may be repeated",
    )
    parser.add_argument(
        "--has", action="append", default=[], metavar="CONDITION", help="give them a condition"
    )
    parser.add_argument("--after", metavar="FILE", help="use the character that a scenario leaves")
    add_switch_option(parser)


def _character(
    rules: RuleSet, options: argparse.Namespace, own: Iterable[Field]
) -> tuple[Character, dict[str, Any]]:
    """The character that the options describe, and the inputs that are left for the question."""
    inputs = with_clean_keys(named_values(options.inputs))
    names = {field.name for field in rules.fields} - {field.name for field in own}
    changes = {name: inputs.pop(name) for name in sorted(names & set(inputs))}
    switches = named_values(options.switch)
    if options.after is None:
        who = rules.character(rules.sample | changes, switches)
    else:
        results = woundlib.play(read_json(options.after))
        if not results or results[-1].character.rules != rules:
            raise InputError(f"--after needs a {rules.key} scenario with at least one step.")
        played = results[-1].character
        who = rules.restore(played.dump() | changes, played.switches | with_clean_keys(switches))
    for wound in options.wound:
        who.add_wound(rules.wound_kind.restore(named_values(wound.split(","))))
    for condition in options.has:
        who.set_condition(one_of(condition, rules.conditions), on=True)
    who.validate()
    return who, inputs


def _call(options: argparse.Namespace) -> Call:
    rules = rules_of(options.rules)
    actions = {action.name: action for action in rules.actions}
    name = one_of(options.action, sorted({*actions, *(roller.name for roller in rules.rollers)}))
    if name in actions:
        who, inputs = _character(rules, options, actions[name].fields)
        return Call(who, actions[name], inputs)
    roller = rules.roller(name)
    if options.after or options.wound or options.has:
        who, inputs = _character(rules, options, roller.fields)
        return roller_call(who, roller, inputs, staged=False)
    return sample_call(rules, roller, named_values(options.inputs), named_values(options.switch))


def _action(options: argparse.Namespace) -> None:
    call = _call(options)
    rules, budget = call.who.rules, options.budget
    condition = options.condition and one_of(options.condition, rules.conditions)
    watch = read_watch(rules, options.watch)
    until = (lambda outcome: not outcome.character.has(condition)) if condition else None
    found = Outcomes(call, times=options.times, until=until, watch=watch, budget=budget).finish()
    once = options.times is None and not condition
    stakes = Stakes(lines_in(call) if once else (), budget=budget).finish().found
    told = {kind: _told(found, kind) for kind in watch}
    if options.json:
        extras = {
            "stakes": [stake.to_json() for stake in stakes],
            "events": {kind: chance.to_json() for kind, chance in told.items()},
        }
        print(json.dumps(extras | found.to_json()))
        return
    each = found.by(_described)
    likeliest = [(chance, words) for words, chance in each[:_OUTCOMES_SHOWN]]
    hidden = len(each) - len(likeliest)
    _print(
        [str(stake) for stake in stakes],
        _columns(
            [(capital(spoken(name)), chance) for name, chance in (found.fates() | told).items()]
        ),
        _columns(likeliest, left=1) + ([f"and {hidden:,} more, in --json"] if hidden else []),
        list(dict.fromkeys([note for stake in stakes for note in stake.notes] + found.assumed)),
    )


def _told(found: Outcomes, kind: str) -> Chance:
    return found.chance(lambda outcome: outcome.told(kind))


def _described(outcome: Outcome) -> str:
    who = outcome.character
    wounds = [w.title() + (" (for good)" if w.maims() else "") for w in who.wounds + who.lasting]
    return "; ".join([hp_text(who), *([] if who.dead else who.all_conditions() + wounds)])


def _prognosis(options: argparse.Namespace) -> None:
    rules = rules_of(options.rules)
    who, inputs = _character(rules, options, ())
    found = Prognosis(who, inputs or None, length=options.length, budget=options.budget).finish()
    if options.json:
        print(json.dumps(found.to_json()))
        return
    _print(
        *(
            [": ".join(filter(None, (course.label, course.words)))]
            + _columns(
                [[capital(found.unit), *map(capital, PROSPECTS)]]
                + [
                    [n, *(step[name] for name in PROSPECTS)]
                    for n, step in enumerate(course.steps, 1)
                ]
            )
            + [f"{capital(label)}: {chance}" for label, chance in course.setbacks]
            for course in found.courses
        ),
        found.assumed,
    )


def _compare(options: argparse.Namespace) -> None:
    inputs = named_values(options.inputs)
    rule_sets = woundlib.rule_sets() + [rules_of(word) for word in options.rules]
    found = Comparison(rule_sets, inputs, budget=options.budget).finish()
    if options.json:
        print(json.dumps(found.to_json()))
        return
    _print(
        *(
            _columns(
                [[f"{blow.label} ({blow.hp})", *map(capital, FATES)]]
                + [[name, *blow.fates[key].values()] for key, name in found.columns]
            )
            for blow in found.blows
        ),
        [f"{name}: {words}" for name, words in found.assumed],
    )


def _table(options: argparse.Namespace) -> None:
    rules = rules_of(options.rules)
    table = rules.table(options.table)
    columns = row_chances(rules, table)
    if options.json:
        data = {label: {k: c.to_json() for k, c in rows.items()} for label, rows in columns}
        print(json.dumps(data))
        return
    rows = [[row.name, *(chances[row.key] for _, chances in columns)] for row in table.rows]
    _print(_columns([[table.title, *(label for label, _ in columns)], *rows]))


def _landmarks(options: argparse.Namespace) -> None:
    rules = rules_of(options.rules)
    stakes = Stakes(risks_of(rules).landmarks(rules)).finish().found
    if options.json:
        print(json.dumps([stake.to_json() for stake in stakes]))
    else:
        lines = [f"{stake.title}: {stake.lead[0][1]}" for stake in stakes]
        _print(lines or [f"{rules.name} names no landmarks."])


def _columns(rows: Sequence[Sequence[Any]], left: int = 0) -> list[str]:
    """Rows as lines, with column `left` set to the left and the others to the right."""
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return [
        "  ".join(
            cell.ljust(widths[n]) if n == left else cell.rjust(widths[n])
            for n, cell in enumerate(row)
        ).rstrip()
        for row in cells
    ]


def _print(*paragraphs: Sequence[str]) -> None:
    print("\n\n".join("\n".join(lines) for lines in paragraphs if lines))
