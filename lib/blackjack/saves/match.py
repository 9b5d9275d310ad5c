"""A match in a save. Each game has a record for one, which holds the round on its table too."""

from ..core.cards import DECK_SIZE
from ..core.games.casino import check_bet
from ..core.match import MATCHES, CasinoMatch, Match, PlainMatch
from ..core.player import EMBLEMS, GUEST
from ..core.round import MAX_PLAYERS
from .fields import NUMBER, NUMBERS, require
from .record import PlayBinding
from .rows import LARGEST_NUMBER, MATCH_NAMES, PLAYS, is_a_bet, read_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from . import Profile
    from .fields import Field


def _join(words: "list[str]") -> bytes:
    return "\n".join(words).encode()


_FIELDS: "list[Field]" = [
    (1, "goal", NUMBER),
    (MATCH_NAMES, "names", (_join, read_names)),
    (3, "emblems", (_join, lambda data: data.decode().split("\n"))),
    (4, "scores", NUMBERS),
    (5, "bets", NUMBERS),
    (6, "rounds", NUMBER),
    (7, "finalists", NUMBERS),
    (8, "number", NUMBER, lambda number: number <= LARGEST_NUMBER),
    (9, "drawn", NUMBER),
    (10, "cards", (bytes, bytes)),
    (11, "actions", PLAYS),
    (12, "slots", NUMBERS),
    (13, "seated", NUMBERS),
    (14, "placed", NUMBERS),
]


def open_match(profile: "Profile", game: str) -> PlayBinding:
    """A game's match: `with open_match(...) as match`. With none to resume, it has no `names`."""
    binding = PlayBinding(profile.match_record(game), MATCHES[game], _FIELDS, _check)
    match = binding.value
    # A save may list only those who have a slot, and they come first.
    match.slots = match.slots + [GUEST] * (len(match.names) - len(match.slots))
    # Someone with another name and another emblem has only taken over the slot.
    players = {
        slot: profile.player(slot)
        for slot, name, emblem in zip(match.slots, match.names, match.emblems)
        if slot in profile.slots()
        and (profile.player(slot).name == name or profile.player(slot).emblem == emblem)
    }
    # A player whose save can't be read just now has not left the match.
    if not any(profile.player_record(slot).unreadable for slot in match.slots if slot != GUEST):
        match.follow(players)
    return binding


def update_matches(profile: "Profile") -> None:
    """Call it after a player is deleted, or has a new name or a new emblem, but not both."""
    for game in profile.matches():
        open_match(profile, game).unbind()


def _check(match: Match) -> None:
    count = len(match.names)
    require(2 <= count <= MAX_PLAYERS and len(match.slots) <= count)
    require(len(match.emblems) == len(match.scores) == len(match.bets) == count)
    require(all(emblem in EMBLEMS or not emblem for emblem in match.emblems))
    saved = [slot for slot in match.slots if slot != GUEST]
    for places, limit in ((match.finalists, count), (match.seated, count), (saved, MAX_PLAYERS)):
        require(len(set(places)) == len(places) and all(place < limit for place in places))
    require(all(map(is_a_bet, match.bets)) and not all(map(match.is_out, range(count))))
    if isinstance(match, CasinoMatch):
        require(len(match.placed) <= len(match.seating()) and match.goal)
        for bet, chips in zip(match.placed, match.purses()):
            check_bet(bet, chips)
    elif isinstance(match, PlainMatch):
        require(max(match.cards or b"\0") < DECK_SIZE and len(match.cards) <= match.cards_needed())
        if match.actions is None:
            require(not match.seated)
        else:
            require(len(match.cards) == match.cards_needed())
            require(match.replay().is_over() == bool(match.seated))
