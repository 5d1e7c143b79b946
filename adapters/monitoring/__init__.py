"""What an operator watches: the log, health, and metrics."""
