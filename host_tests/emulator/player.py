"""Plays the game on an emulated Pico."""

from blackjack.core.cards import DECK_SIZE
from blackjack.core.player import EMBLEMS
from blackjack.saves import Profile
from blackjack.saves.table import open_table
from blackjack_tools.analysis import notation
from blackjack_tools.install import boards, bundle, image

from .pico import HIT, STAY, Pico, programmed
from support import MemoryStorage

LABEL_PAGE = 7
# Longer than any pause in the animation of one player's round.
_STILL_MS = 750


def game_files():
    return bundle.device_files(boards.load(None))


def flash_with(firmware, files):
    return programmed(image.build(files, firmware, None))


def has_labels(pico):
    return any(pico.panel.picture()[LABEL_PAGE * 128 :])


def boot(flash, panel=None, seed=1):
    """A Pico at the title, with its background loading done."""
    pico = Pico(flash, panel, seed)
    pico.run_until(lambda: has_labels(pico), 1500)
    pico.run(500)
    return pico


def settle(pico, still_ms=_STILL_MS):
    since = pico.now()
    pico.run_until(lambda: pico.now() - max(since, pico.changes[-1][0]) >= still_ms, 20_000, 20)


def press(pico, key, bounce_ms=0):
    """Returns at the moment of release."""
    length = 650 if key in "HS" else 60
    for pin, keys in ((HIT, "hHb"), (STAY, "sSb")):
        if key in keys:
            pico.press(pin, length, bounce_ms)
    pico.run(length)


def play(pico, keys, bounce_ms=0, still_ms=_STILL_MS):
    for key in keys.replace(" ", ""):
        press(pico, key, bounce_ms)
        settle(pico, still_ms)


def saves_with_round(cards, rules=None, **settings):
    """Save files for five seasoned players, each just dealt from these cards."""
    files = MemoryStorage()
    profile = Profile(files)
    vars(profile.settings).update(vars(rules) if rules else {}, last_game="casino")
    vars(profile.settings).update(settings)
    stack = [card + 13 * (index % 4) for index, card in enumerate(notation.parse_cards(cards))]
    for slot in range(5):
        profile.settings.player = slot and profile.add(EMBLEMS[slot])
        profile.write()
        player = profile.player()
        player.name = "WWWWWWWW"
        player.chips = player.peak_chips = 8_888_888
        for tally in (player.overall, player.classic, player.casino):
            tally.wins = tally.losses = tally.pushes = 50_000
        with open_table(profile, lambda limit: limit // 2) as table:
            # The slowest shoe to save and restore is one that is nearly due for a shuffle.
            table.shoe.arrange(list(range(DECK_SIZE)) * 4, stack)
            table.deal(500)
    profile.settings.player = 0
    profile.write()
    return {"saves/" + name: data for name, data in files.items()}
