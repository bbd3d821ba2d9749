"""Drives the site's MicroPython WebAssembly build under Node."""

import json
import subprocess
from pathlib import Path

from site_assets.builder.runtime import bundles


class MicroPythonError(Exception):
    """An exception in MicroPython, with its traceback as the message."""


def pack_project(path):
    contents = bundles.contents().values()
    path.write_bytes(bundles.pack({name: file for each in contents for name, file in each.items()}))


class MicroPython:
    """One interpreter, whose globals last from call to call.

        micropython.run("def double(n): return 2 * n")
        assert micropython.call("double", 21) == 42

    It collects garbage only between calls, so split long work into many small ones.
    """

    def __init__(self, bundle):
        self._node = subprocess.Popen(
            ["node", Path(__file__).with_name("interpreter.mjs"), bundle],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )

    def run(self, script):
        """Run source code, given as text or as a file's Path."""
        self._ask({"run": script.read_text("utf-8") if isinstance(script, Path) else script})

    def call(self, function, *arguments):
        """Call a global function. Its arguments and result travel as JSON."""
        # MicroPython's json.loads mangles escaped emoji, so they go unescaped.
        encoded = json.dumps(arguments, ensure_ascii=False)
        return json.loads(self._ask({"call": function, "arguments": encoded}))

    def agree(self, function, *arguments):
        """Check that a function gives the same here as on CPython, and return its answer."""
        expected = json.loads(json.dumps(function(*arguments)))
        found = self.call(function.__name__, *arguments)
        assert found == expected, f"MicroPython: {found}\nCPython: {expected}"
        return expected

    def _ask(self, request):
        print(json.dumps(request), file=self._node.stdin, flush=True)
        reply = json.loads(self._node.stdout.readline())
        if "error" in reply:
            raise MicroPythonError(reply["error"])
        return reply.get("result")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._node.kill()
        self._node.communicate()
