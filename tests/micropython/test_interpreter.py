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


def test_what_javascript_throws_passes_through_python_and_leaves_it_working(micropython):
    micropython.run(
        "import js\n"
        "def parse(text):\n"
        "    try: return js.JSON.parse(text)\n"
        "    except Exception: return 'caught'"
    )
    with pytest.raises(MicroPythonError, match="not valid JSON"):
        micropython.call("parse", "x")
    assert micropython.call("parse", "7") == 7
