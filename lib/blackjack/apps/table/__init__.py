"""What playing a round is like in every game."""
