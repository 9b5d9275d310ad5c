"""Questions about the game itself, answered by the same code that the handheld runs."""
