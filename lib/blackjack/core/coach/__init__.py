"""Advice, odds, grading and training. Modules are small, so a hint loads only the chart."""
