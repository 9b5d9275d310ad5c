"""The three games. Each is a kind of `Round`."""
