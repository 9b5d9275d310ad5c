"""Draws and asks. It knows no app."""
