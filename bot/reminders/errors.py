"""The error raised when typed input cannot be parsed."""


class UnclearError(ValueError):
    """Input that is invalid or ambiguous. The message is shown to the learner."""
