"""The notices of everything that the site ships."""

import json
from importlib import metadata
from pathlib import Path

from site_assets.builder.errors import BuildError
from site_assets.builder.paths import MATERIAL, RUNTIME, THEME

# For code that Material and MicroPython have compiled in, and carry no notice of.
COMPILED_IN = Path(__file__).with_name("licenses")


def notices() -> str:
    """The text of licenses.txt."""
    files = [*sorted(THEME.glob("*/**/*.txt")), *sorted(COMPILED_IN.iterdir())]
    texts = {
        "Woundbook": _licence_of("woundlib"),
        "Material for MkDocs": _licence_of("mkdocs-material"),
        "Material Design Icons": (MATERIAL / ".icons/material/LICENSE").read_text("utf-8"),
        **{file.stem.replace("_", " "): file.read_text("utf-8") for file in files},
        **json.loads((RUNTIME / "licenses.json").read_text("utf-8")),
    }
    return "\n\n".join(f"{name}\n{'=' * len(name)}\n\n{text}" for name, text in texts.items())


def _licence_of(distribution: str) -> str:
    text = metadata.distribution(distribution).read_text("licenses/LICENSE")
    if text is None:
        raise BuildError(f"{distribution} is installed without its licence: install it again.")
    return text
