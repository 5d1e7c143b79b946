"""Simulated learners, taught by the real scheduler and the real rules."""
