"""The cards on the table. It shows what it is told, and holds no rule."""
