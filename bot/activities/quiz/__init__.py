"""A channel's quizzes, their schedules and its leaderboard."""
