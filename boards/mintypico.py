# MintyPico
# It has no buzzer.
SDA = 8
SCL = 9
PANEL = "sh1106"
HIT = 28  # Left.
STAY = 1  # Right.
