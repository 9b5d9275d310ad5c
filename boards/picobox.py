# Hellmole's PicoBox. The game uses two of its four buttons, which are on 7, 15, 20 and 3.
SDA = 4
SCL = 5
HIT = 7
STAY = 20
BUZZER = 16
