"""Verdicts on queries and programs, made from what the sandboxes report."""
