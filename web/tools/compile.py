"""The half of compile.mjs that runs inside Pyodide."""

import ast
import marshal
from importlib.util import MAGIC_NUMBER, source_hash
from pathlib import Path

ROOT = Path("/sources")
UNCHECKED_HASH = (1).to_bytes(4, "little")
# Pyodide reads its own docstrings. The rest sheds them, and its assertions.
KEPT_WHOLE = ("_pyodide/", "pyodide/")


def drop_function_annotations(tree: ast.Module) -> None:
    """Remove the types of parameters and results. Those of fields stay: dataclasses read them."""
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None


for path in sorted(ROOT.rglob("*.py")):
    name, source = path.relative_to(ROOT).as_posix(), path.read_bytes()
    tree = ast.parse(source, name)
    level = 0 if name.startswith(KEPT_WHOLE) else 2
    if name.startswith("pygames/"):  # Libraries may read theirs, as micropip does.
        drop_function_annotations(tree)
    code = compile(tree, name, "exec", dont_inherit=True, optimize=level)
    header = MAGIC_NUMBER + UNCHECKED_HASH + source_hash(source)
    path.with_suffix(".pyc").write_bytes(header + marshal.dumps(code))
