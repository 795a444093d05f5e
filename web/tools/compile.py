"""The half of compile.mjs that runs inside Pyodide."""

import marshal
from importlib.util import MAGIC_NUMBER, source_hash
from pathlib import Path

ROOT = Path("/sources")
UNCHECKED_HASH = (1).to_bytes(4, "little")
# Pyodide reads its own docstrings. The rest sheds them, and its assertions.
KEPT_WHOLE = ("_pyodide/", "pyodide/")

for path in sorted(ROOT.rglob("*.py")):
    name, source = path.relative_to(ROOT).as_posix(), path.read_bytes()
    level = 0 if name.startswith(KEPT_WHOLE) else 2
    code = compile(source, name, "exec", dont_inherit=True, optimize=level)
    header = MAGIC_NUMBER + UNCHECKED_HASH + source_hash(source)
    path.with_suffix(".pyc").write_bytes(header + marshal.dumps(code))
