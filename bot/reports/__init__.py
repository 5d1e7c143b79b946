"""Progress and pictures."""
