"""Programs that run in processes of their own, so that what they hold can be capped or killed."""
