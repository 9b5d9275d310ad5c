"""What a player can earn. Most badges follow from the player's record, so they need no saving."""

from .player import CLEAN_SWEEP, FIVE_CARDS, LONG_RUN, RIGHT_PLAYS, THREE_SEVENS, Player
from .rules import PERFECT_SCORE, TABLES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .coach.progress import Progress

_STREAK = 5
_HIGH = TABLES[1][1]
_ROYAL = TABLES[2][1]
# Each one's name, and how to earn it. Their pictures are in this order too.
BADGES = (
    ("Blackjack", "Be dealt 21 in two cards."),
    ("Hot streak", f"Win {_STREAK} rounds in a row in Classic or Casino."),
    ("Clean sweep", "Split, and win every hand."),
    ("Five-card 21", "Make 21 with five cards or more."),
    ("Three sevens", "Make 21 with three 7s."),
    ("Steady hand", f"Make {RIGHT_PLAYS} right plays in a row in Casino."),
    ("By the book", "Pass steps 1 to 4 of the course."),
    ("Card counter", "Pass the course's running count."),
    ("Graduate", "Pass the course's exam."),
    ("Flawless", f"Score {PERFECT_SCORE} in a new Challenge."),
    ("High table", f"Reach {_HIGH} chips."),
    ("Royal table", f"Reach {_ROYAL} chips."),
)
# The badge that opens each card back after the first.
BACK_BADGES = (2, 5, 8, 9)


def earned(player: Player, progress: "Progress") -> "list[int]":
    """Places in BADGES."""
    has_each = (
        player.overall.naturals,
        player.overall.best_streak >= _STREAK,
        player.feats & CLEAN_SWEEP,
        player.feats & FIVE_CARDS,
        player.feats & THREE_SEVENS,
        player.feats & LONG_RUN,
        all(map(progress.has_passed, ("hard", "soft", "pair", "surrender"))),
        progress.has_passed("count"),
        progress.has_passed("exam"),
        player.best_challenge == PERFECT_SCORE,
        player.peak_chips >= _HIGH,
        player.peak_chips >= _ROYAL,
    )
    return [badge for badge, has_it in enumerate(has_each) if has_it]
