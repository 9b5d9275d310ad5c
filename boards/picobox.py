# Hellmole's PicoBox
# Its other two buttons, on 20 and 3, are not used.
SDA = 4
SCL = 5
HIT = 15  # Left.
STAY = 7  # Right.
BUZZER = 16
