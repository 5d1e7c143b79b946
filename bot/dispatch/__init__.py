"""From an event to an action, whether that is allowed now, and which handler takes it."""
