# Every value here is the default, so this file is optional.
# A variable overrides a setting: TUTORBOT_DATA_DIR, TUTORBOT_REMINDERS__HOUR, and so on.
# Tokens and keys never go here: put them in the environment or in .env.

# Everything stored about learners. Default: your user data folder, such as ~/.local/share/tutorbot.
data_dir:
# Downloaded models. Default: your user cache folder, such as ~/.cache/tutorbot.
cache_dir:
# A folder of your own courses, offered to everyone beside the bundled ones.
courses_dir:
# debug, info, warning or error.
log_level: info

reviews:
  # The most cards in one sitting, however many are due.
  sitting: 10

reminders:
  # The local time for learners who do not choose their own.
  hour: "19:00"
  # How often `serve` looks for reminders that are due.
  tick_seconds: 30

memory:
  # With false, Mem0 and its embedder are never loaded. Everything is still remembered and obeyed,
  # but lessons do not search for related notes.
  enabled: true
