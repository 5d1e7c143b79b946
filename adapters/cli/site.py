"""Putting the web chat, the teacher's pages and LTI on one server."""

from contextlib import AbstractAsyncContextManager

from adapters.dashboard.add_on import DASHBOARD
from adapters.lti.add_on import LTI
from adapters.relay.relay import wall_clock
from adapters.web.server import WebServer, serving
from bot.tutor import Clock, Tutor


def connected(tutor: Tutor, clock: Clock = wall_clock) -> AbstractAsyncContextManager[WebServer]:
    return serving(tutor, [DASHBOARD, LTI], clock)
