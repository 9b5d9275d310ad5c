"""An exam's answers, kept for marking at the end."""

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...core.coach.view import View
    from ...core.round import Round

KINDS = PLAYS, BETS, COUNTS = "Plays", "Bets", "Counts"
# Enough that no run of losses in one shoe can leave a play unpaid for.
_CHIPS = const(10_000)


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
        # Plays other than the one advised, with their rounds. Only the odds can mark these.
        self.unmarked: list[tuple[int, View, str]] = []

    def purses(self) -> "list[int]":
        return [_CHIPS + self.net]

    def settle(self, played: "Round") -> None:
        self.net += played.seats[-1].net()

    def mark(self, kind: str, is_right: "bool | None", asked: str = "", answer: str = "") -> None:
        """A question that was skipped is wrong."""
        self.answers.append((kind, bool(is_right)))
        if not is_right:
            self.mistakes.append((self.round, asked, answer))
