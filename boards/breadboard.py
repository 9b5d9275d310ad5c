# Breadboard with an I2C OLED
# The default wiring. Numbers are GP numbers, not positions on the header.
SDA = 4
SCL = 5
HIT = 14  # The left button, wired to ground.
STAY = 15  # The right button, wired to ground.
BUZZER = 16  # A passive buzzer. The game is whole without one.
