"""The built site on the kinds of host that people have, and under `mkdocs serve`."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.engines import INSECURE_HOST
from tests.browser.rolling import roll, wait_for
from tests.hosting import Host

PROBE = """
_render = render
def render(words, root):
    return Block("<p>WORDS</p>", ()) if words == ["probe"] else _render(words, root)
"""


def test_it_works_over_plain_http(new_page, visit, site_url):
    address = site_url.replace("127.0.0.1", INSECURE_HOST)
    page = visit("grot/", new_page(base_url=address, service_workers="allow"))
    assert not page.evaluate("isSecureContext")
    roll(page)
    page.wait_for_selector("html.js", state="attached")
    expect(page.get_by_text("Ready offline:")).to_be_hidden()


@pytest.mark.causes_faults
def test_the_policy_refuses_other_origins_and_injected_scripts(visit, site_dir):
    page = visit("grot/")
    with Host({"/": site_dir}) as other:
        fetch = "(url) => fetch(url, {mode: 'no-cors'}).then(() => 'sent', () => 'refused')"
        assert page.evaluate(fetch, other.origin) == "refused"
    with pytest.raises(Exception, match="Content Security Policy"):
        page.add_script_tag(content="window.injected = true")
    assert page.evaluate("window.injected") is None


@pytest.mark.causes_faults("404")
def test_the_404_page_leads_home_from_any_depth(page, site_url):
    assert page.goto("no/such/page").status == 404
    home = page.get_by_role("link", name="Go to Woundbook")
    expect(home).to_have_js_property("href", site_url)


@pytest.mark.causes_faults  # Between the two servers, requests fail.
def test_mkdocs_serve_shows_edits_even_after_a_built_site(
    new_page, visit, site_dir, copy_project, tmp_path
):
    with Host({"/": site_dir}) as host:
        page = new_page(base_url=host.origin, service_workers="allow")
        page.goto("glossary/")
        wait_for(page, "data-offline")

    project = copy_project(tmp_path, manual=False)
    (project / "docs/probe.md").write_text("::: probe")
    blocks = project / "site_assets/builder/markdown/blocks.py"
    source = blocks.read_text("utf-8") + PROBE
    blocks.write_text(source.replace("WORDS", "Before"), "utf-8")
    address = host.origin.removeprefix("http://")
    command = [sys.executable, "-m", "mkdocs", "serve", "--livereload", "--dev-addr", address]
    with subprocess.Popen(command, cwd=project, stderr=subprocess.PIPE, text=True) as server:
        try:
            assert any("Serving on" in line for line in server.stderr)
            page.context.new_cdp_session(page).send("Network.clearBrowserCache")
            page.reload()
            # Only a built page has a content security policy.
            page.wait_for_selector("html:not(:has(meta[http-equiv]))", state="attached")

            page.goto("probe/")
            expect(page.locator("article")).to_contain_text("Before")
            blocks.write_text(source.replace("WORDS", "Afterwards"), "utf-8")
            expect(page.locator("article")).to_contain_text("Afterwards", timeout=90_000)
            roll(visit("grot/", page))
            page.close()
        finally:
            server.terminate()
