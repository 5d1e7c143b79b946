"""Verdicts on what learners answer."""
