"""When the tutor may write first."""
