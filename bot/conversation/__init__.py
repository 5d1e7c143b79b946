"""What the activities share: the turn, a conversation's stored state, and common screens."""
