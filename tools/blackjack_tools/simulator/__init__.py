"""The handheld on a desktop: its own firmware, on MicroPython's unix port."""
