"""Plain data: courses, their concepts, and the questions drawn from them."""
