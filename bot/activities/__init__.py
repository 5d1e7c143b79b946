"""One conversation each: a lesson, a review, memory, reminders."""
