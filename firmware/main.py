# Pico Blackjack. MicroPython runs this file at power-on; Ctrl-C stops it.
try:
    from blackjack_archive import Archive

    archive = Archive()
except Exception as error:
    # The panel's driver is in the archive, so there is only the LED: five flashes, for two minutes.
    from machine import Pin
    from time import sleep_ms

    for _ in range(40):
        print("Can't read blackjack.bin. Copy the game's files to the Pico again.", error)
        for step in range(15):
            try:
                Pin("LED", Pin.OUT).value(step < 10 and step % 2 == 0)
            except ValueError:
                pass  # Not every board has a pin of that name.
            sleep_ms(200)
    try:
        # A Pico W's LED is on its radio chip, which would stay powered.
        from network import WLAN

        WLAN().deinit()
    except ImportError:
        pass
    raise error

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
