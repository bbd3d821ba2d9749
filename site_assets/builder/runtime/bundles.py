"""Sorts the Python that runs in the browser into bundles of MicroPython bytecode."""

import gzip
import json
from collections.abc import Sequence
from fnmatch import fnmatch
from pathlib import Path

from site_assets.builder.paths import LIBRARY, ROOT
from site_assets.builder.runtime.compiling import bytecode

# A bundle's name, and its modules. `{id}` makes one bundle for each rule set.
# A module goes into the first bundle that names it. A page fetches only the bundles that its
# blocks ask for, or that a widget asks for later with `host.load`. Each bundle adds one address
# to every page, and is in the offline copy.
BUNDLES = {
    "house": [
        "site_assets/widgets/house/*.py",
        "site_assets/widgets/mentions.py",
        "site_assets/widgets/odds/figures.py",
    ],
    "odds": [
        "woundlib/odds/*.py",
        "site_assets/widgets/odds/*.py",
        "site_assets/widgets/tables.py",
        "site_assets/widgets/changes.py",
        "woundlib/rules/*/risks.py",
    ],
    "own": [
        "woundlib/own/**/*.py",
        "woundlib/links/documents.py",
        "site_assets/widgets/received_rules.py",
        "site_assets/widgets/sending.py",
    ],
    "own-page": ["site_assets/widgets/own/*.py", "site_assets/widgets/browser/editing.py"],
    "own-editor": ["site_assets/widgets/own/editor/*.py"],
    "tables": [
        "woundlib/tables/**/*.py",
        "site_assets/widgets/browser/parsers.py",
        "site_assets/widgets/exports.py",
    ],
    "party": [
        "woundlib/party/**/*.py",
        "woundlib/links/parties.py",
        "woundlib/rules/grot/card.py",
        "site_assets/widgets/party/**/*.py",
        "site_assets/widgets/browser/surface.py",
    ],
    "sheet": ["site_assets/widgets/sheet.py"],
    "scenario": ["woundlib/scenario.py"],
    # Comes with each bundle that is not in STAND_ALONE.
    "common": [
        "site_assets/widgets/sharing.py",
        "site_assets/widgets/rulebook.py",
        "site_assets/widgets/labels.py",
        "site_assets/widgets/kept_drafts.py",
        "site_assets/widgets/handed_files.py",
        "woundlib/core/defusing.py",
        "woundlib/core/separated.py",
        "woundlib/core/slices.py",
        "site_assets/widgets/carried_rolls.py",
    ],
    "rules-{id}": ["woundlib/rules/{id}/*.py"],
    "core": [
        "woundlib/__init__.py",
        "woundlib/kit.py",
        "woundlib/core/*.py",
        "woundlib/links/*.py",
        "woundlib/rules/__init__.py",
        "site_assets/__init__.py",
        "site_assets/widgets/*.py",
        "site_assets/widgets/browser/*.py",
    ],
}
# The bundles that import nothing from `common`.
STAND_ALONE = ("core", "sheet", "rules-*", "common")
# The folder that holds each top-level package.
PARENTS = {"woundlib": LIBRARY.parent, "site_assets": ROOT}
# Starts each .bin file. Neocities judges a file by its first bytes, and refuses gzip's.
SIGNATURE = b"\0Woundbook\0"


def rule_ids() -> list[str]:
    """The rule sets in this build: one for each package under woundlib/rules."""
    return sorted(path.parent.name for path in LIBRARY.glob("rules/*/__init__.py"))


def contents(left_out: Sequence[str] = ()) -> dict[str, dict[str, Path]]:
    """Each bundle's source files, by their paths in the browser, less some rule sets."""
    expanded = {
        name.format(id=rules): [pattern.format(id=rules) for pattern in patterns]
        for name, patterns in BUNDLES.items()
        for rules in rule_ids()
        if rules not in left_out or "{id}" not in name
    }
    bundles: dict[str, dict[str, Path]] = {}
    taken = {path for rules in left_out for path in _matching(f"woundlib/rules/{rules}/*.py")}
    for name, patterns in expanded.items():
        found = {path: file for pattern in patterns for path, file in _matching(pattern).items()}
        bundles[name] = {path: found[path] for path in sorted(found.keys() - taken)}
        taken.update(found)
    return bundles


def with_companions(name: str) -> list[str]:
    """The bundles that a page fetches when it asks for this one."""
    stands_alone = any(fnmatch(name, pattern) for pattern in STAND_ALONE)
    return [name] if stands_alone else [name, "common"]


def _matching(pattern: str) -> dict[str, Path]:
    top = PARENTS[pattern.partition("/")[0]]
    return {file.relative_to(top).as_posix(): file for file in top.glob(pattern)}


def pack(sources: dict[str, Path], data: dict[str, bytes] | None = None) -> bytes:
    """A bundle as unpack.js reads it, gzipped: a JSON line of paths and sizes, then the files.

    PyScript can unpack a tar file, but does it in Python, after the interpreter has started.
    This the browser inflates natively while the interpreter is still downloading.
    """
    files = {name.removesuffix(".py") + ".mpy": bytecode(name, it) for name, it in sources.items()}
    files |= data or {}
    index = json.dumps([[path, len(it)] for path, it in files.items()], separators=(",", ":"))
    return SIGNATURE + gzip.compress(b"".join([index.encode(), b"\n", *files.values()]), mtime=0)
