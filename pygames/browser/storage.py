"""Wraps localStorage, and turns the browser's exceptions into StorageError."""

from __future__ import annotations

import json
from typing import Any

from pyodide.ffi import JsException

from pygames.kit.device import StorageError


class LocalStorage:
    def __init__(self, page: Any) -> None:
        self._page = page

    def get(self, key: str) -> str | None:
        value: str | None = _attempt(self._page.storageGet, key)
        return value

    def set(self, key: str, value: str) -> None:
        _attempt(self._page.storageSet, key, value)

    def remove(self, key: str) -> None:
        _attempt(self._page.storageRemove, key)

    def keys(self) -> list[str]:
        return list(json.loads(_attempt(self._page.storageKeys)))


def _attempt(operation: Any, *arguments: str) -> Any:
    try:
        return operation(*arguments)
    except JsException as error:
        if "quota" in str(error).lower():
            raise StorageError("kit.common.storage_full") from error
        raise StorageError("kit.common.storage_blocked") from error
