"""Interactive chat in a terminal."""
