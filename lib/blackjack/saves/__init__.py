"""Everything that outlives a power cut. docs/developers/saves.md describes the files.

Each record is read when first asked for, and `write` saves whichever have changed.
"""

from ..core.player import EMBLEMS, Player
from ..options import OPTIONS, Settings
from . import rows
from .record import Binding, Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .record import Storage

# The kinds of record that a player has beside their own. Reset and Delete clear them all.
PLAYER_RECORDS = ("training", "challenge", "played", "match_tour")
# This field is in a player's record while their other records are being removed.
_CLEARING = 127


class Profile:
    """The settings and the players. There is always a player in the slot `settings.player`."""

    def __init__(self, storage: "Storage") -> None:
        self._storage = storage
        self._records: dict[str, Record] = {}
        self._players: dict[int, Player] = {}
        # The records of players who were cleared, and may still have their old files.
        self._cleared: list[Record] = []
        self.settings = Settings()
        self._read_settings()
        self._choose_a_player()

    @property
    def unreadable(self) -> bool:
        """Whether a record can't be read just now. Changes to that one are not being saved."""
        return any(record.unreadable for record in self._records.values())

    @property
    def too_new(self) -> bool:
        """Whether a later version has saved here. If so, nothing at all is written."""
        return any(record.too_new for record in self._records.values())

    @property
    def damaged(self) -> bool:
        """Whether damage has been found. Set it to False once the player has been told."""
        return any(record.damaged for record in self._records.values())

    @damaged.setter
    def damaged(self, untold: bool) -> None:
        for record in self._records.values():
            record.damaged = untold

    def record(self, name: str) -> Record:
        if name not in self._records and name[:-1] in PLAYER_RECORDS:
            # Reading the player may clear this record, or fill it from a save of format 2.
            self.record("player" + name[-1])
        if name not in self._records:
            record = Record(self._storage, name)
            self._records[name] = record
            record.load(self._migrate)
            if name.startswith("player") and _CLEARING in record.fields:
                # The power was cut during a reset, so the rest of it is still to do.
                del record.fields[_CLEARING]
                self._clear_other_records(record)
        return self._records[name]

    def has(self, name: str) -> bool:
        """Whether there is such a record. This reads no more than the player that it belongs to."""
        has_files = self._storage.exists(name + ".a") or self._storage.exists(name + ".b")
        if has_files and name[:-1] in PLAYER_RECORDS:
            self.record("player" + name[-1])
        return self._records[name].wanted if name in self._records else has_files

    def slots(self) -> "list[int]":
        """The slots that have a player."""
        return [slot for slot in range(rows.PLAYER_SLOTS) if self.has(f"player{slot + 1}")]

    def player(self, slot: "int | None" = None) -> Player:
        """The player in a slot, or else the current one."""
        slot = self.settings.player if slot is None else slot
        if slot not in self._players:
            record = self.player_record(slot)
            record.wanted = True
            player = Player(EMBLEMS[slot])
            self._players[slot] = player
            Binding(record, "player", player, rows.PLAYER)
            if player.stakes not in player.open_stakes() + [1]:
                record.lose(rows.STAKES)
                player.stakes = 1
        return self._players[slot]

    def players(self) -> "dict[int, Player]":
        return {slot: self.player(slot) for slot in self.slots()}

    def player_record(self, slot: int) -> Record:
        return self.record(f"player{slot + 1}")

    def training_record(self, slot: int) -> Record:
        return self.record(f"training{slot + 1}")

    def match_record(self, game: str) -> Record:
        """Its `clear` ends the match."""
        return self.record("match_" + game)

    def matches(self) -> "list[str]":
        """The games that have a match to resume."""
        return [game for game in OPTIONS["match_game"].values if self.has("match_" + game)]

    def names_in_match(self, game: str) -> "list[str]":
        try:
            return rows.read_names(self.match_record(game).fields[rows.MATCH_NAMES])
        except (ValueError, KeyError):
            return []

    def challengers(self) -> "list[int]":
        """The slots of those who have a Challenge to resume."""
        return [slot for slot in self.slots() if self.has(f"challenge{slot + 1}")]

    def in_round(self) -> bool:
        """Whether the current player has left a Casino round open."""
        return rows.OPEN_ROUND in self.player_record(self.settings.player).fields

    def add(self, emblem: str) -> int:
        """Put a new player in the first free slot, and return that."""
        slot = min(set(range(rows.PLAYER_SLOTS)) - set(self.slots()))
        self._renew(slot, emblem, emblem)
        return slot

    def reset(self, slot: int) -> None:
        """Start a player again, keeping only the emblem and the name."""
        player = self.player(slot)
        self._renew(slot, player.emblem, player.name)

    def delete(self, slot: int) -> None:
        self._clear(slot)
        self.settings.line_up = tuple(other for other in self.settings.line_up if other != slot)
        self._choose_a_player()

    def unload(self) -> None:
        """Free what can be read again. Only the settings, this player and a match may be in use."""
        always_in_use = ("settings", f"player{self.settings.player + 1}")
        for name, record in list(self._records.items()):
            is_in_use = name in always_in_use or "play" in record.parts or record in self._cleared
            if not is_in_use and record.is_saved():
                del self._records[name]
        self._forget_unloaded_players()

    def read_again(self) -> None:
        """Go back to each record that couldn't be read, and can again. Call it only between apps.

        What was played meanwhile began from other chips than the saved ones, so it is dropped.
        """
        self._try_again()
        for name, record in list(self._records.items()):
            if record.is_out_of_date:
                del self._records[name]
        if "settings" not in self._records:
            self._read_settings()
        self._forget_unloaded_players()
        self._choose_a_player()

    def write(self) -> bool:
        """Write whatever has changed. False if some of it could not be saved."""
        self._try_again()
        if self.too_new:
            return False
        try:
            while self._cleared:
                self._write_cleared(self._cleared[0])
                self._cleared.pop(0)
            # Training goes before players, whose records of format 2 hold its only copy.
            for name in sorted(self._records, reverse=True):
                self._records[name].write()
        except OSError:
            return False
        return not self.unreadable

    def _try_again(self) -> None:
        for record in self._records.values():
            if record.unreadable:
                record.try_again()

    def _write_cleared(self, record: Record) -> None:
        """The player's own record goes first, and decides whether any of this has happened.

        After a power cut, its mark says to clear the others again. A deleted player has no record
        to mark, and whatever they leave behind is cleared for the next player in the slot.
        """
        record.fields[_CLEARING] = b""
        try:
            record.write()
        finally:
            del record.fields[_CLEARING]
        for kind in PLAYER_RECORDS:
            self.record(kind + record.name[-1]).remove_files()
        record.write()

    def _clear(self, slot: int) -> None:
        record = self.player_record(slot)
        # A record that can't be read can't be replaced, so nothing of that player is cleared.
        if not record.unreadable:
            self._players.pop(slot, None)
            record.clear()
            self._clear_other_records(record)

    def _clear_other_records(self, player: Record) -> None:
        self._cleared.append(player)
        for kind in PLAYER_RECORDS:
            self.record(kind + player.name[-1]).clear()

    def _renew(self, slot: int, emblem: str, name: str) -> None:
        self._clear(slot)
        player = self.player(slot)
        player.emblem = emblem
        player.name = name

    def _read_settings(self) -> None:
        """Into the same object, which the engine and the apps keep hold of."""
        Settings.__init__(self.settings)
        Binding(self.record("settings"), "settings", self.settings, rows.SETTINGS)

    def _choose_a_player(self) -> None:
        if not self.has(f"player{self.settings.player + 1}"):
            slots = self.slots()
            self.settings.player = slots[0] if slots else 0
        self.player()

    def _forget_unloaded_players(self) -> None:
        for slot in list(self._players):
            if f"player{slot + 1}" not in self._records:
                del self._players[slot]

    def _migrate(self, record: Record, payload: bytes) -> None:
        # Few saves need this code, so it is loaded only when one does.
        from .migration import migrate

        migrate(record, payload, self.record)
