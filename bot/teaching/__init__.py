"""Pure: the rules, lesson plans, and what to ask."""
