"""The desktop side of Pico Blackjack: the `blackjack` command."""
