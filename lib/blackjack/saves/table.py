"""A Casino table in a save: the shoe's discards, and an open round as its cards and actions."""

from ..core.cards import DECK_SIZE
from ..core.games.casino import CasinoRound
from ..core.round import ACTIONS
from ..core.table import Table
from ..options import RULES
from .fields import join_fields, pack, spell
from .rows import OPEN_ROUND, ROUND_ACTIONS, ROUND_BETS, ROUND_CARDS, ROUND_RULES, SHOE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..core.chance import Random
    from ..core.match import Match
    from ..core.table import HousePlay
    from . import Profile
    from .record import Record


def open_table(
    profile: "Profile", random: "Random", house_play: "HousePlay | None" = None
) -> "KeptTable":
    """The current player's table, as they left it: `with open_table(...) as table`."""
    table = Table(profile.player(), profile.settings.rules, random, house_play)
    return KeptTable(profile.player_record(profile.settings.player), table, random)


def open_match_table(profile: "Profile", match: "Match", random: "Random") -> "KeptTable":
    """The same for a Casino match, which must be open."""
    table = Table(match, profile.settings.rules, random)
    return KeptTable(profile.match_record(match.game), table, random)


class KeptTable:
    """Sets a new table up as a record has it, then keeps the record up to date with it."""

    def __init__(self, record: "Record", table: Table, random: "Random") -> None:
        self.table = table
        self._record = record
        # Imported here, so that a Pico can let go of it during play.
        from .restoring import restore

        restore(table, record, random)
        self._seen_shoe: object = None
        self._seen_round: object = None
        record.parts["table"] = self

    def collect(self) -> None:
        table, fields = self.table, self._record.fields
        shoe, played = table.shoe, table.round if table.in_round() else None
        discards = shoe.cards[: shoe.round_start if played else shoe.dealt]
        if (shoe.decks, discards) != self._seen_shoe:
            self._seen_shoe = shoe.decks, discards
            fields[SHOE] = _write_shoe(shoe.decks, discards)
        if not played:
            fields.pop(OPEN_ROUND, None)
        elif (played, len(played.actions)) != self._seen_round:
            self._seen_round = played, len(played.actions)
            fields[OPEN_ROUND] = _write_round(
                played, bytes(shoe.cards[shoe.round_start : shoe.fixed])
            )

    def __enter__(self) -> Table:
        return self.table

    def __exit__(self, *_: object) -> None:
        if self._record.parts.pop("table", None):
            self.collect()


def _write_round(played: CasinoRound, cards: bytes) -> bytes:
    changed_rules = {
        option.tag: spell(getattr(played.rules, option.key))
        for option in RULES
        if getattr(played.rules, option.key) != option.values[0]
    }
    return join_fields(
        {
            ROUND_RULES: join_fields(changed_rules),
            ROUND_BETS: pack(seat.bet for seat in played.seats),
            ROUND_ACTIONS: bytes(map(ACTIONS.index, played.actions)),
            ROUND_CARDS: cards,
        }
    )


def _write_shoe(decks: int, discards: "Sequence[int]") -> bytes:
    """The decks, then how many of each card are gone, two cards to a byte."""
    counts = bytearray(DECK_SIZE // 2)
    for card in discards:
        counts[card >> 1] += 16 if card & 1 else 1
    return bytes((decks,)) + counts
