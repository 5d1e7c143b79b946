"""Classes, their assignments and results, and a channel's report and shared courses."""
