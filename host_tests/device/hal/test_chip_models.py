"""The models, driven as each maker drives its own panel, so they can't share the drivers' slips."""

from framebuf import MONO_HMSB, MONO_VLSB, FrameBuffer

from wired import is_turned, pattern, preset, wire

from standin.panel import Panel, panel_of

from check import equal

# MicroPython's ssd1306.py, for a 128x64 panel.
STOCK_SSD1306 = "AE 20 00 40 A1 A8 3F C8 D3 00 DA 12 D5 80 D9 F1 DB 30 81 FF A4 A6 AD 30 8D 14 AF"
U8G2_SSD1309 = "AE D5 A0 40 20 02 A1 C8 DA 12 81 6F D9 D3 DB 20 2E A4 A6 AF"
PIMORONI_ST7567 = "A3 A0 C8 A6 40 2F 24 AF 81 1E"
WAVESHARE_SH1107 = "AE 00 10 B0 DC 00 81 6F 21 A0 C0 A4 A6 A8 3F D3 60 D5 41 D9 22 DB 35 AD 8A AF"
FRAME = bytes(pattern())


def set_up(controller, commands):
    panel = Panel(controller)
    panel.set_reset_pin(0)
    panel.set_reset_pin(1)
    send(panel, commands)
    return panel


def send(panel, commands, data=b""):
    panel.receive_spi(bytes.fromhex(commands), False, 1_000_000)
    panel.receive_spi(data, True, 1_000_000)


def by_pages(panel, column=0):
    for page in range(8):
        send(panel, f"B{page} 0{column} 10", FRAME[128 * page : 128 * page + 128])
    return panel.picture()


def test_ssd1306():
    panel = set_up("ssd1306", STOCK_SSD1306)
    send(panel, "21 00 7F 22 00 07", FRAME)
    equal(panel.picture(), FRAME)
    send(panel, "8D 10")
    equal(panel.is_lit(), False, "without its charge pump")


def test_kitronik_mounts_its_panel_the_other_way_up():
    panel = panel_of(wire(preset("kitronik_air_quality")))
    send(panel, "A0 C0 8D 14 AF")
    equal(by_pages(panel), FRAME)


def test_sh1106():
    panel = set_up("sh1106", "A1 C8 AF")
    equal(by_pages(panel, column=2), FRAME)
    equal(by_pages(panel)[:126], FRAME[2:128], "shifted, when driven as an SSD1306")


def test_ssd1309():
    equal(by_pages(set_up("ssd1309", U8G2_SSD1309)), FRAME)
    never_reset = Panel("ssd1309")
    send(never_reset, U8G2_SSD1309)
    equal(never_reset.is_lit(), False)


def test_st7567():
    panel = set_up("st7567", PIMORONI_ST7567)
    equal(by_pages(panel), FRAME)
    send(panel, "A1 C0")
    equal(is_turned(by_pages(panel, column=4), FRAME), True)
    send(panel, "81 3F")
    equal(panel.is_lit(), False, "black all over, with a brightness taken for its voltage")
    equal(set_up("st7567", STOCK_SSD1306).is_lit(), False)


def test_sh1107():
    rows = bytearray(1024)
    upright = FrameBuffer(bytearray(FRAME), 128, 64, MONO_VLSB)
    FrameBuffer(rows, 128, 64, MONO_HMSB).blit(upright, 0, 0)
    panel = set_up("sh1107", WAVESHARE_SH1107)
    # Waveshare's demo puts the top row in the last column.
    for y in range(64):
        send(panel, f"{(63 - y) % 16:02X} {16 + (63 - y) // 16:02X}", rows[16 * y : 16 * y + 16])
    equal(panel.picture(), FRAME)
    send(panel, "C8")
    equal(panel.picture(), bytes(1024), "off the glass, when the offset isn't changed too")
