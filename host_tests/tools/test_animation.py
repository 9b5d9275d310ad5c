"""Keeps the README's animation true. `make pictures` records it again."""

from itertools import pairwise

from PIL import Image, ImageSequence

from blackjack.core.player import IDEAS
from blackjack.saves import Profile
from blackjack_tools.install import boards
from blackjack_tools.simulator import pictures, process

from support import ROOT, MemoryStorage

ANIMATION = ROOT / "docs" / "play.gif"
# To the Tour, past Nana's greeting, a bet of 150, a double on 11, and the next bet.
SEED, KEYS = 31, "hhhh s s s s hhhh s H s"
LONGEST_PAUSE_MS = 1100


def frames_of(path):
    return [frame.convert("1").tobytes() for frame in ImageSequence.Iterator(Image.open(path))]


def past_the_explanations(folder):
    profile = Profile(files := MemoryStorage())
    profile.player().explained = IDEAS
    profile.write()
    for name, data in files.items():
        (folder / name).write_bytes(data)
    return folder


def test_the_animation_shows_todays_game(pytestconfig, tmp_path):
    saves = past_the_explanations(tmp_path)
    film = process.run_keys(KEYS.replace(" ", ""), boards.load(None), SEED, saves, film=True).frames
    timed = [
        (frame.pixels, min(later.milliseconds - frame.milliseconds, LONGEST_PAUSE_MS))
        for frame, later in pairwise(film[:-1])
    ]
    path = ANIMATION if pytestconfig.getoption("record") else tmp_path / "play.gif"
    pictures.save_animation([*timed, (film[-1].pixels, 2500)], path)
    assert frames_of(path) == frames_of(ANIMATION), "run: make pictures"
