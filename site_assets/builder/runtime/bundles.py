"""Sorts the Python that runs in the browser into bundles of MicroPython bytecode.

`theme/scripts/boot.js` fetches the interpreter, and then `core` and the page's other bundles, so
that it starts while they arrive. Odds, the party, search and the offline copy wait until the page
can roll. A widget fetches more with `host.load`.
"""

import ast
import gzip
import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from site_assets.builder.paths import LIBRARY, ROOT
from site_assets.builder.runtime.compiling import bytecode

# The folders of widgets that make up `core`, which every page with Python fetches.
# Each other folder is a bundle of its own name.
CORE_FOLDERS = ("ui", "page", "results", "roller", "stubs", "browser")
# The parts of woundlib that come with a bundle. Each rule set has a bundle too, and `core` has
# whatever is left.
LIBRARY_PARTS = {
    "odds": ["odds/**/*.py", "rules/*/risks.py"],
    "own": ["own/**/*.py", "own/starters/*.json", "links/documents.py"],
    "tables": ["tables/**/*.py"],
    "tracker": ["party/**/*.py", "links/parties.py", "rules/grot/card.py"],
    # Two or more of the tracker, the table reader and trials need these, and all bring `sharing`.
    "sharing": [
        "core/clock.py",
        "core/defusing.py",
        "core/faults.py",
        "core/separated.py",
        "plain_hp.py",
    ],
    "trial": ["trial/*.py"],
    "scenario": ["scenario.py"],
    "live": ["live/**/*.py"],
}
# An installed package carries the builder under _site.
NOT_IN_BROWSER = ["_site/**/*.py", "cli/**/*.py", "__main__.py"]
WIDGETS = "site_assets/widgets"
# The folder that holds each top-level package.
PARENTS = {"woundlib": LIBRARY.parent, "site_assets": ROOT}
# Starts each .bin file. Neocities judges a file by its first bytes, and refuses gzip's.
SIGNATURE = b"\0Woundbook\0"


def rule_ids() -> list[str]:
    """The rule sets in this build: one for each package under woundlib/rules."""
    return sorted(path.parent.name for path in LIBRARY.glob("rules/*/__init__.py"))


def contents(left_out: Sequence[str] = ()) -> dict[str, dict[str, Path]]:
    """Each bundle's source files, by their paths in the browser, less some rule sets."""
    unwanted = [*NOT_IN_BROWSER, *(f"rules/{rules}/*.py" for rules in left_out)]
    taken = set(_matching([f"woundlib/{pattern}" for pattern in unwanted]))
    bundles: dict[str, dict[str, Path]] = {}
    for name, patterns in _patterns().items():
        found = _matching(patterns)
        if paths := sorted(found.keys() - taken):
            bundles[name] = {path: found[path] for path in paths}
        taken.update(found)
    return bundles


def _patterns() -> dict[str, list[str]]:
    """What each bundle may hold. A file goes into the first bundle that matches it."""
    patterns = {name: [f"woundlib/{it}" for it in parts] for name, parts in LIBRARY_PARTS.items()}
    for name in sorted(path.parent.name for path in ROOT.glob(f"{WIDGETS}/*/__init__.py")):
        if name not in CORE_FOLDERS:
            own = [f"{WIDGETS}/{name}/**/*.py", f"{WIDGETS}/browser/for_{name}.py"]
            patterns.setdefault(name, []).extend(own)
    patterns |= {f"rules-{rules}": [f"woundlib/rules/{rules}/*.py"] for rules in rule_ids()}
    patterns["core"] = ["woundlib/**/*.py", "site_assets/__init__.py", f"{WIDGETS}/**/*.py"]
    return patterns


def _matching(patterns: list[str]) -> dict[str, Path]:
    tops = {pattern: PARENTS[pattern.partition("/")[0]] for pattern in patterns}
    return {
        file.relative_to(top).as_posix(): file
        for pattern, top in tops.items()
        for file in top.glob(pattern)
    }


def fetched_together(bundles: dict[str, dict[str, Path]]) -> dict[str, list[str]]:
    """Each bundle, followed by those that its widgets import. A page has `core` already.

    An import inside a function does not count: whoever makes one calls `host.load` first.
    """
    home = {
        path.removesuffix(".py").removesuffix("/__init__").replace("/", "."): name
        for name, files in bundles.items()
        for path in files
    }
    imported = {
        name: {
            home.get(module, "core")
            for path, file in files.items()
            if path.startswith(WIDGETS)
            for module in _imports_at_the_top(file)
        }
        for name, files in bundles.items()
    }
    together = {name: [name] for name in bundles}
    for names in together.values():
        for name in names:  # The list grows as it is read.
            names.extend(sorted(imported[name] - {"core", *names}))
    return together


def _imports_at_the_top(file: Path) -> Iterator[str]:
    """Dotted names, of which those that are no module are harmless."""
    for statement in ast.parse(file.read_bytes()).body:
        if isinstance(statement, ast.ImportFrom):
            yield str(statement.module)
            yield from (f"{statement.module}.{each.name}" for each in statement.names)
        elif isinstance(statement, ast.Import):
            yield from (each.name for each in statement.names)


def _packed(name: str, file: Path) -> tuple[str, bytes]:
    if file.suffix == ".py":
        return name.removesuffix(".py") + ".mpy", bytecode(name, file)
    return name, file.read_bytes()


def pack(sources: dict[str, Path], data: dict[str, bytes] | None = None) -> bytes:
    """A bundle as unpack.js reads it, gzipped: a JSON line of paths and sizes, then the files.

    PyScript can unpack a tar file, but does it in Python, after the interpreter has started.
    This the browser inflates natively while the interpreter is still downloading.
    """
    files = dict(_packed(name, file) for name, file in sources.items()) | (data or {})
    index = json.dumps([[path, len(it)] for path, it in files.items()], separators=(",", ":"))
    return SIGNATURE + gzip.compress(b"".join([index.encode(), b"\n", *files.values()]), mtime=0)
