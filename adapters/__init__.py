"""Adapters for the chat platforms and the command line."""
