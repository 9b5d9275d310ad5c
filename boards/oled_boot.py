# MC Hobby Pico-Oled-Boot
# A is HIT and B is STAY.
PANEL = "sh1106"
SDA = 6
SCL = 7
HIT = 3  # A.
STAY = 2  # B.
