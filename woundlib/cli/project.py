"""Finds the Woundbook project that `woundlib build` should build, and runs MkDocs on it."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

from woundlib import WoundError

# Carries `--rules`, `--only` and `--relay` to the hook, as JSON in the shape of `extra.woundbook`.
FLAGS_VARIABLE = "WOUNDBOOK_FLAGS"
_CONFIG = "mkdocs.yml"
_HOOK = "site_assets/builder/hook.py"
_LIBRARY = Path(__file__).parents[1]
# A wheel carries the site's sources inside the library, and a checkout has them beside it.
_INSTALLED = _LIBRARY / "_site" if (_LIBRARY / "_site").is_dir() else _LIBRARY.parent


def find() -> Path:
    """The clone that the current folder is in, or else the installed package's copy."""
    for folder in (Path.cwd(), *Path.cwd().parents):
        config = folder / _CONFIG
        if config.is_file() and _HOOK.encode() in config.read_bytes():
            return folder
    return _INSTALLED


def run_mkdocs(project: Path, out: Path, flags: dict[str, list[str]]) -> None:
    """Build in a new process, so that a clone's own code is used and not what is imported here."""
    whose = "the installed package's pages" if project.parent == _LIBRARY else "the pages"
    print(f"Building {whose} in {project}", file=sys.stderr)
    config = (project / _CONFIG).read_text("utf-8")
    if not (project / _HOOK).is_file():
        # A folder with only pages and settings uses the installed package's builder.
        hook = (_INSTALLED / _HOOK).as_posix().replace("'", "''")
        named = rf"""(["'])[^"'\n]*{_HOOK}\1|[^\s\[,]*{_HOOK}"""
        config = re.sub(named, lambda _: f"'{hook}'", config)
    built = subprocess.run(
        [sys.executable, "-m", "mkdocs", "build", "--quiet", "-f", "-", "-d", out.resolve()],
        input=config.encode(),
        stdout=subprocess.DEVNULL,  # MkDocs prints only "Aborted" there.
        cwd=project,
        env=os.environ | {"NO_MKDOCS_2_WARNING": "1", FLAGS_VARIABLE: json.dumps(flags)},
        check=False,
    )
    if built.returncode:
        raise WoundError(f"The site could not be built into {out}.")
