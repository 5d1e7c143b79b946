"""A program talking to the tutor in JSON lines."""
