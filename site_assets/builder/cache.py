"""Keeps slow results between builds, in the user's cache folder, which is always safe to delete."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from uuid import uuid4

from platformdirs import user_cache_path

FOLDER = user_cache_path("woundbook", appauthor=False)
# A build uses about 350 files of a few kilobytes each.
MOST_FILES = 3000


def cached(inputs: list[str], make: Callable[[], bytes]) -> bytes:
    """What `make` returns, which must depend on nothing but the `inputs`."""
    file = FOLDER / hashlib.sha256(repr(inputs).encode()).hexdigest()
    with suppress(OSError):
        return file.read_bytes()
    made = make()
    with suppress(OSError):  # A build does not need the cache, so a read-only home is no fault.
        FOLDER.mkdir(parents=True, exist_ok=True)
        # Renamed into place, so that a build running beside this one never reads half a file.
        partial = FOLDER / uuid4().hex
        partial.write_bytes(made)
        partial.replace(file)
    return made


def trim() -> None:
    """Delete the oldest files, if there are too many."""
    with suppress(OSError):
        for file in sorted(FOLDER.iterdir(), key=lambda it: -it.stat().st_mtime)[MOST_FILES:]:
            file.unlink()
