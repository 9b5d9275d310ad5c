# Adafruit MacroPad RP2040
# It runs MicroPython's ADAFRUIT_FEATHER_RP2040 build.
PANEL = "sh1106"
SCK = 26
MOSI = 27
CS = 22
DC = 24
RESET = 23
HIT = 1  # Top left.
MENU = 2  # Top middle.
STAY = 3  # Top right.
DOUBLE = 4  # Under HIT.
SPLIT = 6  # Under STAY.
BUZZER = 16
SPEAKER_ENABLE = 14
