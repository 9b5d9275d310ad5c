"""Pico Blackjack: the rules, the screens, and what joins them. No hardware is touched here."""

VERSION = "4.0.0"
