"""The handheld in a web page, and the site that goes round it."""
