"""Replies to free text."""
