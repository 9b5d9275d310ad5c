"""Each widget asks one question, and returns the answer."""
