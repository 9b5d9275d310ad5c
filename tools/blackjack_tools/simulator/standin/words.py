"""What the screen shows, in words: for `play --json`, and for a screen reader."""

from blackjack.core.cards import RANK_NAMES, rank, suit
from blackjack.core.player import EMBLEMS, GUEST_NAMES, RIVAL_NAMES
from blackjack.ui import icons

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.runtime.engine import Engine

GESTURES = ("hit", "stay", "hold_hit", "hold_stay", "both")
_SUITS = ("spades", "hearts", "diamonds", "clubs")
_COURT = {"A": "ace", "J": "jack", "Q": "queen", "K": "king"}
# These characters stand for pictures that are unlike them. Arrows and ticks speak for themselves.
_ICONS = dict(zip(icons.EMBLEMS, EMBLEMS)) | {
    icons.CHIP: "chips",
    icons.HOLD: "hold",
    icons.BOTH: "both",
    icons.TROPHY: "trophy",
    icons.LOCK: "locked",
    icons.UNSAVED: "not saved",
    icons.GUEST: "guest",
    icons.ROBOT: "robot",
}
_ICONS |= dict(zip(icons.GUESTS, GUEST_NAMES)) | dict(zip(icons.RIVALS, RIVAL_NAMES))


def text(game: "Engine") -> "list[str]":
    """Each string and card, in the order drawn."""
    said = [_card(item) if isinstance(item, int) else say(item) for item in game.canvas.drawn]
    return [words for words in said if words]


def labels(game: "Engine") -> "dict[str, str]":
    """What each gesture does. It is "" for one that isn't on offer."""
    return {gesture: say(game.keys.label(gesture)) if game.keys else "" for gesture in GESTURES}


def say(drawn: str) -> str:
    """A string of the screen's, with its icons named."""
    for icon, name in _ICONS.items():
        # An emblem often stands before its own name. Where a sign is explained, it must be named.
        is_named = f"{icon} {name.lower()} " in f"{drawn.lower()} "
        drawn = drawn.replace(f"{icon} means", f" the {name} sign means")
        drawn = drawn.replace(icon, " " if is_named else f" {name} ")
    return " ".join(drawn.split())


def _card(card: int) -> str:
    if card < 0:
        return "face-down card"
    name = RANK_NAMES[rank(card)]
    return f"{_COURT.get(name, name)} of {_SUITS[suit(card)]}"
