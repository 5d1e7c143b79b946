"""Importers that turn files into courses. The entry point is `reading.read`."""
