"""Mock exams: against the clock, with no hints, and no verdicts until the end."""
