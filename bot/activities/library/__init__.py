"""The courses on offer, and importing and editing one's own."""
