"""The events and messages that pass between the tutor and a chat platform."""
