"""The pipe: a JSON-lines interface for other programs."""
