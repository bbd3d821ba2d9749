import pytest

from tests.micropython.interpreter import MicroPythonError


def test_it_is_the_pinned_micropython_and_imports_bytecode(micropython):
    micropython.run("import sys, woundlib\ndef facts(): return sys.version, woundlib.__file__")
    version, file = micropython.call("facts")
    assert "MicroPython v1.29.0" in version
    assert file.endswith(".mpy")


def test_json_survives_the_trip(micropython):
    micropython.run("def echo(value): return value")
    value = {"name": "Zoë 🗡️ سيف\n", "big": 2**70, "list": [None, True]}
    assert micropython.call("echo", value) == value


def test_an_exception_fails_the_test(micropython):
    with pytest.raises(MicroPythonError, match="ZeroDivisionError"):
        micropython.run("1 // 0")
