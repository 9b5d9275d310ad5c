# Waveshare Pico-OLED-1.3
# Plugs onto a Pico with headers. Hold it with its two keys on the left.
PANEL = "sh1107"
SCK = 10
MOSI = 11
CS = 9
DC = 8
RESET = 12
HIT = 15  # The upper key.
STAY = 17  # The lower key.
KEYS_AT = "left"
