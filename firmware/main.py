# Pico Blackjack. MicroPython runs this file at power-on; Ctrl-C stops it.
from blackjack_archive import Archive

with Archive():
    from hal.boot import run

    run()
