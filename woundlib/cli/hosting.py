"""`woundlib serve` and `build`."""

import argparse
from pathlib import Path

from woundlib.cli.inputs import Commands
from woundlib.core.fields import Number


def add_commands(commands: Commands) -> None:
    """Add this module's subcommands."""
    serve = commands.add_parser("serve", help="serve the site", description="Serve the site.")
    serve.add_argument("--port", default="8000", metavar="N", help="the port (default 8000)")
    serve.add_argument(
        "--lan", action="store_true", help="let phones on the home network open it too"
    )
    _add_settings(serve)
    serve.set_defaults(run=_serve)

    about = "build the site into a folder, for any static host"
    build = commands.add_parser("build", help=about, description=about.capitalize() + ".")
    build.add_argument(
        "--out",
        type=Path,
        default=Path("site"),
        metavar="DIR",
        help="a new or empty folder, or an earlier build (default: site)",
    )
    _add_settings(build)
    build.set_defaults(run=_build)


def _add_settings(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--rules",
        action="append",
        default=[],
        type=Path,
        metavar="FILE",
        help="give a rule document, or a file of tables, a page of its own; may be repeated",
    )
    parser.add_argument(
        "--only",
        action="append",
        default=[],
        metavar="KEY",
        help="keep only this built-in rule set, or with `own` none of them; may be repeated",
    )
    parser.add_argument(
        "--relay",
        metavar="URL",
        help="the live table's ntfy server (default https://ntfy.sh), or `none` for no live table",
    )


def _build(options: argparse.Namespace) -> None:
    from woundlib.cli import site

    site.build(options.out, rules=options.rules, only=options.only, relay=options.relay)


def _serve(options: argparse.Namespace) -> None:
    from woundlib.cli import site

    port = Number("Port", low=0, high=65535).but(name="port").read(options.port)
    site.serve(port, options.lan, rules=options.rules, only=options.only, relay=options.relay)
