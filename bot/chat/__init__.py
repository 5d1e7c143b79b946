"""Plain data: what comes in from a chat, and what goes back."""
