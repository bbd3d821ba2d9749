"""Calls into JavaScript that may fail.

An exception thrown by JavaScript cannot be caught in MicroPython, so any call that may throw
goes through the start-up script's `attempt`.
"""

import pyscript
from pyscript.ffi import create_proxy

from woundlib.core.compat import Any, Callable

boot = pyscript.window.woundbook
window = boot.window


def attempt(owner: str, method: str, *arguments: Any) -> Any:
    outcome = boot.attempt(owner, method, *arguments)
    if not outcome.ok:
        raise OSError(outcome.why)
    return large(lambda: outcome.value)


def large(read: Callable[[], Any]) -> Any:
    """Read a value from JavaScript, even a text that is longer than Python's whole heap.

    MicroPython grows its heap by slightly too little for such a text, so it takes a second try.
    """
    try:
        return read()
    except MemoryError:
        return read()


def settled(promise: Any, done: Callable[[Any], None], failed: Callable[[], None]) -> None:
    # MicroPython leaves out an argument that is `undefined`.
    promise.then(create_proxy(lambda value=None: done(value)), create_proxy(lambda *_: failed()))


def read_text(file: Any, encoding: str, then: Callable[[Any], None]) -> None:
    """Give a file's text, held in JavaScript. A byte-order mark overrules the `encoding`."""
    reader = window.FileReader.new()
    reader.onloadend = create_proxy(lambda _: then(boot.held(reader, "result")))
    reader.readAsText(file, encoding)
