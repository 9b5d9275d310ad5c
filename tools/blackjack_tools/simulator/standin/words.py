"""What the screen shows, in words: for `play --json`, and for a screen reader."""

from blackjack.core.cards import RANK_NAMES, rank, suit
from blackjack.core.coach.counting import half_decks, in_decks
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
    """Each string, card and picture, in the order drawn."""
    said: list[str] = []
    for item in game.canvas.drawn:
        if isinstance(item, str):
            said.append(say(item))
        elif isinstance(item, int):
            said.append(_card(item))
        elif item[0] == "emblem of":
            said[-1] = str(item[1])
        else:
            said.append(_picture(*item))
    return [words for words in said if words]


def labels(game: "Engine") -> "dict[str, str]":
    """What each gesture does. It is "" for one that isn't on offer."""
    return {gesture: say(game.keys.label(gesture)) if game.keys else "" for gesture in GESTURES}


def say(drawn: str) -> str:
    """A string of the screen's, with its icons named."""
    if len(drawn) > 1 and drawn[0] in icons.EMBLEMS:
        # The player's name follows it.
        drawn = drawn[1:]
    for icon, name in _ICONS.items():
        # An icon often stands before its own name. Where a sign is explained, it must be named.
        is_named = f"{icon} {name.lower()} " in f"{drawn.lower()} "
        drawn = drawn.replace(f"{icon} means", f" the {name} sign means")
        drawn = drawn.replace(icon, " " if is_named else f" {name} ")
    return " ".join(drawn.split())


def _picture(kind: str, value: "int | str") -> str:
    """Cards are given to the nearest half deck, which is as well as the eye can judge them."""
    if isinstance(value, str):
        return f"({value})"
    decks = in_decks(half_decks(value))
    return kind.replace("cards", "about 1 deck" if decks == "1" else f"about {decks} decks")


def _card(card: int) -> str:
    if card < 0:
        return "face-down card"
    name = RANK_NAMES[rank(card)]
    return f"{_COURT.get(name, name)} of {_SUITS[suit(card)]}"
