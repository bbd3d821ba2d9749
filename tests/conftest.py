"""Fixtures for every folder of tests: the built site, copies of the project, and MicroPython."""

import gc
import os
import shutil

import pytest
from filelock import FileLock
from hypothesis import is_hypothesis_test

from tests.group import build_group_site
from tests.hosting import ROOT, Host, build_site
from tests.installing import build_with, install_from_git
from tests.micropython.interpreter import MicroPython, pack_project
from tests.relay import unused_address

SUB_PATH = "/some/woundbook/"
# Each of these builds the site, or starts a browser or MicroPython.
SLOW_FIXTURES = {"made_once", "copy_project", "browser", "other_browser"}


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, since a browser test spends some of its time waiting."""
    return os.cpu_count() + 1


def pytest_collection_modifyitems(items):
    for item in items:
        is_random = is_hypothesis_test(item.function) or "_random_" in item.path.name
        if is_random or SLOW_FIXTURES & set(item.fixturenames):
            item.add_marker("slow")


def pytest_collection_finish():
    # Or a twelfth of the time goes on searching the tests' own modules for garbage.
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(scope="session")
def made_once(tmp_path_factory):
    """`made_once(name, make)` is a path that `make(path)` fills once a run, even under xdist."""
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent

    def made_once(name, make):
        done = shared / f"{name}.done"
        with FileLock(shared / f"{name}.lock"):
            if not done.exists():
                make(shared / name)
                done.touch()
        return shared / name

    return made_once


@pytest.fixture(scope="session")
def relay_url():
    """The built site's relay. It runs only during a test that has the `relay` fixture."""
    return unused_address()


@pytest.fixture(scope="session")
def site_dir(made_once, relay_url, tmp_path_factory):
    """The built site. Do not change it. Each worker has its own, so none waits for the relay."""
    made_once("project.bin", pack_project)  # Once is enough to fill the compiler's cache.
    return build_site(tmp_path_factory.mktemp("built") / "site", relay=relay_url)


@pytest.fixture(scope="session")
def site_url(site_dir):
    """The address of the built site, under a sub-path and with a trailing slash."""
    with Host({SUB_PATH: site_dir}) as host:
        yield host.origin + SUB_PATH


@pytest.fixture(scope="session")
def copy_project():
    """`copy_project(folder)` copies the site's sources there, to be edited and built.

    The `manual` is half of a build's work, and only a strict build misses it.
    """

    def copy_project(folder, *, manual=True):
        for name in ("docs", "site_assets", "woundlib"):
            shutil.copytree(ROOT / name, folder / name)  # With its bytecode, which stays valid.
        if not manual:
            shutil.rmtree(folder / "docs/manual")
        shutil.copy(ROOT / "mkdocs.yml", folder)
        return folder

    return copy_project


@pytest.fixture(scope="session")
def installed(made_once):
    """The folder that pip installed the project into, with no checkout around it."""
    return made_once("installed", install_from_git)


@pytest.fixture(scope="session")
def installed_site(made_once, installed):
    """The site as the installed package builds it, beside somebody else's settings."""

    def make(folder):
        (folder / "public/.git").mkdir(parents=True)
        (folder / "mkdocs.yml").write_text("site_name: Somebody else's")
        assert f"installed package's pages in {installed}" in build_with(installed, folder)

    return made_once("installed-site", make) / "public"


@pytest.fixture(scope="session")
def group_site(made_once, installed):
    """A site of GROT and a group's rule files, that the installed package built."""
    return made_once("group", lambda folder: build_group_site(installed, folder)) / "public"


@pytest.fixture(scope="module")
def shared_micropython(made_once):
    """As `micropython`, for a module whose tests leave nothing behind in it."""
    with MicroPython(made_once("project.bin", pack_project)) as interpreter:
        yield interpreter


@pytest.fixture
def micropython(made_once):
    """A fresh MicroPython, the site's own build, that can import the project's bytecode."""
    with MicroPython(made_once("project.bin", pack_project)) as interpreter:
        yield interpreter
