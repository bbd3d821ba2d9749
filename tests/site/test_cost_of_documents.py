"""What rule documents cost a rule page whose reader has none."""

import gzip
import re

import rcssmin

from site_assets.builder.paths import THEME
from site_assets.builder.runtime import bundles

BUDGET = 5_000
MODULES = ("export_button.py", "house_stub.py")
STYLESHEETS = ("house.css", "rule-documents.css")
WIDGETS = re.compile(r'<div class="wb wb-(?:export|house|banner)".*?</div>', re.DOTALL)


def minified(name):
    return rcssmin.cssmin((THEME / name).read_text("utf-8"))


def test_no_more_than_five_kilobytes(site_dir):
    core = bundles.contents()["core"]
    lean_core = {path: file for path, file in core.items() if file.name not in MODULES}
    page = (site_dir / "grot/index.html").read_text("utf-8")
    lean_page, widgets = WIDGETS.subn("", page)
    assert widgets
    for name in STYLESHEETS:
        assert minified(name) in lean_page
        lean_page = lean_page.replace(minified(name), "")
    assert minified("own.css") not in page

    def size(modules, html):
        return len(bundles.pack(modules)) + len(gzip.compress(html.encode()))

    assert size(core, page) - size(lean_core, lean_page) <= BUDGET
