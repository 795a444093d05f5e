"""Which of Python's standard library goes to the browser.

Everything does but what is named here. A browser test imports every module of ours there.
"""

from __future__ import annotations

import re

LEFT_OUT = frozenset(
    re.findall(
        r"\w+",
        """
        __hello__ __phello__ _pydatetime _pyio _pyrepl antigravity argparse bdb
        cProfile cmd compileall configparser ctypes doctest filecmp fileinput ftplib getopt getpass
        imaplib mailbox modulefinder multiprocessing netrc optparse pdb pickletools plistlib poplib
        profile pstats pty py_compile pyclbr pydoc rlcompleter sched shelve smtplib socketserver
        sqlite3 symtable tabnanny this timeit tomllib trace tty unittest wave wsgiref xml xmlrpc
        zipapp zoneinfo
        """,
    )
)
_CODECS = re.compile(
    r"__init__|aliases|ascii|charmap|cp437|cp932|cp1252|idna|latin_1|punycode|shift_jis"
    r"|(raw_)?unicode_escape|utf_(8|16|32)\w*"
)


def is_shipped(path: str) -> bool:
    """Whether a file of Pyodide's python_stdlib.zip is kept."""
    package, _, module = path.removesuffix(".py").partition("/")
    if package == "encodings":
        return bool(_CODECS.fullmatch(module))
    return package not in LEFT_OUT
