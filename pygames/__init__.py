"""Two tabletop games for the browser. ``docs/commands.md`` describes the Python API."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pygames.cli.api import PygamesError, hint, replay

__all__ = ["PygamesError", "hint", "replay"]


def __getattr__(name: str) -> object:
    # The page imports this package too, and must not pay for the API.
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from pygames.cli import api

    return getattr(api, name)
