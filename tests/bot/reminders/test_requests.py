from datetime import time

import pytest

from bot.reminders.errors import UnclearError
from bot.reminders.requests import Off, On, Pause, Quiet, parse_request, parse_zone
from tests.rig.world import MONDAY_MORNING


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("on 19:00 Europe/Berlin", On(time(19), "Europe/Berlin")),
        ("ON europe/berlin 7 PM", On(time(19), "Europe/Berlin")),
        ("at 7.30am in São Paulo", On(time(7, 30), "America/Sao_Paulo")),
        ("on 12am new york", On(time(0), "America/New_York")),
        ("20:15 UTC+2", On(time(20, 15), "Etc/GMT-2")),
        ("on Munich, Germany", On(None, "Europe/Berlin")),
        ("resume", On()),
        ("off", Off()),
        ("pause 7d", Pause(7)),
        ("pause for 2 weeks", Pause(14)),
        ("quiet 11pm to 06:30", Quiet(time(23), time(6, 30))),
    ],
)
def test_requests_as_people_type_them(text, meant):
    assert parse_request(text, MONDAY_MORNING) == meant


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("on 7", "7 am or 7 pm"),
        ("on 25:00", "can't read “25:00”"),
        ("on 19:00 Mars/Olympus", "don't know where"),
        ("on Paris, Texas", "don't know where"),
        ("on ../../zone", "don't know where"),
        ("pause 9999d", "1 to 365"),
        ("quiet", "two times"),
    ],
)
def test_an_unclear_request_names_the_cause(text, cause):
    with pytest.raises(UnclearError, match=cause):
        parse_request(text, MONDAY_MORNING)


@pytest.mark.parametrize(
    ("text", "zone"),
    [
        ("it's 10:03", "Etc/GMT-1"),
        ("4am", "Etc/GMT+5"),
        ("14:30", "Asia/Kolkata"),
        ("22:00", "Etc/GMT-13"),
        ("I'm in Mumbai", "Asia/Kolkata"),
    ],
)
def test_a_zone_from_a_city_or_the_present_time(text, zone):
    assert parse_zone(text, MONDAY_MORNING) == zone
