"""The `tutorbot` command, and the one place where parts are wired together."""
