# Pico Blackjack. MicroPython runs this file at power-on; Ctrl-C stops it.
from blackjack_archive import Archive

try:
    with Archive():
        from hal.boot import run

        run()
except Exception as error:
    # The game shows its own errors, unless an edit under lib/ broke the part that does so.
    with Archive(edits=False):
        from hal.faults import report_error

        report_error(error)
