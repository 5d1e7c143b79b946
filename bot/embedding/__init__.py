"""The one embedder, which memory, intents and the search of courses share."""
