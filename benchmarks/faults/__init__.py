"""Simulated learners study on the web and a loopback Discord or Slack, while everything fails."""
