"""Sittings of due and new cards."""
