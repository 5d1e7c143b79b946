"""Exports a learner's record as a git repository, and reads one back."""
