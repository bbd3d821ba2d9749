"""`woundlib build`, `woundlib serve` and `mkdocs gh-deploy`."""

import json
import re
import signal
import subprocess
import sys
from functools import partial
from types import SimpleNamespace
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import ifaddr
import pytest

from tests.hosting import Host, mkdocs
from woundlib import WoundError
from woundlib.cli import project, site

fetch = build_opener(ProxyHandler({})).open


@pytest.fixture
def quick_build(monkeypatch):
    """Stands in for MkDocs, in tests of what happens around it."""
    monkeypatch.setattr(
        project, "run_mkdocs", lambda _, out, _flags: (out / "index.html").write_text("built")
    )


@pytest.mark.usefixtures("quick_build")
@pytest.mark.parametrize("built_before", [False, True])
@pytest.mark.parametrize("name", ["notes.txt", "assets/map.png"])
def test_a_folder_with_anyone_elses_file_is_refused(tmp_path, built_before, name):
    if built_before:
        site.build(tmp_path)
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("mine")
    with pytest.raises(WoundError, match=name):
        site.build(tmp_path)
    assert (tmp_path / name).read_text() == "mine"
    assert (tmp_path / "index.html").exists() == built_before


def test_a_file_is_not_a_folder(tmp_path):
    (tmp_path / "file").write_text("mine")
    with pytest.raises(WoundError, match="Cannot build into"):
        site.build(tmp_path / "file")


def test_a_missing_extra_is_explained(monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "mkdocs", None)
    with pytest.raises(WoundError, match=r"\[site\]"):
        site.build(tmp_path)


def test_a_port_in_use_is_explained():
    with Host({}) as host, pytest.raises(WoundError, match="in use"):
        site.serve(int(host.origin.rpartition(":")[2]), lan=False)


@pytest.mark.usefixtures("quick_build")
@pytest.mark.parametrize(("lan", "bound"), [(False, "127.0.0.1"), (True, "0.0.0.0")])
def test_only_lan_listens_beyond_loopback(monkeypatch, capsys, lan, bound):
    addresses = []

    class Server(site.ThreadingHTTPServer):
        def __init__(self, address, handler):
            addresses.append(address[0])
            super().__init__(("127.0.0.1", 0), handler)

        def serve_forever(self):
            raise KeyboardInterrupt

    ips = [ifaddr.IP(ip, 24, "eth") for ip in ("127.0.0.1", "169.254.0.9", "192.168.1.7")]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [SimpleNamespace(ips=ips)])
    monkeypatch.setattr(site, "ThreadingHTTPServer", Server)
    site.serve(0, lan)
    assert addresses == [bound]
    printed = re.findall(r"http://([\d.]+):", capsys.readouterr().out)
    assert printed == (["127.0.0.1", "192.168.1.7"] if lan else ["127.0.0.1"])


@pytest.mark.slow
def test_serve_serves_the_site(tmp_path):
    command = [sys.executable, "-m", "woundlib", "serve", "--port", "0"]
    # A run in the background ignores Ctrl+C, and the server would inherit that.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    options = {"stdout": subprocess.PIPE, "text": True, "preexec_fn": heed}
    with subprocess.Popen(command, cwd=tmp_path, **options) as server:
        try:
            address = server.stdout.readline().split()[-1]
            assert b"Roll a wound" in fetch(address + "grot/").read()
            with pytest.raises(HTTPError) as missing:
                fetch(address + "nowhere/")
            assert b"No such page" in missing.value.read()
        finally:
            server.send_signal(signal.SIGINT)
    assert server.returncode == 0


def test_gh_deploy_publishes_the_whole_site(copy_project, tmp_path):
    def git(*arguments, cwd=tmp_path):
        return subprocess.check_output(["git", *arguments], cwd=cwd, text=True)

    clone = copy_project(tmp_path / "project", manual=False)
    git("init", "--quiet", "--bare", "remote.git")
    git("init", "--quiet", "project")
    git("config", "user.name", "GM", cwd=clone)
    git("config", "user.email", "gm@example.org", cwd=clone)
    git("commit", "--quiet", "--allow-empty", "--message", "Start", cwd=clone)
    git("remote", "add", "origin", "../remote.git", cwd=clone)
    deployed = mkdocs("gh-deploy", cwd=clone, SITE_URL="https://example.org/book")
    assert deployed.returncode == 0, deployed.stderr

    git("clone", "--quiet", "--branch", "gh-pages", "remote.git", "published")
    published = tmp_path / "published"
    build = json.loads(re.match(r"const BUILD=(.*);", (published / "sw.js").read_text())[1])
    assert {"grot/index.html", "search/search_index.json"} < {f["url"] for f in build["files"]}
    assert all((published / file["url"]).is_file() for file in build["files"])
    assert 'content="https://example.org/book/assets/' in (published / "index.html").read_text()
    assert 'href="/book/"' in (published / "404.html").read_text()
