"""Wound Tolerance's page, as a reader has it under some rule set's numbers."""

import re
from pathlib import Path

from site_assets.builder.markdown.numbers import MENTION, mention_text

SOURCE = (Path(__file__).parents[3] / "docs/tolerance.md").read_text(encoding="utf-8")


def page_text(rules):
    """The prose with its mentions filled in, and then the rows of the tables that it shows."""
    prose = MENTION.sub(lambda m: mention_text(rules, m["name"], m["form"] or ""), SOURCE)
    tables = [rules.table(key) for key in re.findall(r"::: table tolerance (\w+)", SOURCE)]
    return prose + "\n".join(f"{row.text} {row.notes}" for table in tables for row in table.rows)


def read(pattern):
    """The numbers that stand at each `#` in a passage of the page."""
    found = re.search(re.escape(pattern).replace(r"\#", r"([−+]?\d+)"), SOURCE)
    assert found, f"the page no longer says: {pattern}"
    return [int(number.replace("−", "-")) for number in found.groups()]
