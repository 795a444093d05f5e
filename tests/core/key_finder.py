"""Finds every message key that the source can build, without running it.

Strings are followed through conditions, variables, loops and the arguments of helpers. What
cannot be followed is left as a hole, such as ``{suit}``, which ``key_holes.py`` must fill.
"""

import ast
import re
from functools import cache
from importlib import import_module
from itertools import product
from pathlib import Path

import pygames

ROOT = Path(pygames.__file__).parent
_PACKAGES = "|".join(path.parent.name for path in ROOT.glob("*/text"))
_KEY = re.compile(rf"({_PACKAGES}|\{{\w+\}})\.(?!text\.)[a-z_]+\.[\w{{][^ ]*")


class Source:
    def __init__(self, path):
        self.path, self.tree = path, ast.parse(path.read_text("utf-8"))
        self.name = ".".join(path.relative_to(ROOT.parent).with_suffix("").parts)
        self.calls = [node for node in ast.walk(self.tree) if isinstance(node, ast.Call)]
        for node in ast.walk(self.tree):
            node.source = self
            for child in ast.iter_child_nodes(node):
                child.parent = node


@cache
def sources():
    return [Source(path) for path in sorted(ROOT.rglob("*.py")) if path.parent.name != "text"]


@cache
def patterns():
    """Each key, or pattern of keys, with a node that builds it."""
    return [
        (re.sub(r"^\{\w+\}", "{game}", text), node)
        for source in sources()
        for node in ast.walk(source.tree)
        if _may_be_a_key(node)
        for text in _texts(node)
        if _KEY.fullmatch(text)
    ]


def _may_be_a_key(node):
    if not isinstance(node, ast.Constant | ast.JoinedStr) or isinstance(node.parent, ast.JoinedStr):
        return False
    parts = getattr(node, "values", [node])
    return any(isinstance(part.value, str) and "." in part.value for part in parts)


def _texts(node, index=None, path=()):
    """What an expression can be, or with ``index`` that item of it."""
    if node in path:
        return set()

    def union(nodes, index=index):
        return {text for each in nodes for text in _texts(each, index, (*path, node))}

    match node:
        case ast.IfExp():
            return union([node.body, node.orelse])
        case ast.BoolOp(op=ast.Or()):
            return union(node.values)
        case ast.Tuple() if index is not None:
            return union([node.elts[index]], None)
        case ast.Constant() if index is None:
            return {str(node.value)}
        case ast.FormattedValue():
            return union([node.value])
        case ast.JoinedStr():
            return set(map("".join, product(*(union([part]) for part in node.values))))
        case ast.Name() if index is None:
            found = [_texts(value, at, (*path, node)) for value, at in _bindings(node)]
            return set().union(*found) if found else {f"{{{node.id}}}"}
    return {f"{{{_name_of(node)}}}"}


def _name_of(node):
    match node:
        case ast.Call(func=inner) | ast.Subscript(value=inner) | ast.BinOp(left=inner):
            return _name_of(inner)
        case ast.Attribute(value=inner, attr="value" | "get" | "partition"):
            return _name_of(inner)
    return getattr(node, "attr", getattr(node, "id", "value"))


def _bindings(name):
    """The expressions that give a variable its value, each with the item of it that does."""
    scope = name
    while scope := getattr(scope, "parent", None):
        for loop in getattr(scope, "generators", [scope] * isinstance(scope, ast.For)):
            for index in _indices(loop.target, name.id):
                return [(item, index) for item in _items(loop.iter, index)]
        if isinstance(scope, ast.FunctionDef):
            assigned = [
                (node.value, index)
                for node in ast.walk(scope)
                if isinstance(node, ast.Assign | ast.NamedExpr)
                for target in getattr(node, "targets", None) or [node.target]
                for index in _indices(target, name.id)
            ]
            if found := assigned or _arguments(scope, name.id):
                return found
    return []


def _indices(target, name):
    if isinstance(target, ast.Tuple):
        return [at for at, item in enumerate(target.elts) if getattr(item, "id", "") == name]
    return [None] * (getattr(target, "id", "") == name)


def _items(iterable, index):
    """Of a display, or of an expression that needs only its module's constants."""
    if isinstance(iterable, ast.Tuple | ast.List):
        parts = (
            _items(e.value, index) if isinstance(e, ast.Starred) else [e] for e in iterable.elts
        )
        return [item for part in parts for item in part or [ast.Attribute(attr="item")]]
    try:
        items = list(eval(ast.unparse(iterable), dict(vars(import_module(iterable.source.name)))))
    except (NameError, TypeError):
        return []
    if index is None:
        return [ast.Constant(item) for item in items if isinstance(item, str | int)]
    return [ast.Tuple([ast.Constant(part) for part in item]) for item in items]


def _arguments(function, name):
    names = [arg.arg for arg in function.args.posonlyargs + function.args.args if arg.arg != "self"]
    if name not in names:
        return []
    defaults = dict(zip(reversed(names), reversed(function.args.defaults), strict=False))
    found = []
    for call in (call for source in sources() for call in source.calls if _calls(call, function)):
        given = defaults | dict(zip(names, call.args, strict=False))
        given |= {keyword.arg: keyword.value for keyword in call.keywords}
        if name in given:
            found.append((given[name], None))
    return found


def _calls(call, function):
    """A private helper is called in its module, perhaps by an alias, and others also beside it."""
    here, there = call.source, function.source
    wanted = function.parent.name if function.name == "__init__" else function.name
    called = getattr(call.func, "attr", getattr(call.func, "id", ""))
    if here is there:
        return called.lstrip("_") == wanted.lstrip("_")
    if called != wanted or wanted.startswith("_") or isinstance(function.parent, ast.FunctionDef):
        return False
    if isinstance(call.func, ast.Attribute):
        return here.path.parent == there.path.parent
    return any(getattr(node, "module", "") == there.name for node in ast.walk(here.tree))
