"""Reads notes as passages, and drafts cards from them by rule."""
