"""The `woundlib` command. Each module beside this one adds its own subcommands."""

import argparse
import io
import sys
from collections.abc import Sequence
from typing import NoReturn

import woundlib
from woundlib.cli import hosting, odds, rolling, show, tables, trial
from woundlib.core.text import one_line, quoted

USAGE_ERROR = 2


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise woundlib.InputError(f"{message}; see {self.prog} --help.")


def _parse(parser: argparse.ArgumentParser, argv: Sequence[str] | None) -> argparse.Namespace:
    options, rest = parser.parse_known_args(argv)
    # argparse stops collecting NAME=VALUE words at the first option, and people do not.
    takes_words = hasattr(options, "inputs")
    for word in rest:
        if word.startswith("-") or not takes_words:
            parser.error(f"unexpected {quoted(word)}")
        options.inputs = [*options.inputs, word]
    return options


def _discard_output() -> None:
    # Python would flush again as it exits, and fail again.
    sys.stdout = io.StringIO()


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    parser = _Parser(prog="woundlib", description="Wound rules for tabletop games.")
    parser.add_argument("--version", action="version", version=f"woundlib {woundlib.__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for module in (rolling, tables, show, odds, trial, hosting):
        module.add_commands(commands)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        options = _parse(parser, argv)
        options.run(options)
        sys.stdout.flush()
    except woundlib.WoundError as error:
        print("woundlib:", one_line(str(error)), file=sys.stderr)
        return USAGE_ERROR
    except BrokenPipeError:
        # The reader, such as `head`, has all it wants.
        _discard_output()
    except OSError as error:
        print("woundlib:", one_line(str(error)), file=sys.stderr)
        _discard_output()
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
