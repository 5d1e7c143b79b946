"""What every platform shares: the way in through the inbox and out through the outbox."""
