"""A Casino table in a save: the shoe's discards, and a round as its cards and actions."""

from ..core.cards import DECK_SIZE
from ..core.coach.chart import best_action
from ..core.games.casino import CasinoRound
from ..core.round import ACTIONS, Seat
from ..core.shoe import Shoe
from ..core.table import Table, robot_seat
from ..options import RULES, Rules
from . import Profile
from .fields import as_text, join_fields, pack, read_choice, require, split_fields, unpack
from .record import Part, Record
from .rows import (
    LAST_ROUND,
    OPEN_ROUND,
    ROUND_ACTIONS,
    ROUND_BETS,
    ROUND_CARDS,
    ROUND_CHIPS,
    ROUND_RULES,
    SHOE,
    is_a_bet,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.chance import Random
    from ..core.match import CasinoMatch

_MOST_DECKS = 8
_SHOE_SIZE = 1 + DECK_SIZE // 2


def open_table(profile: Profile, random: "Random") -> "TableBinding":
    """The current player's table, as they left it: `with open_table(...) as table`."""
    table = Table(profile.player(), profile.settings.rules, random, best_action)
    return TableBinding(profile.player_record(profile.settings.player), table, random)


def open_match_table(profile: Profile, match: "CasinoMatch", random: "Random") -> "TableBinding":
    """The same for a Casino match, which must be open."""
    table = Table(match, profile.settings.rules, random)
    return TableBinding(profile.match_record(match.game), table, random)


class TableBinding(Part):
    """Sets a new table up as a record has it, then keeps the record up to date with it."""

    def __init__(self, record: Record, table: Table, random: "Random") -> None:
        super().__init__(record, "table", table)
        self._seen_shoe: object = None
        self._seen_round: object = None
        # If a round can't be resumed, its stakes were never taken, and the shoe is still good.
        for tag in (OPEN_ROUND, LAST_ROUND, SHOE):
            try:
                if tag in record.fields:
                    _restore(table, random, record.fields, tag)
                    break
            except (ValueError, LookupError):
                record.lose(tag)

    def collect(self) -> None:
        fields = self._record.fields
        shoe = self.value.shoe
        played = self.value.round
        gone = shoe.round_start if played else shoe.dealt
        if (shoe, gone, shoe.dry_at) != self._seen_shoe:
            self._seen_shoe = shoe, gone, shoe.dry_at
            fields[SHOE] = _write_shoe(shoe, gone)
        now = played, played and len(played.actions)
        if now != self._seen_round:
            self._seen_round = now
            fields.pop(OPEN_ROUND, None)
            fields.pop(LAST_ROUND, None)
            if played:
                fields[OPEN_ROUND if played.open else LAST_ROUND] = _write_round(played, shoe)

    def give_up(self) -> None:
        self._record.lose(SHOE, OPEN_ROUND, LAST_ROUND)


def _write_shoe(shoe: Shoe, gone: int) -> bytes:
    """The decks; how many of each card are gone, two cards to a byte; and any `dry_at`."""
    counts = bytearray(DECK_SIZE // 2)
    for card in shoe.cards[:gone]:
        counts[card >> 1] += 16 if card & 1 else 1
    return bytes((shoe.decks,)) + counts + (pack((shoe.dry_at,)) if shoe.dry_at else b"")


def _write_round(played: CasinoRound, shoe: Shoe) -> bytes:
    changed_rules = {
        option.tag: as_text(getattr(played.rules, option.key))
        for option in RULES
        if getattr(played.rules, option.key) != option.values[0]
    }
    fields = {
        ROUND_RULES: join_fields(changed_rules),
        ROUND_BETS: pack(seat.bet for seat in played.seats),
        ROUND_ACTIONS: bytes(map(ACTIONS.index, played.actions)),
        ROUND_CARDS: bytes(
            shoe.cards[shoe.round_start : shoe.fixed if played.open else shoe.dealt]
        ),
    }
    if played.is_over():
        fields[ROUND_CHIPS] = pack(seat.chips for seat in played.people())
    return join_fields(fields)


def _restore(table: Table, random: "Random", saved: "dict[int, bytes]", tag: int) -> None:
    """The shoe, and the round with that tag. Leaves the table alone if anything makes no sense."""
    counts = saved[SHOE]
    require(1 <= counts[0] <= _MOST_DECKS)
    shoe = Shoe(counts[0], random)
    discards = bytearray()
    for card in range(DECK_SIZE):
        discards.extend(bytes((card,)) * (counts[1 + (card >> 1)] >> 4 * (card & 1) & 15))
    fields = {ROUND_CARDS: b""} if tag == SHOE else split_fields(saved[tag])
    shoe.arrange(discards, fields[ROUND_CARDS])
    shoe.dry_at = sum(unpack(counts[_SHOE_SIZE:]))
    if tag != SHOE:
        purses = table.bettors.purses()
        before = purses if tag == OPEN_ROUND else unpack(fields[ROUND_CHIPS])
        require(len(before) == len(purses))
        seats = _seats(unpack(fields[ROUND_BETS]), before)
        played = CasinoRound(shoe.draw, _read_rules(fields[ROUND_RULES]), seats)
        for code in fields[ROUND_ACTIONS]:
            played.act(ACTIONS[code])
        require(shoe.dealt <= len(discards) + len(fields[ROUND_CARDS]))
        require(played.open and not played.seat.is_robot if tag == OPEN_ROUND else not played.open)
        require(table.robot_play or len(seats) == len(purses))
        table.round = played
        table.rules = played.rules
    table.shoe = shoe


def _seats(bets: "list[int]", purses: "list[int]") -> "list[Seat]":
    """Any seats before those of the purses are robots'."""
    robots = len(bets) - len(purses)
    require(robots >= 0 and all(map(is_a_bet, bets)))
    seats = [robot_seat(bet) for bet in bets[:robots]]
    seats += [Seat(bet, chips) for bet, chips in zip(bets[robots:], purses)]
    require(all(seat.spare >= 0 for seat in seats))
    return seats


def _read_rules(data: bytes) -> Rules:
    saved = split_fields(data)
    known = [option for option in RULES if option.tag in saved]
    require(len(known) == len(saved))
    return Rules(**{option.key: read_choice(saved[option.tag], option.values) for option in known})
