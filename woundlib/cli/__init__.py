"""The `woundlib` command. Each module beside this one adds its own subcommands."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

import woundlib
from woundlib.cli import hosting, rolling

USAGE_ERROR = 2


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise woundlib.InputError(f"{message}; see {self.prog} --help.")


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    parser = _Parser(prog="woundlib", description="Wound rules for tabletop games.")
    parser.add_argument("--version", action="version", version=f"woundlib {woundlib.__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for module in (rolling, hosting):
        module.add_commands(commands)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        options = parser.parse_args(argv)
        options.run(options)
        sys.stdout.flush()
    except woundlib.WoundError as error:
        print("woundlib:", " ".join(str(error).splitlines()), file=sys.stderr)
        return USAGE_ERROR
    except BrokenPipeError:
        # The reader, such as `head`, has all it wants. Python would flush again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return 130
    return 0
