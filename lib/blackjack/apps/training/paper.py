"""An exam's answers, kept for marking at the end."""

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...core.games.casino import CasinoRound
    from ...core.round import Round
    from ...core.shoe import Shoe
    from ...options import Rules

    # The round's number, the action, those that were open, the bet, how many hands the seat had,
    # how many cards the hand had, those cards and then all that were face up, and the discards.
    Play = tuple[int, str, tuple[str, ...], int, int, int, bytes, memoryview]

KINDS = PLAYS, BETS, COUNTS = "Plays", "Bets", "Counts"
# Enough that no run of losses in one shoe can leave a play unpaid for.
CHIPS = 10_000


class Paper:
    """It is also its table's purse, so that the player's own chips are never touched."""

    stakes = 1

    def __init__(self) -> None:
        self.net = 0
        # The round that is being played, or marked.
        self.round = 0
        # The kind of each answer, and whether it was right.
        self.answers: list[tuple[str, bool]] = []
        # The round of each mistake, what was asked, and the right answer.
        self.mistakes: list[tuple[int, str, str]] = []
        # The plays are marked at the end, under these rules.
        self.plays: list[Play] = []
        self.rules: Rules

    def purses(self) -> "list[int]":
        return [CHIPS + self.net]

    def settle(self, played: "Round") -> None:
        self.net += played.seats[-1].net()

    def mark(self, kind: str, is_right: "bool | None", asked: str = "", answer: str = "") -> None:
        """A question that was skipped is wrong."""
        self.answers.append((kind, bool(is_right)))
        if not is_right:
            self.mistakes.append((self.round, asked, answer))


def snapshot(played: "CasinoRound", shoe: "Shoe", number: int, action: str) -> "Play":
    """A play that is about to be made. A `View` of each would not fit in memory."""
    face_up = played.dealer.cards[:1] + [card for hand in played.hands() for card in hand.cards]
    seat, own = played.seat, played.hand.cards
    cards, discards = bytes(own + face_up), memoryview(shoe.cards)[: shoe.round_start]
    return number, action, played.open, seat.bet, len(seat.hands), len(own), cards, discards
