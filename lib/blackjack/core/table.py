"""One player's seat in the Casino: the shoe and the chips, from round to round."""

from .cards import DECK_SIZE
from .casino import CasinoRound, check_bet
from .player import CLEARED_TABLE_SIZE, Player
from .round import ACTIONS, RuleError
from .rules import Rules, largest_bet, rules_from
from .shoe import Shoe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .chance import Random

# Cards decided ahead and saved, so an action made again after a power cut draws the same ones.
_LOOK_AHEAD = 16
_RULES_SIZE = CLEARED_TABLE_SIZE - DECK_SIZE // 2


class Table:
    """Picks up from `player.table`, and keeps that, the chips and the statistics in step.

    `rules` is for a player who has no table yet. `prepare` changes them between rounds.
    """

    def __init__(self, player: Player, rules: Rules, random: "Random") -> None:
        self.player = player
        self.rules = rules_from(list(player.table[:_RULES_SIZE])) if player.table else rules
        self.round: CasinoRound | None = None
        self.shoe = Shoe(self.rules.decks, random)
        self._random = random
        self._counted_from = self._counts = bytearray()
        self._counted = 0
        if player.table:
            self._restore(player.table)

    def is_broke(self) -> bool:
        return not largest_bet(self.player.chips)

    def prepare(self, rules: Rules) -> bool:
        """Get ready for a bet, under `rules`. True if that meant a shuffle."""
        self._check_between_rounds()
        self.round = None
        self.rules = rules
        if rules.decks == self.shoe.decks and not self.shoe.is_low():
            return False
        self.shoe = Shoe(rules.decks, self._random)
        self._record()
        return True

    def deal(self, bet: int) -> CasinoRound:
        self._check_between_rounds()
        check_bet(bet, self.player.chips)
        self.player.last_bet = bet
        self.shoe.discard()
        self.round = CasinoRound(self.shoe.draw, self.rules, bet, self.player.chips)
        self._record()
        return self.round

    def act(self, action: str) -> None:
        if self.round is None:
            raise RuleError("no round has been dealt")
        self.round.act(action)
        self._record()

    def _check_between_rounds(self) -> None:
        if self.player.in_round():
            raise RuleError("a round is still open")

    def _record(self) -> None:
        """Settle a finished round. An open one is kept as its actions and its cards."""
        player, played, shoe = self.player, self.round, self.shoe
        if played and not played.is_over():
            shoe.look_ahead(_LOOK_AHEAD)
            actions = [ACTIONS.index(action) for action in played.actions]
            cards = shoe.cards[shoe.round_start : shoe.fixed]
            player.table = self._cleared(shoe.round_start) + bytes([len(actions)] + actions) + cards
            return
        player.table = self._cleared(shoe.dealt)
        if played:
            player.add_chips(played.net())
            player.record(played.net(), played.hands[0].is_natural())

    def _cleared(self, discards: int) -> bytes:
        """The rules, then how many of each card are gone, four bits for each."""
        cards = self.shoe.cards
        # Only the new discards are counted, unless the shoe has been refilled.
        if cards is not self._counted_from:
            self._counted_from, self._counted, self._counts = cards, 0, bytearray(DECK_SIZE // 2)
        for card in cards[self._counted : discards]:
            self._counts[card >> 1] += 16 if card & 1 else 1
        self._counted = discards
        return bytes(self.rules.fields()) + self._counts

    def _restore(self, saved: bytes) -> None:
        discards = bytearray(DECK_SIZE)
        for card in range(DECK_SIZE):
            discards[card] = saved[_RULES_SIZE + (card >> 1)] >> 4 * (card & 1) & 15
        played = saved[CLEARED_TABLE_SIZE:]
        cards_start = 1 + played[0] if played else 0
        self.shoe.arrange(discards, played[cards_start:])
        if played:
            player = self.player
            self.round = CasinoRound(self.shoe.draw, self.rules, player.last_bet, player.chips)
            for code in played[1:cards_start]:
                self.round.act(ACTIONS[code])
            if self.round.is_over():
                raise RuleError("the saved round isn't open")
