"""Decides which modules of Python's standard library are shipped to the browser.

All are shipped but those named here. A browser test imports every module of ours there.
"""

from __future__ import annotations

import re

#: The modules that are not shipped, nor are their submodules.
LEFT_OUT = frozenset(
    re.findall(
        r"\S+",
        """
        __hello__ __phello__ _compat_pickle _py_abc _pydatetime _pyio _pyrepl _strptime
        _threading_local antigravity argparse asyncio.__main__ asyncio.proactor_events
        asyncio.tools asyncio.windows_events asyncio.windows_utils bdb cProfile calendar cmd code
        compileall compression.gzip concurrent.futures.interpreter concurrent.futures.process
        concurrent.futures.thread concurrent.interpreters configparser ctypes doctest filecmp
        fileinput ftplib getopt getpass gettext graphlib gzip http imaplib importlib.readers
        importlib.resources importlib.simple json.tool logging.config logging.handlers mailbox
        mimetypes modulefinder multiprocessing netrc nturl2path optparse pathlib.types pdb pickle
        pickletools pkgutil plistlib poplib pprint profile pstats pty py_compile pyclbr pydoc
        pyodide._nodesock_transport pyodide.console quopri rlcompleter runpy sched shelve shlex
        smtplib socketserver sqlite3 stringprep symtable sysconfig.__main__ tabnanny this timeit
        tomllib trace tracemalloc tty unittest urllib.request urllib.robotparser uuid wave
        webbrowser wsgiref xml xmlrpc zipapp zoneinfo
        """,
    )
)
#: The interpreter has these modules built in, and never reads their files.
_FROZEN = re.compile(
    r"_collections_abc|_sitebuiltins|abc|codecs|genericpath|io|ntpath|os|posixpath|site|stat"
    r"|importlib/(_bootstrap|_bootstrap_external|machinery|util)|zipimport"
)
_CODECS = re.compile(
    r"__init__|aliases|ascii|charmap|cp437|cp932|cp1252|latin_1|shift_jis"
    r"|(raw_)?unicode_escape|utf_(8|16|32)\w*"
)
#: Of those that are left out, openpyxl needs these. They are fetched together with it.
_FOR_WORKBOOKS = re.compile(
    r"mimetypes|xml/(__init__|parsers/\w+|etree/(__init__|Element(Path|Tree)))"
)


def is_for_workbooks(path: str) -> bool:
    return bool(_FOR_WORKBOOKS.fullmatch(path.removesuffix(".py")))


def is_shipped(path: str) -> bool:
    """Whether a file of Pyodide's python_stdlib.zip is kept."""
    module = path.removesuffix(".py")
    if _FROZEN.fullmatch(module):
        return False
    parts = module.split("/")
    if parts[0] == "encodings":
        return bool(_CODECS.fullmatch(parts[1]))
    if parts[0] == "email":
        # importlib.metadata imports the package, and uses none of it.
        return parts[1] == "__init__"
    return LEFT_OUT.isdisjoint(".".join(parts[:depth]) for depth in (1, 2, 3))
