"""The playtests that this device has been asked to play: joining, listing and dismissing them."""

from __future__ import annotations

from pygames.kit.screen import Shell
from pygames.playtests import PLAYTEST
from pygames.playtests.request import JoinedPlaytest, Request


def join(shell: Shell, request: Request) -> JoinedPlaytest:
    """Put a playtest on the home page. One that was here before keeps its sender."""
    now = int(shell.device.clock())
    if before := joined_here(shell, request.game, request.id):
        joined = before._replace(opened=max(now, before.dismissed + 1))
    else:
        sender = "".join(f"{shell.device.random_number(16**6):06x}" for _ in range(2))
        joined = JoinedPlaytest(request, sender, now)
    shell.storage(request.game).merge(PLAYTEST, request.id, joined.to_data())
    return joined


def dismiss(shell: Shell, game: str, request_id: str) -> None:
    """Take a playtest off the home page. Its games and their feedback stay."""
    if joined := joined_here(shell, game, request_id):
        dismissed = joined._replace(dismissed=max(int(shell.device.clock()), joined.opened))
        shell.storage(game).merge(PLAYTEST, request_id, dismissed.to_data())


def on_home_page(shell: Shell, game: str) -> list[Request]:
    """List the playtests that have not been dismissed, the one opened last first."""
    items = shell.storage(game).items(PLAYTEST).values()
    joined = [JoinedPlaytest.from_data(game, item) for item in items]
    joined.sort(key=lambda each: each.opened, reverse=True)
    return [each.request for each in joined if each.is_on_home_page]


def joined_here(shell: Shell, game: str, request_id: str) -> JoinedPlaytest | None:
    item = shell.storage(game).item(PLAYTEST, request_id)
    return JoinedPlaytest.from_data(game, item) if item else None
