"""Makes the site's one stylesheet: the parts of Material's that it can use, then its own."""

import re
from collections.abc import Iterator
from pathlib import Path

import material
import rcssmin
import tinycss2

from site_assets.builder.paths import THEME

MATERIAL = Path(material.__file__).parent / "templates"

# Selectors for Material features that mkdocs.yml leaves off. Turning one on means deleting
# its name here.
UNUSED = re.compile(
    r"""\[dir=rtl\] | \[data-md-color-(primary|accent)=
    | \.md-(annotation|author|banner|code__|consent|feedback|meta|pagination|path|post|profile
           |progress|select|social|source|status|tabs|tag|top|version|nav--lifted|nav--integrated
           |button|clipboard|input|tooltip)
    | \.(arithmatex|critic|footnote|keys|mermaid|tabbed|task-list|grid|highlighttable|twemoji)
    | \[role=columnheader\]
    | \.(abstract|info|tip|success|question|failure|danger|bug|example|quote)\b
    """,
    re.VERBOSE,
)
ICON = re.compile(r"""(--md-[\w-]+):url\((['"])data:.*?\2\);?""")


def stylesheet() -> str:
    """All of the site's CSS, minified."""
    theirs = [path.read_text("utf-8") for path in sorted(MATERIAL.glob("assets/stylesheets/*.css"))]
    ours = [*sorted(THEME.glob("*.css")), THEME / "scripts" / "offline.css"]
    parts = [*_used_rules("".join(theirs)), *(path.read_text("utf-8") for path in ours)]
    return _without_unused_icons(str(rcssmin.cssmin("\n".join(parts))))


def _without_unused_icons(css: str) -> str:
    return ICON.sub(lambda icon: icon[0] if f"var({icon[1]})" in css else "", css)


def _used_rules(css: str) -> Iterator[str]:
    for rule in tinycss2.parse_stylesheet(css, skip_comments=True, skip_whitespace=True):
        prelude = tinycss2.serialize(rule.prelude)
        if rule.type == "qualified-rule":
            body = tinycss2.serialize(rule.content)
            selectors = [selector for selector in _selectors(prelude) if _is_used(selector)]
            if selectors:
                yield f"{','.join(selectors)}{{{body}}}"
        elif rule.at_keyword == "media":
            if body := "".join(_used_rules(tinycss2.serialize(rule.content))):
                yield f"@media{prelude}{{{body}}}"
        elif rule.at_keyword != "charset":
            yield rule.serialize()


def _selectors(prelude: str) -> list[str]:
    """Split a selector list at its commas, but not at those inside brackets."""
    return re.split(r",(?![^(]*\))", prelude)


def _is_used(selector: str) -> bool:
    return not UNUSED.search(re.sub(r":not\([^)]*\)", "", selector))
