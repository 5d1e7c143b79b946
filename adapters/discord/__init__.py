"""Discord: DMs, slash commands, buttons and forms, with no privileged intent."""
