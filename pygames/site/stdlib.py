"""Which of Python's standard library goes to the browser.

Everything does but what is named here. A browser test imports every module of ours there.
"""

from __future__ import annotations

import re

#: Modules, each with everything below it.
LEFT_OUT = frozenset(
    re.findall(
        r"\S+",
        """
        __hello__ __phello__ _compat_pickle _py_abc _pydatetime _pyio _pyrepl antigravity argparse
        asyncio.__main__ asyncio.proactor_events asyncio.tools asyncio.windows_events
        asyncio.windows_utils bdb cProfile cmd code compileall concurrent.futures.interpreter
        concurrent.futures.process concurrent.interpreters configparser ctypes doctest
        email._header_value_parser email.contentmanager email.headerregistry email.mime
        email.policy filecmp fileinput ftplib getopt getpass gettext http imaplib
        importlib._bootstrap importlib._bootstrap_external json.tool logging.config
        logging.handlers mailbox mimetypes modulefinder multiprocessing netrc optparse pdb pickle
        pickletools plistlib poplib profile pstats pty py_compile pyclbr pydoc pyodide.console
        rlcompleter runpy sched shelve smtplib socketserver sqlite3 symtable sysconfig.__main__
        tabnanny this timeit tomllib trace tracemalloc tty unittest urllib.request
        urllib.robotparser uuid wave wsgiref xml xmlrpc zipapp zoneinfo
        """,
    )
)
_CODECS = re.compile(
    r"__init__|aliases|ascii|charmap|cp437|cp932|cp1252|idna|latin_1|punycode|shift_jis"
    r"|(raw_)?unicode_escape|utf_(8|16|32)\w*"
)


def is_shipped(path: str) -> bool:
    """Whether a file of Pyodide's python_stdlib.zip is kept."""
    parts = path.removesuffix(".py").split("/")
    if parts[0] == "encodings":
        return bool(_CODECS.fullmatch(parts[1]))
    return LEFT_OUT.isdisjoint((parts[0], ".".join(parts[:2])))
