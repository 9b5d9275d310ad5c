"""Save files to start an emulated Pico with, and a way to read those that it leaves."""

from blackjack.core.cards import DECK_SIZE
from blackjack.core.player import EMBLEMS, IDEAS, RIVAL_NAMES
from blackjack.saves import Profile
from blackjack.saves.table import open_table
from blackjack_tools.analysis import notation

from .pico import files_on

CHIPS = 8_888_888
BET = 500
COACHED = {"coach": "count", "show_count": "shown", "decks": 8, "hits_soft_17": True}
_MATCH = {"line_up": (0, 1, 2, 3, 4), "match_game": "casino"}
_FOLDER = "saves/"


class _Storage:
    def __init__(self, files):
        self.files = files

    def exists(self, name):
        return _FOLDER + name in self.files

    def read(self, name, most):
        return self.files[_FOLDER + name]

    def write(self, name, data):
        self.files[_FOLDER + name] = bytes(data)


def seasoned(cards="", **settings):
    """Five players who need nothing explained. With cards, each has just been dealt from them."""
    storage = _Storage({})
    profile = Profile(storage)
    vars(profile.settings).update({"last_game": "casino" if cards else "classic"} | settings)
    for emblem in EMBLEMS[1:5]:
        profile.add(emblem)
    # Twice, since each record has two copies.
    for wins in (49_999, 50_000):
        for slot in reversed(profile.slots()):
            profile.settings.player = slot
            player = profile.player()
            player.name, player.explained = "WWWWWWWW", IDEAS
            player.chips = player.peak_chips = CHIPS
            player.rivals_beaten = len(RIVAL_NAMES)
            player.overall.wins = player.casino.wins = wins
            if cards and not profile.in_round():
                _deal(profile, cards)
        profile.write()
    return storage.files


def full_table(**settings):
    """Four house players have stayed on 20, and the player's eights can split into four hands."""
    cards = "K K K K 8 6 Q Q Q Q 8 10  8 8 3 10 2 2 3 A 2 9 4 2"
    return seasoned(cards, house_players=4, **COACHED | settings)


def five_friends():
    """They are lined up for a Casino match."""
    return seasoned(**_MATCH)


def everything():
    """Both of those, and the shortest shoe for the exam."""
    return full_table(shuffle_at=50, **_MATCH)


def _deal(profile, cards):
    stack = [card % 13 + 13 * (place % 4) for place, card in enumerate(notation.parse_cards(cards))]
    with open_table(profile, lambda limit: limit // 2) as table:
        # The slowest shoe to save and restore is one that is nearly due for a shuffle.
        table.shoe.arrange(list(range(DECK_SIZE)) * (table.shoe.decks * 2 // 3), stack)
        table.deal(BET)


def profile_on(pico):
    return Profile(_Storage(files_on(pico.flash())))
