"""Simulated learners study on a loopback Discord while everything that can fail does."""
