"""What goes on in a channel: quizzes, their schedules, boards, assignments and reports."""
