"""Programs that run learners' code in child processes, which can be limited and killed."""
