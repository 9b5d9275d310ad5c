# YouMakeTech Pico RetroGaming System
SDA = 14
SCL = 15
HIT = 7  # Button B.
STAY = 6  # Button A.
BUZZER = 18
