"""A channel's assignments, reports and shared courses."""
