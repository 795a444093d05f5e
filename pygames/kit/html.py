"""HTML that is escaped by construction: only ``h`` and ``Html`` make markup."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import TypeAlias

_VOID = frozenset({"br", "hr", "img", "input", "link", "meta", "wbr"})


class Html(str):
    """Markup that is known to be safe. Never wrap users' text in it."""

    __slots__ = ()


#: A plain string is text. None and False draw nothing, so ``shown and h(...)`` works.
Child: TypeAlias = "str | int | bool | Iterable[Child] | None"


def escape(text: str) -> str:
    return (
        text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;")
    )


def h(selector: str, /, *children: Child, **attributes: object) -> Html:
    """An element: ``h("button.card", "6", aria_label=name, cls={"lit": lit}, disabled=True)``.

    ``cls`` adds classes: a string, or names with whether each applies. Underscores in names
    become hyphens. None and False leave an attribute out, except that ``aria_*`` and ``data_*``
    attributes spell booleans out.
    """
    tag, classes = _split(selector)
    if extra := attributes.pop("cls", None):
        if isinstance(extra, dict):
            extra = " ".join([name for name, applies in extra.items() if applies])
        classes = f"{classes} {escape(str(extra))}".strip()
    opening = f'<{tag} class="{classes}"' if classes else f"<{tag}"
    for name, value in attributes.items():
        if value is not None:
            opening += _attribute(name, value if isinstance(value, bool) else str(value))
    if tag in _VOID:
        return Html(f"{opening}>")
    return Html(f"{opening}>{_join(children)}</{tag}>")


def fragment(*children: Child) -> Html:
    return Html(_join(children))


def _join(children: Iterable[Child]) -> str:
    parts: list[str] = []
    for child in children:
        if type(child) is Html:
            parts.append(child)
        elif isinstance(child, str):
            parts.append(escape(child))
        elif child is None or isinstance(child, bool):
            continue
        elif isinstance(child, int):
            parts.append(str(child))
        else:
            parts.append(_join(child))
    return "".join(parts)


@cache
def _split(selector: str) -> tuple[str, str]:
    tag, *classes = selector.split(".")
    return tag or "div", " ".join(classes)


# Most of a table's attributes are the same at every tap.
@lru_cache(maxsize=2048)
def _attribute(name: str, value: str | bool) -> str:
    name = name.rstrip("_").replace("_", "-")
    if not isinstance(value, bool):
        return f' {name}="{escape(value)}"'
    if name.startswith(("aria-", "data-")):
        return f' {name}="{"true" if value else "false"}"'
    return f" {name}" if value else ""
