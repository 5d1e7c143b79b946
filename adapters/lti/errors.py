"""What can go wrong between the tutor and a platform. Each message is a sentence for a person."""


class LtiError(Exception):
    """A request that is refused, with the HTTP status for that."""

    def __init__(self, cause: str, status: int = 400) -> None:
        super().__init__(cause)
        self.status = status


class PlatformError(LtiError):
    """A call to a platform that failed. `may_pass` says whether to try it again unchanged."""

    def __init__(self, cause: str, *, may_pass: bool = False, answered: int | None = None) -> None:
        super().__init__(cause, 424)
        self.may_pass, self.answered = may_pass, answered
