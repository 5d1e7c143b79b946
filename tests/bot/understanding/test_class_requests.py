from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from bot.authoring.bundled import bundled_courses
from bot.course.model import Course
from bot.reminders.errors import UnclearError
from bot.store.library import Edition
from bot.understanding.assignment_requests import read_assignment, read_subjects, split_people
from bot.understanding.rosters import Listed, read_roster

NOW, BERLIN = datetime(2027, 1, 4, 9, tzinfo=UTC), ZoneInfo("Europe/Berlin")
CARD = {"id": "q", "kind": "text", "prompt": "?", "answer": "!"}


@pytest.fixture(scope="module")
def editions():
    topic = {"id": "all", "title": "All", "questions": [CARD]}
    deck = Course(name="friday-quiz-3", title="Friday quiz 3", deck=True, concepts=[topic])
    return [Edition(course.name, "1", course) for course in (*bundled_courses(), deck)]


@pytest.mark.parametrize(
    ("text", "titles", "names", "when", "mark"),
    [
        ("statistics 1 March", ["Introductory statistics"], [], "03-01 22:59", None),
        ("joins by Friday at 5pm", ["Joins"], [], "01-08 16:00", None),
        ("sql joins due 2027-01-08T17:00, pass mark 70", ["Joins"], [], "01-08 16:00", 70),
        ("joins tomorrow 09:30 New York 90%", ["Joins"], [], "01-05 14:30", 90),
        ("sql for Friday", ["SQL"], [], "01-08 22:59", None),
        ("sql for Friday for Ada", ["SQL"], ["Ada"], "01-08 22:59", None),
        ("joins Friday midnight", ["Joins"], [], "01-08 22:59", None),
        ("joins to everyone by Friday", ["Joins"], [], "01-08 22:59", None),
        ("SQL for interviews within 14 days", ["SQL for interviews"], [], 14, None),
        (
            "python within two weeks of joining for Ada L, bo and @cy",
            ["Python"],
            ["Ada L", "bo", "@cy"],
            14,
            None,
        ),
        ("joins for <@1> <@2> by 9 March", ["Joins"], ["<@1>", "<@2>"], "03-09 22:59", None),
        (
            "variance and standard deviation, z-scores in 3 days",
            ["Variance", "Z-scores"],
            [],
            "01-07 22:59",
            None,
        ),
        ("variance and z-scores 1 March", ["Variance", "Z-scores"], [], "03-01 22:59", None),
        ("Friday quiz 3 Monday", ["Friday quiz 3"], [], "01-11 22:59", None),
    ],
)
def test_an_assignment_is_read_as_people_type_it(editions, text, titles, names, when, mark):
    wanted = read_assignment(text, NOW, BERLIN, editions)
    subject, people = split_people(wanted.rest, editions)
    found = [each.title for _, each in read_subjects(subject, editions, None)]

    assert [title[: len(start)] for title, start in zip(found, titles, strict=True)] == titles
    assert (people, wanted.within_days or f"{wanted.due:%m-%d %H:%M}", wanted.pass_mark) == (
        names,
        when,
        mark,
    )


@pytest.mark.parametrize("text", ["joins 03/04", "joins today 8am", "joins Friday 25:00"])
def test_an_unclear_or_past_time_is_refused(editions, text):
    with pytest.raises(UnclearError):
        read_assignment(text, NOW, BERLIN, editions)


ADA = Listed("Ada Lovelace", "1815", "ada@example.org")


@pytest.mark.parametrize(
    "text",
    [
        "Ada Lovelace, 1815, ada@example.org",
        "1. Ada Lovelace <ada@example.org> (1815)\n\n",
        "1815\tAda Lovelace\tada@example.org",
        "ada@example.org;1815;Ada Lovelace",
        "Ada Lovelace,1815,ada@example.org,Lab A",
        "sep=,\n# Exported: 2027-01-04\nAda Lovelace,1815.0,ada@example.org\nTotal,1,",
        'Participant,ID,Student email\n"Ada\nLovelace",1815.0,ada@example.org\nTotal,1,',
        "Biology 101, spring\n\nNAME;E-Mail;Student ID\nAda Lovelace;ada@example.org;1815\n;;\n",
        '"First name","Last name","ID number",Institution,"Email '
        'address"\nAda,Lovelace,1815,,ada@example.org',
    ],
)
def test_a_person_is_read_from_any_usual_list(text):
    assert read_roster(text) == [ADA]


@pytest.mark.parametrize("cell", ["n/a", "-", "#N/A", "NULL", "2.02701E+11"])
def test_a_placeholder_or_a_rounded_number_is_nobodys_id(cell):
    text = f"First name,Last name,ID number\nNa,Li,{cell}\nNan,Wu,{cell}"

    assert read_roster(text) == [Listed("Na Li"), Listed("Nan Wu")]


def test_an_id_beside_only_an_email_is_an_id():
    assert read_roster("1815,ada@example.org") == [Listed(ADA.email, "1815", ADA.email)]


def test_canvass_own_export_is_read():
    text = (
        "Student,ID,SIS User ID,SIS Login ID,Section,Essay (12)\n    Points Possible,,,,,10\n"
        '"Lovelace, Ada",77,1815,alovelace,Lab A,9\n"Student, Test",99,,abc,Lab A,\n'
    )
    assert read_roster(text) == [Listed("Lovelace, Ada", "1815", "alovelace", "77", "Lab A")]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ada, Bo, Cy", ["Ada", "Bo", "Cy"]),
        ("Lovelace, Ada", ["Lovelace, Ada"]),
        ("s01\ns02", ["s01", "s02"]),
        ("a@example.org, b@example.org", ["a@example.org", "b@example.org"]),
        ('"Li, Bo" <b@example.org>; Cy <c@example.org>;', ["Li, Bo", "Cy"]),
    ],
)
def test_bare_names_are_read(text, names):
    assert [each.name for each in read_roster(text)] == names
