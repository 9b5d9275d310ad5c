"""Sets a Casino table up again from what `table.py` saved."""

from ..core.cards import DECK_SIZE
from ..core.games.casino import CasinoRound
from ..core.round import ACTIONS, Seat
from ..core.shoe import Shoe
from ..core.table import Table, house_seat
from ..options import RULES, Rules
from .fields import read_choice, require, split_fields, unpack
from .rows import OPEN_ROUND, ROUND_ACTIONS, ROUND_BETS, ROUND_CARDS, ROUND_RULES, SHOE, is_a_bet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.chance import Random
    from .record import Record

_MOST_DECKS = 8


def restore(table: Table, record: "Record", random: "Random") -> None:
    fields = record.fields
    # If the round can't be resumed, its stakes were never taken, and the shoe is still good.
    for tags in ((SHOE, OPEN_ROUND), (SHOE,)):
        try:
            if tags[-1] in fields:
                _restore(table, random, *[fields.get(tag, b"") for tag in tags])
                break
        except (ValueError, IndexError, KeyError):
            record.lose(tags[-1])


def _restore(table: Table, random: "Random", saved_shoe: bytes, saved_round: bytes = b"") -> None:
    """Leaves the table as it was if anything makes no sense."""
    require(1 <= saved_shoe[0] <= _MOST_DECKS)
    shoe = Shoe(saved_shoe[0], random)
    discards = b"".join(
        bytes((card,)) * (saved_shoe[1 + (card >> 1)] >> 4 * (card & 1) & 15)
        for card in range(DECK_SIZE)
    )
    if not saved_round:
        shoe.arrange(discards, b"")
        table.shoe = shoe
        return
    fields = split_fields(saved_round)
    shoe.arrange(discards, fields[ROUND_CARDS])
    seats = _seats(unpack(fields[ROUND_BETS]), table.bettors.purses())
    played = CasinoRound(shoe.draw, _read_rules(fields[ROUND_RULES]), seats)
    for code in fields[ROUND_ACTIONS]:
        played.act(ACTIONS[code])
    require(
        played.open and not played.seat.house and shoe.dealt <= len(discards + fields[ROUND_CARDS])
    )
    table.shoe, table.round, table.rules = shoe, played, played.rules


def _seats(bets: "list[int]", purses: "list[int]") -> "list[Seat]":
    """Any seats before those of the purses are the house's."""
    company = len(bets) - len(purses)
    require(company >= 0 and all(map(is_a_bet, bets)))
    seats = [house_seat(bet) for bet in bets[:company]]
    seats += [Seat(bet, chips) for bet, chips in zip(bets[company:], purses)]
    require(all(seat.spare >= 0 for seat in seats))
    return seats


def _read_rules(data: bytes) -> Rules:
    saved = split_fields(data)
    known = [option for option in RULES if option.tag in saved]
    require(len(known) == len(saved))
    return Rules(**{option.key: read_choice(saved[option.tag], option.values) for option in known})
