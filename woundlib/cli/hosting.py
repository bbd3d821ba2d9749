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
    build.set_defaults(run=_build)


def _build(options: argparse.Namespace) -> None:
    from woundlib.cli import site

    site.build(options.out)


def _serve(options: argparse.Namespace) -> None:
    from woundlib.cli import site

    port = Number("Port", low=0, high=65535).but(name="port").read(options.port)
    site.serve(port, options.lan)
