# Breadboard with an SPI OLED
# For a 7-pin module. Change PANEL for an "sh1106", or a 2.42 inch "ssd1309".
PANEL = "ssd1306"
SCK = 18  # Printed D0.
MOSI = 19  # Printed D1.
RESET = 21  # Printed RES.
DC = 20
CS = 17
HIT = 14  # The left button, wired to ground.
STAY = 15  # The right button, wired to ground.
BUZZER = 16  # A passive buzzer. The game is whole without one.
