"""Everything that outlives a power cut: the settings and the players."""

from .player import Player
from .rules import Rules

PLAYER_SLOTS = 4


class Settings:
    """Each number is an index into the setting's values, as the menus list them."""

    def __init__(self) -> None:
        self.rules = Rules()
        self.player = 0
        self.last_game = 0
        self.sound = 1
        self.brightness = 1
        self.speed = 1
        self.flip = 0
        self.coach = 0
        self.show_count = 0
        self.count_pace = 0
        self.count_length = 0


class Profile:
    """There is always at least one player, and `settings.player` is the slot of one."""

    def __init__(self, settings: Settings, players: "list[Player | None]") -> None:
        self.settings = settings
        self.players = players
        self._choose_a_player()

    def player(self) -> Player:
        player = self.players[self.settings.player]
        assert player
        return player

    def name(self, slot: "int | None" = None) -> str:
        """The name to show for a slot, or for the current player."""
        slot = self.settings.player if slot is None else slot
        player = self.players[slot]
        return player.name if player and player.name else f"PLAYER {slot + 1}"

    def reset(self, slot: int) -> None:
        """Start a player again, keeping only the name."""
        player = self.players[slot]
        self.players[slot] = Player(player.name if player else "")

    def delete(self, slot: int) -> None:
        self.players[slot] = None
        self._choose_a_player()

    def _choose_a_player(self) -> None:
        if not any(self.players):
            self.players[0] = Player()
        if not self.players[self.settings.player]:
            self.settings.player = [bool(player) for player in self.players].index(True)
