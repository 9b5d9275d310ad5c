"""The built page, in a real Chromium. `make browser` runs these."""
