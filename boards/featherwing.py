# Adafruit 128x64 OLED FeatherWing
# On a Feather RP2040, with MicroPython's ADAFRUIT_FEATHER_RP2040 build.
PANEL = "sh1107"
SDA = 2
SCL = 3
HIT = 9  # A.
STAY = 8  # B.
MENU = 7  # C.
KEYS_AT = "left"
