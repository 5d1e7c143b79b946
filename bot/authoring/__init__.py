"""Reading and checking course files."""
