"""Tells a player of each badge once."""

from micropython import const

from ...core.badges import earned
from ...core.player import Player
from ...runtime.flow import Run, Save

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...core.coach.progress import Progress


class Badges:
    """Make it before anything can be earned."""

    def __init__(self, player: Player, progress: "Progress") -> None:
        self._player = player
        self._progress = progress
        if player.badges_told is None:
            player.badges_told = bytes(earned(player, progress))

    async def show_new(self) -> None:
        """With any that a power cut kept from being shown."""
        player = self._player
        for badge in earned(player, self._progress):
            told = player.badges_told or b""
            if badge not in list(told):
                await Run("table.new_badge.show", badge)
                player.badges_told = told + bytes((badge,))
                await Save()
