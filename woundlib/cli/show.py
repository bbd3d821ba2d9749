"""`woundlib show`."""

import argparse
import json

from woundlib.cli.inputs import Commands, add_json_option
from woundlib.core.card_text import card_lines
from woundlib.core.compat import Values
from woundlib.core.ruleset import RuleSet
from woundlib.links import SharedRoll, open_link
from woundlib.own.format.heading import CREDIT
from woundlib.own.house.changes import differences
from woundlib.party import Member, Party
from woundlib.rules import rule_set


def add_commands(commands: Commands) -> None:
    """Add this module's subcommand."""
    about = "print the roll, character, party or rules in a link"
    show = commands.add_parser("show", help=about, description=about.capitalize() + ".")
    show.add_argument("link", metavar="LINK", help="the link, in quotes")
    add_json_option(show)
    show.set_defaults(run=_show)


def _show(options: argparse.Namespace) -> None:
    shared = open_link(options.link)
    print(json.dumps(_as_json(shared)) if options.json else _as_text(shared))


def _rules_lines(rules: RuleSet) -> list[str]:
    document = rules.document or {}
    lines = [rules.name] + [
        f"{f.label}: {document[f.name]}" for f in CREDIT[1:] if f.name in document
    ]
    if rules.is_house_rules():
        return lines + [str(changed) for changed in differences(rule_set(rules.base), rules)]
    for table in rules.tables:
        lines += ["", f"{table.title} ({table.heading or table.dice_name()})"]
        lines += [
            f"{row.band()}  {row.name}" + (row.text and f": {row.text}") for row in table.rows
        ]
    return lines


def _as_text(shared: SharedRoll | Member | Party | RuleSet) -> str:
    if isinstance(shared, RuleSet):
        return "\n".join(_rules_lines(shared))
    if isinstance(shared, Party):
        return "\n\n".join([shared.name, *map(_as_text, shared.members)])
    if isinstance(shared, Member):
        title = f"{shared.name} ({shared.character.rules.name})"
        return "\n".join([title, *card_lines(shared.character), shared.note]).rstrip()
    return str(shared)


def _as_json(shared: SharedRoll | Member | Party | RuleSet) -> Values:
    if isinstance(shared, RuleSet):
        return {"kind": "rules", "key": shared.key, "document": shared.document}
    if isinstance(shared, Party):
        members = [_as_json(member) for member in shared.members]
        return {"kind": "party", **shared.dump(), "members": members}
    if isinstance(shared, Member):
        return {"kind": "character", **shared.dump(), "sheet": shared.character.sheet()}
    return {
        "kind": "roll",
        "rules": shared.rules,
        "action": shared.action,
        "switches": shared.switches,
        "character": shared.character,
        "inputs": shared.inputs,
        "answers": shared.answers,
        "result": shared.result.to_json() if shared.result else None,
    }
