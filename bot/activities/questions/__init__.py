"""Asking a question, taking its answer and giving the verdict, for any activity."""
