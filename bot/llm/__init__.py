"""The only code that touches LiteLLM."""
