"""A match in a save. Each game has a record for one, which holds the round on its table too."""

from ..core.cards import DECK_SIZE
from ..core.games.casino import check_bet
from ..core.match import DUEL_ROUNDS, MATCHES, CasinoMatch, Duel, Match, PlainMatch
from ..core.player import EMBLEMS, GUEST, RIVAL_NAMES
from ..core.round import MAX_PLAYERS
from . import Profile
from .fields import NUMBER, NUMBERS, require
from .record import PlayBinding
from .rows import LARGEST_NUMBER, MATCH_NAMES, PLAYS, is_a_bet, read_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .fields import Field


_LAST = "_last"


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
    (8, "number", NUMBER, LARGEST_NUMBER),
    (9, "drawn", NUMBER),
    (10, "cards", (bytes, bytes)),
    (11, "actions", PLAYS),
    (12, "slots", NUMBERS),
    (13, "seated", NUMBERS),
    (14, "placed", NUMBERS),
]


def open_match(profile: Profile, game: str, is_last_result: bool = False) -> PlayBinding:
    """A game's match: `with open_match(...) as match`. With none to resume, it has no `names`."""
    record = profile.match_record(game + _LAST if is_last_result else game)
    binding = PlayBinding(record, MATCHES[game], _FIELDS, _check)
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


def open_duel(profile: Profile) -> PlayBinding:
    """The same for the current player's duel on the Tour."""
    slot = profile.settings.player
    player = profile.player()

    def check(duel: Duel) -> None:
        _check(duel)
        require(len(duel.slots) == 2 and duel.slots[0] == slot and duel.goal == DUEL_ROUNDS)
        require(duel.rival(1) and duel.stop() <= player.rivals_beaten)
        require(bool(duel.finalists) == duel.has_reached_its_goal())
        require(all(duel.scores[who] == max(duel.scores) for who in duel.finalists))

    binding = PlayBinding(profile.match_record(Duel(slot).game), lambda: Duel(slot), _FIELDS, check)
    binding.value.follow({slot: player})
    return binding


def keep_result(profile: Profile, game: str) -> None:
    """Copy a match that has its champion, so that its result can be opened again."""
    last = profile.match_record(game + _LAST)
    record = profile.match_record(game)
    record.parts["play"].collect()
    last.fields = dict(record.fields)
    last.wanted = True


def has_result(profile: Profile, game: str) -> bool:
    return profile.has("match_" + game + _LAST)


def update_matches(profile: Profile) -> None:
    """Call it after a player is deleted, or has a new name or a new emblem, but not both."""
    for game in profile.matches():
        open_match(profile, game).unbind()


def _check(match: Match) -> None:
    count = len(match.names)
    require(2 <= count <= MAX_PLAYERS and len(match.slots) <= count)
    require(len(match.emblems) == len(match.scores) == len(match.bets) == count)
    require(all(emblem in EMBLEMS + RIVAL_NAMES or not emblem for emblem in match.emblems))
    saved = [slot for who, slot in enumerate(match.slots) if slot != GUEST and not match.rival(who)]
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
