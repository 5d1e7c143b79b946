"""Pure: from evidence to mastery, the misconception ledger and review cards."""
