"""The floor: the fastest that such a page could be without leaving Material."""

import re

from tests.hosting import ROOT, build_site

CONFIG = """
site_name: Floor
theme: {name: material, font: false}
extra_javascript: [roll.js]
markdown_extensions: [admonition, attr_list, def_list, md_in_html, tables, pymdownx.details]
"""
ROLLER = '<button id="roll">Roll a wound</button> <output id="result"></output>'
SCRIPT = (
    "roll.onclick = () => result.value = 1 + Math.floor(Math.random() * 20);"
    'document.documentElement.dataset.ready = "";'
)


def build_floor(folder):
    """Build one stock Material page: the GROT rules as plain Markdown, and a one-line roller."""
    block = re.compile(r"^ *:::.*$", re.MULTILINE)
    rules = (ROOT / "docs/grot.md").read_text("utf-8")
    (folder / "docs").mkdir(parents=True)
    page = block.sub("", block.sub(ROLLER, rules, count=1))
    (folder / "docs/index.md").write_text(page, "utf-8")
    (folder / "docs/roll.js").write_text(SCRIPT)
    (folder / "mkdocs.yml").write_text(CONFIG)
    return build_site(folder / "site", cwd=folder)
