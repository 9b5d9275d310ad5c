# Pimoroni Pico GFX Pack
# Plugs onto a Pico with headers. A is HIT and E is STAY.
PANEL = "st7567"
SCK = 18
MOSI = 19
CS = 17
DC = 20
RESET = 21
BACKLIGHT = 9  # The white one.
HIT = 12  # A.
DOUBLE = 13  # B.
MENU = 14  # C.
SPLIT = 15  # D.
STAY = 22  # E.
