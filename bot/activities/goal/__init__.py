"""Setting a goal, and the roadmap to it."""
