"""The tutor, which knows no chat platform."""
