# The game's two packages, for someone who makes a firmware of their own.
# ruff: noqa: F821
package("hal")
package("blackjack", base_path="../lib")
