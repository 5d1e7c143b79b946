"""Slack: DMs, `/tutor`, buttons, modals and App Home, over Socket Mode or HTTP."""
