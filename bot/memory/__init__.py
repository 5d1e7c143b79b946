"""The only code that touches Mem0."""
