# Kitronik Air Quality Datalogging Board
SDA = 6
SCL = 7
ADDRESS = 0x3C
UPSIDE_DOWN = True
HIT = 12  # Button A.
STAY = 13  # Button B.
BUTTONS_ACTIVE_HIGH = True
BUZZER = 4
