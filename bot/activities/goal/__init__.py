"""Working towards a goal: setting it, its roadmap, and mock exams."""
