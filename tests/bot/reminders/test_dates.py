from datetime import date

import pytest

from bot.reminders.dates import extract_date, extract_past_date, extract_weekdays
from bot.reminders.errors import UnclearError

MONDAY = date(2027, 1, 4)


@pytest.mark.parametrize(
    ("text", "day"),
    [
        *[(t, "2027-03-15") for t in ("2027-03-15", "15/3", "3/15/2027", "15.03.2027", "15.3.")],
        *[(t, "2027-03-15") for t in ("15 March", "MAR 15th", "Monday the 15th of March, 2027")],
        ("my exam is in two weeks", "2027-01-18"),
        ("in a month", "2027-02-04"),
        ("tomorrow", "2027-01-05"),
        ("next Monday", "2027-01-11"),
        ("on fri", "2027-01-08"),
        ("2/2", "2027-02-02"),
    ],
)
def test_dates_are_read_as_people_type_them(text, day):
    assert str(extract_date(text, MONDAY)[0]) == day


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("3/4", "Is that"),
        ("2 January", "has passed"),
        ("31 Feb", "no such date"),
        ("1/1/2099", "years"),
    ],
)
def test_an_ambiguous_or_past_date_is_asked_about(text, cause):
    with pytest.raises(UnclearError, match=cause):
        extract_date(text, MONDAY)


@pytest.mark.parametrize("text", ["python 3.11", "5 days a week", "you may know sql"])
def test_other_numbers_are_not_dates(text):
    assert extract_date(text, MONDAY) == (None, text)


def test_weekdays_are_read_singly_and_in_ranges():
    assert extract_weekdays("Fri-Mon, wednesdays 9:00") == ((0, 2, 4, 5, 6), "9:00")


@pytest.mark.parametrize(
    ("text", "day"),
    [
        *[(t, "2026-12-28") for t in ("last week", "a week ago", "7 days ago", "last Monday")],
        *[(t, "2026-12-28") for t in ("28 Dec", "since December 28th", "28/12", "2026-12-28")],
        ("since Monday", "2027-01-04"),
        ("friday", "2027-01-01"),
        ("yesterday", "2027-01-03"),
        ("the last two weeks", "2026-12-21"),
        ("last month", "2026-12-04"),
        ("2/1", "2027-01-02"),
    ],
)
def test_past_dates_are_read_looking_back(text, day):
    assert str(extract_past_date(text, MONDAY)[0]) == day


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("tomorrow", "still to come"),
        ("in two weeks", "still to come"),
        ("9 January", "still to come"),
        ("11/12", "12 November or Friday 11 December"),
        ("30 Feb", "no such date"),
    ],
)
def test_a_past_date_that_is_unclear_or_not_past_is_asked_about(text, cause):
    with pytest.raises(UnclearError, match=cause):
        extract_past_date(text, MONDAY)
