"""The Markdown of the rule pages."""

import re

from tests.hosting import ROOT


def sections(key):
    """The Markdown under each heading of a rule page, by the heading's id."""
    parts = re.split(r"(?m)^#+ .*?\{ ?#([\w-]+).*$", (ROOT / f"docs/{key}.md").read_text("utf-8"))
    return {"": parts[0]} | dict(zip(parts[1::2], parts[2::2], strict=True))
