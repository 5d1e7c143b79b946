"""The few ways in which a platform changes what the tutor says."""

from dataclasses import dataclass


@dataclass(frozen=True)
class PlatformTraits:
    """What screens need to know of a platform."""

    title: str
    takes_any_file_size: bool = False
    keeps_quiz_in_thread: bool = False


TRAITS = {
    "local": PlatformTraits("the terminal", takes_any_file_size=True),
    "web": PlatformTraits("the web", takes_any_file_size=True),
    "slack": PlatformTraits("Slack", keeps_quiz_in_thread=True),
}


def traits_of(platform: str) -> PlatformTraits:
    """Return a platform's traits. One that is not listed has the defaults."""
    return TRAITS.get(platform) or PlatformTraits(platform.capitalize())
