"""Where the site's sources are, in a checkout and in an installed package alike."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
THEME = ROOT / "site_assets" / "theme"
RUNTIME = ROOT / "site_assets" / "runtime"
