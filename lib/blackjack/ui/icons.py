"""Little pictures that are characters of the text font, so they can stand in any sentence."""

CHIP = "◎"
SUITS = "♠♥♦♣"
HOLD = "⤓"
BOTH = "⚭"
LEFT, RIGHT, UP, DOWN = "←", "→", "↑", "↓"
POINTER = "▸"
TICK, CROSS = "✓", "✗"
STAR, TROPHY, LOCK = "★", "♛", "⚿"
UNSAVED = "⚠"

# In the order of `core.player.EMBLEMS`.
EMBLEMS = "①②③④⑤⑥⑦⑧"
# In the order of `core.player.RIVAL_NAMES`.
RIVALS = "❶❷❸❹❺❻"
GUEST = "☺"
GUESTS = "ⒶⒷⒸⒹⒺ"
ROBOT = "⌂"
