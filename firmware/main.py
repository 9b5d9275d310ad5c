# Pico Blackjack. MicroPython runs this file at power-on; Ctrl-C stops it.
import blackjack_archive

blackjack_archive.mount()

from hal.boot import run  # noqa: E402 (it is in the archive)

run()
