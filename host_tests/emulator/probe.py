"""Installed as boot.py on the emulated Pico, so that a test can ask what the game is showing.

An edge on GP0 asks. The question and the answer go through registers that nothing else uses.
"""

import builtins
import gc
import json
import sys
from machine import Pin, mem32
from time import sleep_ms, ticks_ms

from uctypes import addressof

WANTS_HEAP, LENGTH, ADDRESS, FRAME_SENT = 0x4006C000, 0x4006C004, 0x4006C008, 0x4006C00C
game = None
# The game prints only when something has gone wrong.
printed = []
builtins.print = lambda *parts: printed.extend(parts)


def find_game():
    """It is only ever a local variable, so catch it at its next wait."""
    handheld = sys.modules["hal.handheld"].Handheld
    wait = handheld.wait

    def catch(self, milliseconds):
        global game
        handheld.wait, game, show = wait, self.game, self.display.show

        def show_and_tell(frame, contrast, flipped):
            show(frame, contrast, flipped)
            mem32[FRAME_SENT] = game.busy
            # Reading it gives a time to wait, by which a test can spare itself most frames.
            if game.busy:
                sleep_ms(mem32[FRAME_SENT])

        self.display.show = show_and_tell
        wait(self, milliseconds)

    if wait.__name__ == "wait":
        handheld.wait = catch


def answer(pin):
    if mem32[WANTS_HEAP]:
        gc.collect()
        seen = gc.mem_alloc()
    elif game:
        keys, canvas = game.keys, game.canvas
        labels = (keys.hit, keys.stay, keys.hold_hit, keys.hold_stay, keys.both) if keys else ()
        guarded = {"h": game.ms_guarded(ticks_ms(), 1), "s": game.ms_guarded(ticks_ms(), 2)}
        seen = canvas.drawn, canvas.chosen, labels, game.busy, guarded, addressof(game.pixels)
    else:
        seen = find_game()
    text = bytearray(json.dumps((printed, seen)).encode())
    mem32[LENGTH] = len(text)
    mem32[ADDRESS] = addressof(text)


Pin(0, Pin.IN, Pin.PULL_UP).irq(answer, Pin.IRQ_FALLING)
