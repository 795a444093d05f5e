"""Hypothesis strategies that damage a good file, in its structure or in its bytes."""

import copy
import json

from hypothesis import strategies as st

_WORDS = ["", " ", "terror", "noir", "wolf", "hard", "victim", "any", "v1", "c01", "key", "/", "R6"]
_WORDS += ["place", "roll", "deal", "9" * 5000, "\ud800", "\0", "ＷＯＬＦ", "²", "<b>", "{x}", "İ"]
_NUMBERS = [0, 1, 2, -1, 7, 10**15, 10**19, -(10**19), 10**400, 1.0, 1e308, float("nan")]
_SPLICES = [
    b"\0",
    b"\xff",
    b"\xef\xbb\xbf",
    b"\r",
    b"\n",
    b'"',
    b"\\",
    b"[" * 50,
    b",",
    b"\t",
    b";",
]

_leaves = st.sampled_from([None, True, False, *_NUMBERS, *_WORDS]) | st.text(max_size=8)
values = st.recursive(
    _leaves,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(_WORDS), inner),
    max_leaves=4,
)


@st.composite
def reshaped(draw, data):
    """JSON in which a few values, at any depth, are replaced, dropped, repeated or reworded."""
    root = [copy.deepcopy(data)]
    for _ in range(draw(st.integers(1, 3))):
        parent, key = root, 0
        while isinstance(parent[key], dict | list) and parent[key] and draw(st.integers(0, 9)) < 9:
            parent = parent[key]
            key = draw(
                st.sampled_from(list(parent if type(parent) is dict else range(len(parent))))
            )
        _change(draw, parent, key, may_drop=parent is not root)
    return json.dumps(root[0]).encode()


def _change(draw, parent, key, may_drop):
    how = draw(st.sampled_from(["reword", "replace", "drop", "repeat", "swap"]))
    if how == "reword" and isinstance(parent[key], str):
        words = parent[key].split(" ")
        at = draw(st.integers(0, len(words)))
        words[at : at + draw(st.integers(0, 1))] = [draw(st.sampled_from(_WORDS + words))]
        parent[key] = " ".join(words)
    elif how == "drop" and may_drop:
        del parent[key]
    elif how == "repeat" and isinstance(parent, list):
        parent.insert(key, copy.deepcopy(parent[key]))
    elif how == "swap" and isinstance(parent, list):
        parent[key], parent[key - 1] = parent[key - 1], parent[key]
    else:
        parent[key] = draw(values)


@st.composite
def garbled(draw, data):
    """Bytes that are cut short, or have a few stretches replaced."""
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(data)))
        lost = draw(st.sampled_from([0, 1, 1, 2, 20, len(data)]))
        data = (
            data[:at] + draw(st.sampled_from(_SPLICES) | st.binary(max_size=3)) + data[at + lost :]
        )
    return data


def damaged(text):
    return reshaped(json.loads(text)) | garbled(text.encode())
