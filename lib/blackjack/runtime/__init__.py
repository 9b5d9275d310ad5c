"""Runs flows against time and buttons. It knows no screen, no game and no hardware."""
