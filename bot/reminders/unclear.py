"""The refusal of something typed that could not be understood."""


class UnclearError(ValueError):
    """A request that cannot be acted on. Its text tells the learner why."""
