"""The `tutorbot` command, and the only place where dependencies are wired together."""
