"""Advice, odds, grading and training. Each module is small, so a hint loads only the chart."""
