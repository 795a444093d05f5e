"""The half of compile.mjs that runs inside Pyodide."""

import ast
import marshal
from importlib.util import MAGIC_NUMBER
from pathlib import Path

ROOT = Path("/sources")
# The flag says that the source's hash is never checked, so zeros, which compress, stand for it.
HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
# Pyodide needs docstrings, though empty ones will do. The rest sheds them, and its assertions.
PYODIDE = ("_pyodide/", "pyodide/")


def drop_function_annotations(tree: ast.Module) -> None:
    """Remove the types of parameters and results. Those of fields stay: dataclasses read them."""
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None


def empty_docstrings(tree: ast.Module) -> None:
    for node in ast.walk(tree):
        match node:
            case ast.Expr(value=ast.Constant(value=str()) as docstring):
                docstring.value = ""


for path in sorted(ROOT.rglob("*.py")):
    name, source = path.relative_to(ROOT).as_posix(), path.read_bytes()
    tree = ast.parse(source, name)
    level = 2
    if name.startswith(PYODIDE):
        level = 0
        empty_docstrings(tree)
    if name.startswith("pygames/"):  # Libraries may read theirs, as micropip does.
        drop_function_annotations(tree)
    code = compile(tree, name, "exec", dont_inherit=True, optimize=level)
    path.with_suffix(".pyc").write_bytes(HEADER + marshal.dumps(code))
