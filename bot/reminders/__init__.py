"""When the tutor may write first, and the dates, times and zones that people type."""
