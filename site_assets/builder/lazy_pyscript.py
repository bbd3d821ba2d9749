"""PyScript's package as a return visit imports it: what the widgets use, and the rest on demand."""

import sys

from pyscript import ffi  # noqa: F401
from pyscript.context import document, window  # noqa: F401

# PyScript writes its source here at each start.
__path__ = "/pyscript"


def __getattr__(name: str) -> object:
    """Run PyScript's own `__init__` in place of this one."""
    del globals()["__getattr__"]
    with open(__path__ + "/__init__.py") as file:  # noqa: PTH123 - no pathlib there
        exec(file.read(), globals())
    return getattr(sys.modules["pyscript"], name)
