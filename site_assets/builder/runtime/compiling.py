"""Compiles one module to MicroPython bytecode, without what only a type checker reads."""

import ast
import subprocess
from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory

import mpy_cross

from site_assets.builder.cache import cached
from site_assets.builder.errors import BuildError

OUR_PACKAGES = ("woundlib", "site_assets")
# Whatever decides a module's bytecode, besides its name and its text.
COMPILER = (metadata.version("mpy-cross"), Path(__file__).read_text("utf-8"))


def bytecode(name: str, source: Path) -> bytes:
    """A module as MicroPython bytecode. Syntax that MicroPython lacks fails the build."""
    text = source.read_text("utf-8")
    return cached([*COMPILER, name, text], lambda: _compile(name, text))


def _compile(name: str, text: str) -> bytes:
    # Not by standard output, where Windows would put a carriage return before each byte 10.
    with TemporaryDirectory() as folder:
        lean, compiled = Path(folder, "module.py"), Path(folder, "module.mpy")
        try:
            lean.write_text(without_typing_imports(text), "utf-8")
        except SyntaxError as error:
            raise BuildError(f"MicroPython cannot compile {name}: {error}") from error
        # Line numbers would add a tenth to the download; tracebacks still name each function.
        options = ["-X", "no-source-lines", "-s", name, "-o", str(compiled), str(lean)]
        compiler = mpy_cross.run(*options, stderr=subprocess.PIPE)
        _, complaint = compiler.communicate()
        if compiler.returncode:
            cause = " ".join(complaint.decode().replace(str(lean), name).split())
            raise BuildError(f"MicroPython cannot compile {name}: {cause}")
        return compiled.read_bytes()


def without_typing_imports(source: str) -> str:
    """The same lines, less our own imports that only annotations use.

    MicroPython never evaluates an annotation, but would fetch and run those imports.
    """
    module, lines = ast.parse(source), source.split("\n")
    unwanted = _only_in_annotations(module)
    for node in module.body:
        if isinstance(node, ast.ImportFrom) and (node.module or "").startswith(OUR_PACKAGES):
            node.names = [it for it in node.names if (it.asname or it.name) not in unwanted]
            written = slice(node.lineno - 1, node.end_lineno)
            lines[written] = [""] * len(lines[written])
            lines[written.start] = ast.unparse(node) if node.names else ""
    return "\n".join(lines)


def _only_in_annotations(module: ast.Module) -> set[str]:
    nodes = list(ast.walk(module))
    hints = [getattr(node, field, None) for node in nodes for field in ("annotation", "returns")]
    hinted = {node for hint in hints if hint for node in ast.walk(hint)}
    # A name in quotes may be a forward reference, or one of `__all__`.
    words = {
        node: node.id if isinstance(node, ast.Name) else str(node.value)
        for node in nodes
        if isinstance(node, ast.Name | ast.Constant)
    }
    used = {word for node, word in words.items() if node not in hinted}
    return set(words.values()) - used
