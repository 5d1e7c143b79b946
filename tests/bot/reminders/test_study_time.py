from datetime import date

import pytest

from bot.reminders.errors import UnclearError
from bot.reminders.study_time import parse_break, parse_minutes, parse_study_time

MONDAY = date(2027, 1, 4)


@pytest.mark.parametrize(
    ("text", "minutes"),
    [
        ("20", 20),
        ("about 45min", 45),
        ("an hour", 60),
        ("Half an hour", 30),
        ("1,5 h", 90),
        ("1h30", 90),
        ("2 hours", 120),
    ],
)
def test_minutes_as_people_type_them(text, minutes):
    assert parse_minutes(text) == minutes


@pytest.mark.parametrize("text", ["lots", "0", "9 hours", "-5"])
def test_minutes_that_cannot_be_planned_for_are_refused(text):
    with pytest.raises(UnclearError):
        parse_minutes(text)


@pytest.mark.parametrize(
    ("text", "first", "last"),
    [
        ("10 Jan to 14 Jan", 10, 14),
        ("10-14 January", 10, 14),
        ("Friday", 8, 8),
        ("next week", 11, 17),
        ("this weekend", 9, 10),
        ("until Friday", 4, 7),
        ("for 3 days", 4, 6),
        ("from Friday for 2 days", 8, 9),
        ("Friday to Monday", 8, 11),
    ],
)
def test_breaks_as_people_type_them(text, first, last):
    assert parse_break(text, MONDAY) == (date(2027, 1, first), date(2027, 1, last))


def test_a_day_off_is_not_taken_for_the_date():
    stated = parse_study_time("Sundays off, 1 hour a day, exam on Friday")
    assert (stated.minutes, stated.days_off) == (60, (6,))
    assert stated.day(MONDAY) == date(2027, 1, 8)


def test_only_the_exams_date_is_taken_from_a_syllabus():
    text = "5 Jan: averages\nFinal exam: 2 March\n9 March: results\nTests are closed-book"
    assert parse_study_time(text).day(MONDAY) == date(2027, 3, 2)


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("I got 7/10 on the last stats quiz, retake is Feb 2", date(2027, 2, 2)),
        ("Analyst. Posted 2 January 2027", None),
        ("exam on the 20th", date(2027, 1, 20)),
        ("exam on the 2nd, sadly", date(2027, 2, 2)),
        ("by the end of February", date(2027, 2, 28)),
        ("exam on Friday, 5 March", date(2027, 3, 5)),
    ],
)
def test_the_date_is_found_among_other_words(text, day):
    assert parse_study_time(text).day(MONDAY) == day


@pytest.mark.parametrize("text", ["Midterm: Feb 10\nFinal exam: April 28", "exam next friday"])
def test_a_text_with_two_likely_dates_is_asked_about(text):
    with pytest.raises(UnclearError, match="Is that"):
        parse_study_time(text).day(MONDAY)


@pytest.mark.parametrize(
    ("text", "off"),
    [
        ("only weekdays", (5, 6)),
        ("only mon, wed and fri", (1, 3, 5, 6)),
        ("no days off", ()),
        ("sat and sun off", (5, 6)),
        ("not on Fridays", (4,)),
    ],
)
def test_days_off_as_people_type_them(text, off):
    assert parse_study_time(text).days_off == off
