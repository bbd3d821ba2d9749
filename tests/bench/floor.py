"""The floor: the fastest that such a page could be without leaving Material, or PyScript."""

import json
import re
import shutil

from site_assets.builder.paths import RUNTIME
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
MICROPYTHON = ROOT / "node_modules/@micropython/micropython-webassembly-pyscript"
# PyScript at its quickest: everything is asked for at once, and no plugin is loaded.
PYSCRIPT = """
<link rel="modulepreload" href="./pyscript/{core}">
<link rel="modulepreload" href="./pyscript/{error}">
<link rel="modulepreload" href="./micropython.mjs">
<link rel="preload" href="./micropython.wasm" as="fetch" crossorigin>
<mpy-config>{{"interpreter": "./micropython.mjs", "plugins": {plugins}}}</mpy-config>
<py-config>{{"plugins": {plugins}}}</py-config>
<script type="module" src="./pyscript/core.js"></script>
<script type="mpy">import js; js.document.documentElement.dataset.ready = ""</script>
"""
PLUGINS = "codemirror deprecations-manager donkey error py-editor py-game py-terminal"


def build_floor(folder):
    """Build one stock Material page: the GROT rules as plain Markdown, and a one-line roller.

    At python.html is the same page with one line of Python, and none of Material's JavaScript.
    """
    block = re.compile(r"^ *:::.*$", re.MULTILINE)
    rules = (ROOT / "docs/grot.md").read_text("utf-8")
    (folder / "docs").mkdir(parents=True)
    page = block.sub("", block.sub(ROLLER, rules, count=1))
    (folder / "docs/index.md").write_text(page, "utf-8")
    (folder / "docs/roll.js").write_text(SCRIPT)
    (folder / "mkdocs.yml").write_text(CONFIG)
    site = build_site(folder / "site", cwd=folder)
    _add_python_page(site)
    return site


def _add_python_page(site):
    pyscript = shutil.copytree(RUNTIME / "pyscript", site / "pyscript")
    for name in ("micropython.mjs", "micropython.wasm"):
        shutil.copy(MICROPYTHON / name, site)
    head = PYSCRIPT.format(
        core=next(pyscript.glob("core-*.js")).name,
        error=next(pyscript.glob("error-*.js")).name,
        plugins=json.dumps([f"!{name}" for name in PLUGINS.split()]),
    )
    page = re.sub(r"<script src=.*?</script>", "", (site / "index.html").read_text("utf-8"))
    (site / "python.html").write_text(page.replace("</head>", f"{head}</head>"), "utf-8")
