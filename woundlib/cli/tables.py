"""`woundlib tables` and `woundlib export`."""

import argparse
import json
from collections.abc import Iterator

import woundlib
from woundlib.cli.inputs import Commands, add_json_option, is_path, read_bytes
from woundlib.core.clock import length
from woundlib.core.compat import Values
from woundlib.core.errors import InputError
from woundlib.core.ranges import band
from woundlib.core.text import as_key, listed, quoted
from woundlib.own.format.names import full_title
from woundlib.tables import FORMS, Reading, document_of, export, table_of, whole_text
from woundlib.tables.formats.standard import StandardParsers

# Tried in turn when a file has no byte-order mark. Guessing misjudges files as short as a table.
_ENCODINGS = ["utf-8", "windows-1252"]


def add_commands(commands: Commands) -> None:
    """Add this module's subcommands."""
    about = "show the wound tables in a file"
    tables = commands.add_parser("tables", help=about, description=about.capitalize() + ".")
    tables.add_argument(
        "file", metavar="FILE", help="Markdown, HTML, CSV, text or JSON; - for standard input"
    )
    form = tables.add_mutually_exclusive_group()
    add_json_option(form)
    form.add_argument("--rules", action="store_true", help="print a rule document that plays them")
    tables.set_defaults(run=_tables)

    about = "write tables for another tool"
    out = commands.add_parser("export", help=about, description=about.capitalize() + ".")
    out.add_argument("source", metavar="RULES_OR_FILE", help="a rule set, or a file with tables")
    out.add_argument("--as", dest="form", choices=FORMS, required=True)
    out.add_argument("--table", metavar="T", help="one table, by its title or its number from 1")
    out.set_defaults(run=_export)


def read_file(name: str) -> Reading:
    """The tables, or the rule document, in a file of any format."""
    from bs4.dammit import UnicodeDammit

    text = UnicodeDammit(read_bytes(name), user_encodings=_ENCODINGS).unicode_markup
    reading = Reading(text or "", StandardParsers())
    for _ in reading:
        pass
    return reading


def _tables(options: argparse.Namespace) -> None:
    reading = read_file(options.file)
    if not reading.tables:
        raise InputError("these are house rules for a rule set, with no table of their own.")
    if options.rules:
        print(
            json.dumps(
                reading.document or document_of(reading.tables), indent=1, ensure_ascii=False
            )
        )
    elif options.json:
        print(json.dumps([_for_programs(table) for table in reading.tables]))
    else:
        print("\n\n".join("\n".join(_lines(table)) for table in reading.tables))


def _for_programs(table: Values) -> Values:
    rows = [{"unread": []} | row | {"text": whole_text(row)} for row in table["rows"]]
    return table | {"rows": rows, "warnings": [warning["text"] for warning in table["warnings"]]}


def _lines(table: Values) -> Iterator[str]:
    yield f"{full_title(table)}: {table['dice'] or 'looked up'}"
    bands = [band(row["low"], row["high"]) for row in table["rows"]]
    width = max(map(len, bands))
    for faces, row in zip(bands, table["rows"]):
        yield f"{faces:>{width}}  {whole_text(row)}"
        yield from (f"{'':{width}}    {_effect(effect)}" for effect in row["effects"])
        yield from (f"{'':{width}}    needs a look: {words}" for words in row.get("unread", ()))
    yield from (f"Warning: {warning['text']}" for warning in table["warnings"])


def _effect(effect: Values) -> str:
    keys = ("name", "score", "amount", "to", "table", "dice")
    facts = [str(effect[key]) for key in ("kind", *keys) if key in effect]
    if "after" in effect:
        facts.append(length(effect["after"], effect["unit"]))
    if effect["kind"] == "score":
        facts.append("gained" if effect.get("gain") else "lost")
    branches = [(verdict, effect.get(verdict)) for verdict in ("fail", "pass")]
    branches += [
        (band(row.get("low"), row.get("high")), row.get("effects"))
        for row in effect.get("rows", [])
    ]
    after = [
        f" ({label}: {', '.join(map(_effect, effects))})" for label, effects in branches if effects
    ]
    return " ".join(facts) + "".join(after)


def _export(options: argparse.Namespace) -> None:
    tables = _tables_of(options.source)
    choices = listed(
        [f"{place} for {quoted(full_title(table))}" for place, table in enumerate(tables, 1)], "or"
    )
    if options.table:
        wanted = as_key(options.table)
        tables = [
            table
            for place, table in enumerate(tables, 1)
            if wanted
            in (str(place), as_key(table["title"]), as_key(full_title(table)), table.get("key"))
        ]
        if not tables:
            raise InputError(f"there is no table {quoted(options.table)}; use {choices}.")
    if options.form == "foundry" and len(tables) > 1:
        raise InputError(f"Foundry imports one table from a file; add --table with {choices}.")
    print(export(tables, options.form), end="")


def _tables_of(source: str) -> list[Values]:
    rules: str | Values = source
    if is_path(source):
        reading = read_file(source)
        if not reading.document or reading.tables:
            return reading.tables
        rules = reading.document
    pairs = [(table.key, table_of(table)) for table in woundlib.rule_set(rules).tables]
    return [table | {"key": key} for key, table in pairs if table]
