"""One player's seat in the Casino: the shoe and the chips, from round to round."""

from .cards import DECK_SIZE
from .casino import CasinoRound, check_bet
from .round import ACTIONS, RuleError
from .rules import Rules, largest_bet, rules_from
from .shoe import Shoe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .chance import Random
    from .player import Player

# Cards decided ahead and saved, so an action made again after a power cut draws the same ones.
_LOOK_AHEAD = 16
_RULES_END = 5
_DISCARDS_END = _RULES_END + DECK_SIZE // 2


class Table:
    """Deals the player's rounds, and settles each into their chips and statistics."""

    def __init__(self, player: "Player", rules: Rules, random: "Random") -> None:
        self.player = player
        self.rules = rules
        self.round: CasinoRound | None = None
        self.shoe = Shoe(rules.decks, random)
        self._random = random

    def open_round(self) -> "CasinoRound | None":
        return self.round if self.round and not self.round.is_over() else None

    def is_broke(self) -> bool:
        return not largest_bet(self.player.chips)

    def prepare(self, rules: Rules) -> bool:
        """Get ready for a bet, under `rules`. True if that meant a shuffle."""
        self._check_between_rounds()
        self.round = None
        self.rules = rules
        if rules.decks != self.shoe.decks:
            self.shoe = Shoe(rules.decks, self._random)
        elif self.shoe.is_low():
            self.shoe.shuffle()
        else:
            return False
        return True

    def deal(self, bet: int) -> CasinoRound:
        self._check_between_rounds()
        check_bet(bet, self.player.chips)
        self.player.last_bet = bet
        self.shoe.discard()
        self.round = CasinoRound(self.shoe.draw, self.rules, bet, self.player.chips)
        self._settle(self.round)
        return self.round

    def act(self, action: str) -> None:
        if self.round is None:
            raise RuleError("no round has been dealt")
        self.round.act(action)
        self._settle(self.round)

    def snapshot(self) -> bytes:
        """The rules, the discards, and an open round as its actions and cards."""
        shoe = self.shoe
        open_round = self.open_round()
        counts = bytearray(DECK_SIZE // 2)
        for card in shoe.cards[: shoe.round_start if open_round else shoe.dealt]:
            counts[card >> 1] += 16 if card & 1 else 1
        snapshot = bytes(self.rules.fields()) + counts
        if open_round:
            shoe.look_ahead(_LOOK_AHEAD)
            actions = [ACTIONS.index(action) for action in open_round.actions]
            snapshot += bytes([len(actions)] + actions) + shoe.cards[shoe.round_start : shoe.fixed]
        return snapshot

    def _check_between_rounds(self) -> None:
        if self.open_round():
            raise RuleError("a round is still open")

    def _settle(self, played: CasinoRound) -> None:
        if played.is_over():
            self.player.add_chips(played.net())
            self.player.record(played.net(), played.hands[0].is_natural())


def restore_table(player: "Player", snapshot: bytes, random: "Random") -> Table:
    """The table that made `snapshot`. An open round is played again from its cards."""
    table = Table(player, rules_from(list(snapshot[:_RULES_END])), random)
    discards: list[int] = []
    for pair in snapshot[_RULES_END:_DISCARDS_END]:
        discards.extend((pair & 15, pair >> 4))
    played = snapshot[_DISCARDS_END:]
    cards_start = 1 + played[0] if played else 0
    table.shoe.arrange(discards, played[cards_start:])
    if played:
        table.deal(player.last_bet)
        for code in played[1:cards_start]:
            table.act(ACTIONS[code])
    return table
