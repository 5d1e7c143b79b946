"""Code that all platforms share: inbox and outbox processing, limits and scheduling."""
