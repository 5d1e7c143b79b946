"""The learner model: mastery, misconceptions and review cards. No I/O."""
