"""Joins a panel model to the emulated chip's pins. The emulator's own buses take no time."""

_I2C_BIT_NS = 2500
_FUNCTION_SPI, _FUNCTION_I2C = 1, 3
# The emulator takes the peripherals' clock to be the core's, but MicroPython makes it 48 MHz.
_SPI_CLOCK_SCALE = 48 / 125
_LOW = 0


def _is_high(pin):
    """Not driven low: a wire that is let go is pulled up."""
    return pin.value != _LOW


class _Delay:
    def __init__(self, clock):
        self._then = None
        self._alarm = clock.create_alarm(lambda: self._then())

    def __call__(self, nanoseconds, then):
        self._then = then
        self._alarm.schedule(nanoseconds)


def wire_i2c_block(pico, is_connected):
    """Each step completes after its bits at 400 kHz."""
    board, gpio = pico.board, pico.chip.gpio
    bus = pico.chip.i2c[board.sda >> 1 & 1]
    delay = _Delay(pico.clock)

    def after_bits(bits, complete):
        delay(bits * _I2C_BIT_NS, complete)

    def connect(address, mode):
        has_pins = all(gpio[pin].function_select == _FUNCTION_I2C for pin in (board.sda, board.scl))
        answers = is_connected and has_pins and pico.panel.answers(address)
        after_bits(9, lambda: bus.complete_connect(answers))

    def write(byte):
        pico.panel.receive(bytes([byte]))
        pico.note_change()
        bus.complete_write(pico.panel.plugged_in)

    bus.on_start = lambda repeated: after_bits(1, bus.complete_start)
    bus.on_connect = connect
    bus.on_write_byte = lambda byte: after_bits(9, lambda: write(byte))
    bus.on_read_byte = lambda ack: after_bits(9, lambda: bus.complete_read(pico.panel.send()))
    bus.on_stop = lambda: after_bits(1, bus.complete_stop)


class I2CWires:
    """The panel's side of I2C, a bit at a time, for when software drives the pins."""

    def __init__(self, pico, sda, scl):
        self._pico = pico
        self._data, self._clock = pico.chip.gpio[sda], pico.chip.gpio[scl]
        self._phase = None
        self._bits = []
        self._sending = 0
        self._data.add_listener(self._on_data)
        self._clock.add_listener(self._on_clock)

    def _on_data(self, level, before):
        if _LOW in (level, before) and _is_high(self._clock):
            # Falling while the clock is high is a START, and rising is a STOP.
            self._phase, self._bits = "address" if level == _LOW else None, []

    def _on_clock(self, level, before):
        if self._phase and before == _LOW:
            self._bits.append(_is_high(self._data))
        elif self._phase and level == _LOW:
            if self._pulls_next_bit_low():
                self._data.set_input_value(False)
            else:
                self._data.release_input()

    def _pulls_next_bit_low(self):
        if len(self._bits) == 8:
            return self._acknowledges(sum(bit << 7 - place for place, bit in enumerate(self._bits)))
        if len(self._bits) == 9:
            wants_no_more, self._bits = self._bits[8], []
            if self._phase == "read" and wants_no_more:
                self._phase = None
            elif self._phase in ("read", "about to read"):
                self._phase, self._sending = "read", self._pico.panel.send()
        return self._phase == "read" and not self._sending & 0x80 >> len(self._bits)

    def _acknowledges(self, byte):
        if self._phase == "address":
            answers = self._pico.panel.answers(byte >> 1)
            self._phase = ("write", "about to read")[byte & 1] if answers else None
        elif self._phase == "write":
            self._pico.panel.receive(bytes([byte]))
            self._pico.note_change()
        return self._phase in ("write", "about to read")


def wire_spi(pico):
    """CS and DC are read from the pins as each byte ends, as the panel reads them."""
    board, gpio = pico.board, pico.chip.gpio
    bus = pico.chip.spi[board.sck >> 3 & 1]
    delay = _Delay(pico.clock)

    def arrive(byte, hertz):
        has_pins = all(gpio[p].function_select == _FUNCTION_SPI for p in (board.sck, board.mosi))
        is_selected = board.cs is None or not _is_high(gpio[board.cs])
        if has_pins and is_selected and bus.spi_mode == 0:
            pico.panel.receive_spi(bytes([byte]), _is_high(gpio[board.dc]), hertz)
            pico.note_change()
        bus.complete_transmit(0)

    def transmit(byte):
        hertz = bus.clock_frequency * _SPI_CLOCK_SCALE
        delay(8e9 / hertz, lambda: arrive(byte, hertz))

    bus.on_transmit = transmit


def wire_reset(pico):
    pin = pico.chip.gpio[pico.board.reset]
    pin.add_listener(lambda level, _: pico.panel.set_reset_pin(level != _LOW))
