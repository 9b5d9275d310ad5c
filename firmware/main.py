# Pico Blackjack. MicroPython runs this file at power-on; Ctrl-C stops it.
from hal.boot import run

run()
