"""Advice, odds, grading and training. The modules are small, so that a hint loads only the chart."""
