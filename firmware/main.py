# Pico Blackjack. MicroPython runs this file at power-on; Ctrl-C stops it.
from blackjack_archive import Archive

archive = Archive()
try:
    with archive:
        from hal.boot import run

        run()
except Exception as error:
    # The game shows its own errors, unless memory is full or an edit under lib/ broke that part.
    archive.start_afresh()
    with archive:
        from hal.faults import report_error

        report_error(error)
