"""Grading of learners' answers."""
