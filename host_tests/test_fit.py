"""The stock build as it is installed: it fits a Pico W, and plays as its sources do."""

import random

from blackjack_tools.install import bundle
from emulator import journeys, on_unix, saves

# With the probe, the emulator's smallest heap is 194,100 bytes. Garbage and gaps need the rest.
MOST_LIVE_HEAP = 187_500


def test_every_app_in_one_power_on_fits_a_pico_ws_heap():
    peaks = {}
    with on_unix.start(saves.everything()) as game:
        for app in journeys.play_everything(game):
            peaks[app] = max(game.heaps)
            game.heaps.clear()
    print(peaks)
    over = [
        f"{app} by {peak - MOST_LIVE_HEAP:,} bytes"
        for app, peak in peaks.items()
        if peak > MOST_LIVE_HEAP
    ]
    assert not over, (
        f"Too large for a Pico W: {', '.join(over)}. Move a screen that is seldom seen to a module "
        "of its own, and open it with Run, as docs/developers/architecture.md describes."
    )


def test_shrunk_and_plain_modules_show_the_same_screens():
    presses = random.Random(1)
    with (
        on_unix.start(saves.everything()) as shrunk,
        on_unix.start(saves.everything(), [bundle.modules()]) as plain,
    ):
        assert plain.heaps[0] > shrunk.heaps[0] + 10_000
        for app in journeys.APPS:
            keys = "".join(presses.choices("hsHSb", (8, 12, 1, 1, 1), k=40))
            screens = []
            for game in (shrunk, plain):
                game.choose(app)
                game.keys(keys)
                journeys.back_to_title(game)
                screens.append(game.screens)
            assert screens[0] == screens[1]
