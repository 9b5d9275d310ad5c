"""The rules. Integers below 2**30 only, no I/O, and randomness is passed in."""
