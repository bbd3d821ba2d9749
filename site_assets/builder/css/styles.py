"""Our own stylesheet, without the files that a page does not need.

CSS reaches theme/fonts/ and theme/art/ as `url(fonts/NAME)`, and a .txt file there is a licence.
The fonts are Fontsource 5's Latin files, cut down by `pyftsubset` to English letters, digits and
punctuation, with the `lnum` feature and, but for Young Serif, `kern`. A page loads one.
"""

import re
from collections.abc import Mapping

import rcssmin

from site_assets.builder.errors import BuildError
from site_assets.builder.paths import THEME

THEME_URL = re.compile(r"""url\((['"]?)((?:fonts|art)/[^'")#]+)(#[^'")]*)?\1\)""")
# A stylesheet whose name starts with a key is only for pages that match that key's pattern.
SPECIAL_FILES = {
    "party": "wb-tracker",
    "own": "wb-own",
    "sheet": "wb-sheet",
    "main-page": 'class="(cover|choices)',
}


def own_css(addresses: Mapping[str, str], page: str | None = None) -> str:
    """Our CSS, minified, with each `url(fonts/...)` and `url(art/...)` taken from `addresses`.

    Given a `page`'s HTML, it leaves out the files for what the page lacks.
    """

    def published(url: re.Match[str]) -> str:
        if url[2] not in addresses:
            raise BuildError(f"A stylesheet asks for {url[2]}, which is not in {THEME}.")
        return f'url("{addresses[url[2]]}{url[3] or ""}")'

    files = [*sorted(THEME.glob("*.css")), THEME / "scripts" / "offline.css"]
    unused = tuple(
        start for start, mark in SPECIAL_FILES.items() if page and not re.search(mark, page)
    )
    files = [file for file in files if not file.name.startswith(unused)]
    css = str(rcssmin.cssmin("\n".join(file.read_text("utf-8") for file in files)))
    return THEME_URL.sub(published, css)
