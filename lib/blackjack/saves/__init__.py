"""Keeps the profile on flash, one record for the settings and one for each player.

No record depends on another, so a power cut between two writes leaves nothing inconsistent.
"""

from ..core.player import Player
from ..core.profile import PLAYER_SLOTS, Profile, Settings
from . import codec
from .record import Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .record import Storage


class Saves:
    """Loads `profile`. After that, `damaged` and `too_new` say what was found."""

    def __init__(self, storage: "Storage") -> None:
        self._settings = Record(storage, "settings")
        self._players = [Record(storage, f"player{slot + 1}") for slot in range(PLAYER_SLOTS)]
        settings = self._settings.load(codec.decode_settings)
        players = [
            record.load(codec.decode_player) or (Player() if record.damaged else None)
            for record in self._players
        ]
        records = self._players + [self._settings]
        self.profile = Profile(settings or Settings(), players)
        self.damaged = any(record.damaged for record in records)
        self.too_new = any(record.too_new for record in records)

    def write(self) -> bool:
        """Write whatever has changed. False if some of it could not be saved."""
        if self.too_new:
            return False
        try:
            for record, player in zip(self._players, self.profile.players):
                if player:
                    record.write(codec.encode_player(player))
                else:
                    record.delete()
            self._settings.write(codec.encode_settings(self.profile.settings))
        except OSError:
            return False
        return True
