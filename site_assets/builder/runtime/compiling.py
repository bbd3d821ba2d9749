"""Compiles one module to MicroPython bytecode."""

import subprocess
from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory

import mpy_cross

from site_assets.builder.cache import cached
from site_assets.builder.errors import BuildError
from site_assets.builder.runtime import trimming

# Whatever decides a module's bytecode, besides its name and its text.
COMPILER = (
    metadata.version("mpy-cross"),
    *(Path(file).read_text("utf-8") for file in (__file__, trimming.__file__)),
)


def bytecode(name: str, source: Path) -> bytes:
    """A module as MicroPython bytecode. Syntax that MicroPython lacks fails the build."""
    text = source.read_text("utf-8")
    return cached([*COMPILER, name, text], lambda: _compile_trimmed(name, text))


def _compile_trimmed(name: str, text: str) -> bytes:
    try:
        return _compile(name, trimming.trimmed(text))
    except (SyntaxError, BuildError):
        _compile(name, text)  # As it was written, so that the complaint has the right line.
        raise


def _compile(name: str, text: str) -> bytes:
    # Not by standard output, where Windows would put a carriage return before each byte 10.
    with TemporaryDirectory() as folder:
        source, compiled = Path(folder, "module.py"), Path(folder, "module.mpy")
        source.write_text(text, "utf-8")
        # Line numbers would add a tenth to the download; tracebacks still name each function.
        options = ["-X", "no-source-lines", "-s", name, "-o", str(compiled), str(source)]
        compiler = mpy_cross.run(*options, stderr=subprocess.PIPE)
        _, complaint = compiler.communicate()
        if compiler.returncode:
            cause = " ".join(complaint.decode().replace(str(source), name).split())
            raise BuildError(f"MicroPython cannot compile {name}: {cause}")
        return compiled.read_bytes()
