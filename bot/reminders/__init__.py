"""Reminder scheduling, and parsing of typed dates, times and time zones."""
