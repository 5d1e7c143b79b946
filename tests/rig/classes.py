"""A class in a scenario, and the deck that it is set."""

import csv
import re
from io import StringIO

CAPITALS = {"Peru": "Lima", "Mali": "Bamako", "Laos": "Vientiane", "Fiji": "Suva", "Cuba": "Havana"}


def deck_of(cards):
    rows = (f"Capital of {country}?,{city}\n" for country, city in cards.items())
    return ("front,back\n" + "".join(rows)).encode()


def rows_of(content):
    return list(csv.DictReader(StringIO(content.decode("utf-8-sig"))))


async def starts_a_class(teacher, name="Geography"):
    """Start a class in a DM, and return its code."""
    await teacher.says(f"/class new {name}")
    return re.search(r"class join (\w{3}-\w{3}-\w{3})", teacher.heard)[1]


async def joins(person, code):
    await person.says(f"/class join {code}")
    await person.presses("confirm")
    if "What name" in person.heard:
        await person.says(f"/class name {person.name}")


async def does_the_work(person, deck="capitals", **wrong):
    """Answer each card that an assignment asks once, wrongly for the countries given."""
    await person.says(f"/learn {deck}")
    asked = set()
    while (question := person.open_question) and question.item not in asked:
        asked.add(question.item)
        country = question.prompt.split()[-1].strip("?")
        await person.says(wrong.get(country, question.answer))
        if (still := person.state.focused) and still.stage == "confidence":
            await person.presses("Fairly sure")
    await person.says("/stop")


async def gradebook(teacher, layout=""):
    await teacher.says(f"/gradebook {layout}")
    return rows_of(teacher.screen[-1].pictures[0])


async def results(teacher):
    """Return each member's status and score on the only assignment."""
    return {row["name"]: (row["status"], row["score"]) for row in await gradebook(teacher)}
