"""Grades SQL and Python answers by running them in the sandboxes."""
