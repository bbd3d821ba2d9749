"""Long work runs a slice at a time, and ends as a tap would."""

import pytest

from site_assets.widgets.page.background import NOT_LOADED, Background
from tests.support.screen import Screen
from woundlib import InputError


@pytest.fixture
def screen():
    return Screen("roller grot wound")


def background(screen, on_progress=None):
    return Background(screen.page, screen.page.widgets[0], on_progress)


def counting(steps, result):
    yield from steps
    return result


def test_progress_comes_a_slice_at_a_time_and_then_the_result(screen):
    seen = []
    work = background(screen, seen.append)
    work.run(counting([0, 0.5], "done"), seen.append)
    screen.waiting.pop(0)()
    assert (seen, work.is_running()) == ([0], True)
    screen.rest()
    assert (seen, work.is_running()) == ([0, 0.5, "done"], False)


def test_new_work_replaces_work_that_waits_for_a_bundle(screen):
    seen, work = [], background(screen)
    work.run(counting([["editor"]], "old"), seen.append)
    screen.waiting.pop(0)()
    work.run(counting([None], "new"), seen.append)
    screen.rest()
    assert seen == ["new"]


def test_stopped_work_has_no_result(screen):
    seen, work = [], background(screen)
    work.run(counting([None], "done"), seen.append)
    work.stop()
    screen.rest()
    assert seen == []


def test_a_refusal_shows_in_the_widget(screen):
    def refusing():
        yield
        raise InputError("That is no table.")

    work = background(screen)
    work.run(refusing())
    assert screen.rest().text(".wb-error") == "That is no table."
    assert not work.is_running()


def test_a_bundle_that_does_not_come_ends_the_work(screen):
    screen.load = lambda _bundles, then: then(False)
    seen = []
    background(screen).run(counting([["editor"]], "done"), seen.append)
    assert (screen.rest().text(".wb-error"), seen) == (NOT_LOADED, [])
