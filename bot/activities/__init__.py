"""One folder a conversation. None imports another, apart from `questions`."""
