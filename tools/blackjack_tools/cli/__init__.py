"""The `blackjack` command. Each group of commands has a file: its arguments, and what it runs.

Slow imports wait inside the command that needs them.
"""
