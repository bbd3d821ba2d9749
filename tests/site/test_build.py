"""What the build makes of blocks, bundles and pages."""

import ast
import gzip
import html
import json
import re
from collections import Counter

import markdown
import mpy_cross
import pytest
from bs4 import BeautifulSoup

from site_assets.builder import cache
from site_assets.builder.assets import Assets
from site_assets.builder.css import material_css, styles
from site_assets.builder.edition import Edition
from site_assets.builder.errors import BuildError
from site_assets.builder.markdown import blocks
from site_assets.builder.markdown.embedding import Block
from site_assets.builder.markdown.extension import Blocks
from site_assets.builder.paths import MATERIAL, ROOT, THEME
from site_assets.builder.postbuild import search
from site_assets.builder.runtime import bundles, compiling, trimming
from tests.hosting import mkdocs


def convert(text, extension):
    return markdown.markdown(text, extensions=["admonition", "pymdownx.superfences", extension])


def test_a_block_line_is_replaced_except_in_code(monkeypatch):
    def render(words, place):
        return Block(f"<div>{place.root} *{words}*</div>", (words[0],))

    monkeypatch.setattr(blocks, "render", render)
    extension = Blocks()
    extension.begin_page("../")
    page = convert("Text\n::: a  b\n\n```\n::: c\n```\n\n!!! note\n    ::: d", extension)
    assert "<p>Text</p>\n<div>../ *['a', 'b']*</div>" in page
    assert "::: c" in page
    assert re.search(r"Note</p>\s*<div>../ \*\['d'\]\*</div>\s*</div>", page)
    assert [block.bundles for block in extension.rendered] == [("a",), ("d",)]


def test_a_bad_block_fails_the_build_and_names_its_page(copy_project, tmp_path):
    (copy_project(tmp_path) / "docs/index.md").write_text("::: nonsense")
    built = mkdocs("build", cwd=tmp_path)
    assert built.returncode != 0
    assert "index.md: `::: nonsense`" in built.stderr
    assert "Traceback" not in built.stderr


def test_every_browser_module_is_in_exactly_one_bundle():
    modules = [*ROOT.glob("woundlib/**/*.py"), *ROOT.glob("site_assets/widgets/**/*.py")]
    terminal_only = ("woundlib/cli/", "woundlib/__main__.py")
    expected = [m for m in modules if not m.relative_to(ROOT).as_posix().startswith(terminal_only)]
    bundled = [module for bundle in bundles.contents().values() for module in bundle.values()]
    expected += [ROOT / "site_assets/__init__.py", *ROOT.glob("woundlib/own/starters/*.json")]
    assert sorted(bundled) == sorted(expected)


def test_syntax_that_micropython_lacks_fails_the_build(tmp_path):
    (tmp_path / "new.py").write_text("match 1:\n    case 1: pass\n")
    with pytest.raises(BuildError, match=r"new\.py.*line 1"):
        compiling.bytecode("new.py", tmp_path / "new.py")


def test_only_imports_for_annotations_are_left_out():
    source = """from woundlib.a import (
    Hinted,
    Both,
)
from woundlib.b import Returned
from woundlib.c import Exported
from other import Foreign
__all__ = ["Exported"]
def f(a: Hinted, b: Both, c: Exported, d: Foreign) -> list[Returned]: return Both()
"""
    kept = "from woundlib.a import Both\n" + "\n".join(source.split("\n")[5:])
    assert trimming.trimmed(source) == ast.unparse(ast.parse(kept))


def test_f_strings_give_the_same_on_micropython_once_trimmed(micropython):
    source = """def told(name, n):
    return [f"{n}% {name!r} {(n, n)} {{}}", f"{n * 1000:,} {n:0{n}} {f'{name}−'}" " {kept}"]
"""
    names = {}
    exec(source, names)
    assert "f'" not in trimming.trimmed(source)
    micropython.run(trimming.trimmed(source))
    assert micropython.agree(names["told"], "Bo", 3)[1] == "3,000 003 Bo− {kept}"


def test_bytecode_survives_a_compiler_whose_output_is_in_text_mode(monkeypatch, tmp_path):
    source = tmp_path / "lines.py"
    source.write_text(r'TEXT = "one\ntwo"')
    monkeypatch.setattr(cache, "FOLDER", tmp_path / "cache")
    run = mpy_cross.run

    def run_as_on_windows(*options, **pipes):
        compiler = run(*options, **pipes)
        out, complaint = compiler.communicate()
        compiler.communicate = lambda: (out and out.replace(b"\n", b"\r\n"), complaint)
        return compiler

    monkeypatch.setattr(mpy_cross, "run", run_as_on_windows)
    assert b"one\ntwo" in compiling.bytecode("lines.py", source)


def test_neocities_would_take_every_file_but_the_gzipped_sitemap(site_dir):
    # Its free plan checks the extension, and the type that libmagic finds in the first bytes.
    extensions = ".html .txt .css .js .png .svg .woff2 .json .xml .bin .webmanifest .webp"
    archives = (b"\x1f\x8b", b"PK", b"\0asm", b"\x78\x9c", b"\x78\xda")
    refused = [
        file.name
        for file in site_dir.rglob("*.*")
        if file.is_file()
        and (file.suffix not in extensions.split() or file.read_bytes().startswith(archives))
    ]
    assert refused == ["sitemap.xml.gz"]


def test_pyscript_is_published_as_it_was_released(site_dir):
    released = ROOT / "node_modules/@pyscript/core/dist"
    published = {file.name: file.read_bytes() for file in site_dir.glob("assets/pyscript.*/*")}
    assert published == {f.name: f.read_bytes() for f in released.iterdir() if f.suffix != ".map"}


def test_the_webassembly_is_published_as_it_was_released(site_dir):
    released = ROOT / "node_modules/@micropython/micropython-webassembly-pyscript/micropython.wasm"
    (published,) = site_dir.glob("assets/micropython.*.bin")
    packed = published.read_bytes().removeprefix(bundles.SIGNATURE)
    assert gzip.decompress(packed) == released.read_bytes()


def test_a_page_keeps_only_the_rules_that_it_can_use():
    plain, with_tip = (
        material_css.for_page(f'<p class="md-typeset {more}">') for more in ("", "admonition tip")
    )
    assert ".admonition.tip" in with_tip
    assert "--md-admonition-icon--tip:" in with_tip
    assert "admonition-icon--tip" not in plain
    assert ".md-typeset details" in plain  # Widgets make these.
    assert ".md-typeset kbd" not in plain
    assert ".md-typeset kbd" in material_css.for_page('<p class="md-typeset"><kbd>')
    assert ".md-typeset kbd" in material_css.for_page('<p class="md-typeset wb-tracker">')
    assert len(plain) < len(material_css.whole()) / 4


def test_a_stylesheet_that_names_a_missing_font_fails_the_build(monkeypatch, tmp_path):
    (tmp_path / "scripts").mkdir()
    (tmp_path / "scripts/offline.css").write_text("a { mask: url(art/skull.svg#jaw) }")
    monkeypatch.setattr(styles, "THEME", tmp_path)
    assert 'url("../s.1.svg#jaw")' in styles.own_css({"art/skull.svg": "../s.1.svg"})
    with pytest.raises(BuildError, match=r"art/skull\.svg"):
        styles.own_css({})


def test_every_page_has_its_own_preview_and_only_relative_links(site_dir):
    pages = [file.read_text("utf-8") for file in site_dir.rglob("index.html")]
    for name in ("og:title", "og:description"):
        found = [re.search(f'property="{name}" content="([^"]+)"', page)[1] for page in pages]
        assert len(set(found)) == len(pages) > 1, sorted(map(html.unescape, found))
    assert not [link for page in pages for link in re.findall(r'(?:href|src)="/[^"]*', page)]


def test_the_licences_ship(site_dir):
    text = (site_dir / "licenses.txt").read_text("utf-8")
    for holder in ("Woundbook contributors", "Damien P. George", "Martin Donath", "Apache License"):
        assert holder in text
    for package in ("@pyscript/core", "workbox-precaching", "uqr", "re1.5", "Emscripten"):
        assert package in text
    maps = MATERIAL.glob("assets/javascripts/**/*.map")
    sources = " ".join(" ".join(json.loads(file.read_bytes())["sources"]) for file in maps)
    in_material = set(re.findall(r"node_modules/([^/]+)", sources))
    assert "rxjs" in in_material
    assert in_material <= set(re.findall(r"^([\w-]+).*\n===", text.lower(), re.M))


@pytest.mark.slow
def test_minifying_joins_no_descendant_to_its_ancestor():
    # Within @container, rcssmin takes the colon of "a :is(b)" for a declaration's.
    written = "".join(path.read_text("utf-8") for path in THEME.glob("*.css"))
    ours = re.sub(r"/\*.*?\*/", "", written, flags=re.DOTALL)
    descendants = Counter(re.findall(r"[\w)\]]+ :+[\w-]+", ours))
    minified = Assets(Edition()).own_css("")
    assert descendants
    assert [part for part, count in descendants.items() if minified.count(part) < count] == []


def test_the_first_releases_settings_build_strictly_after_the_upgrade_step(copy_project, tmp_path):
    (step,) = re.findall(r"```yaml\n(.*?)```", (ROOT / "CHANGELOG.md").read_text("utf-8"), re.S)
    settings = (ROOT / "tests/site/mkdocs-1.0.0.yml").read_text("utf-8")
    (copy_project(tmp_path) / "mkdocs.yml").write_text(settings + step, "utf-8")
    built = mkdocs("build", "--strict", cwd=tmp_path)
    assert built.returncode == 0, built.stderr


def test_contributors_pages_are_out_of_the_menu_and_two_taps_away(site_dir):
    home = BeautifulSoup((site_dir / "index.html").read_bytes(), "html.parser")
    menu = {link["href"] for link in home.select(".md-nav--primary a")}
    assert "manual/party/" in menu
    assert not menu & {"manual/architecture/", "manual/library/", "manual/speed/"}
    assert home.select('footer a[href="manual/"]')
    contents = (site_dir / "manual/index.html").read_text("utf-8")
    for page in site_dir.glob("manual/*/index.html"):
        assert f'href="{page.parent.name}/"' in contents


def test_search_knows_other_spellings():
    text = "Paralysed in grey armour for an hour, and stabilising; four rise."
    assert search.other_spellings(text) == "stabilizing Paralyzed armor gray"
