"""Help, stopping, and commands that cannot be run."""
