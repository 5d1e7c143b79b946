"""Checking, importing, revising and writing courses."""
