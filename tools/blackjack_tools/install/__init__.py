"""Puts the game on a Pico, and checks one that has it."""
