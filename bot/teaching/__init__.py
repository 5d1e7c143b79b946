"""Teaching decisions: lesson rules, plans and question selection. No I/O."""
