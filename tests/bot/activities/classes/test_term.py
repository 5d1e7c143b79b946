"""A whole term, checked against a gradebook that was worked out apart from the code."""

import re

import pytest

from tests.rig.classes import CAPITALS, deck_of, does_the_work, gradebook, joins

pytestmark = pytest.mark.slow

WEEK_TWO = {
    "Chad": "Ndjamena",
    "Togo": "Lome",
    "Oman": "Muscat",
    "Nepal": "Kathmandu",
    "Turkey": "Istanbul",
}
EXPECTED = """
s01-s10  one    passed       100  no
s11-s15  one    passed       80   no
s16-s18  one    in_progress  60   yes
s19-s20  one    passed       100  no
s21-s21  one    passed       100  no
s22-s22  one    passed       100  yes
s23-s24  one    in_progress  0    yes
s25-s26  one    not_started  0    yes
s28-s30  one    passed       100  yes
s01-s10  two    passed       100  no
s11-s15  two    in_progress  80   yes
s16-s26  two    not_started  0    yes
s28-s30  two    not_started  0    yes
s01-s02  safety passed       100  no
s03-s26  safety not_started  0    yes
s28-s28  safety passed       100  no
s29-s30  safety not_started  0    no
"""


def written_out():
    for span, title, status, score, late in map(str.split, EXPECTED.strip().splitlines()):
        first, last = map(int, re.findall(r"\d+", span))
        for n in range(first, last + 1):
            yield f"s{n:02}", title, status.replace("_", " "), score, late


async def test_a_term(world, study, clock):
    mia, max_ = world.person("mia"), world.person("max")
    s = {n: world.person(f"s{n:02}") for n in range(1, 31)}

    async def work(first, last, deck, **wrong):
        for n in range(first, last + 1):
            await does_the_work(s[n], deck, **wrong)

    # Monday 4 January. Two teachers, and 27 members by the channel's button.
    await study.hears("mia", "/class new Geography", manager=True)
    code = re.search(r"join (\S{11})", study.told("mia"))[1]
    for name in ("max", *(s[n].name for n in range(1, 28))):
        await study.press(name, "Join")
    await mia.says("/class teacher max")
    await mia.drops("one.csv", deck_of(CAPITALS))
    await mia.drops("safety.csv", deck_of({"Kenya": "Nairobi"}))
    await mia.says("/assign one Friday 17:00")
    await mia.says("/assign safety within 14 days")
    await work(1, 10, "one")
    await work(1, 2, "safety")
    await work(11, 15, "one", Peru="Cusco")
    await work(16, 20, "one", Peru="Cusco", Mali="Timbuktu")
    await work(23, 24, "one", **dict.fromkeys(CAPITALS, "I don't know"))
    await work(27, 27, "one")
    await clock.advance(days=1)
    await work(19, 20, "one")
    await max_.says("/assign extend s21 on one to 12 January")

    # The second week. The other teacher's deck has a wrong key.
    await clock.advance(days=6)
    assert "Time is up on one" in mia.screen[-1].text
    assert "18 of 27 passed" in max_.screen[-1].text
    await work(21, 22, "one")
    for n in (28, 29, 30):
        await joins(s[n], code)
    await work(28, 30, "one")
    await max_.drops("two.csv", deck_of(WEEK_TWO))
    await max_.says("/assign two Friday pass mark 100")
    await work(1, 10, "two", Turkey="Ankara")
    await work(11, 15, "two")

    # The third week: the key is corrected after the date, and one member is erased.
    await clock.advance(days=9)
    await max_.drops("two.csv", deck_of(WEEK_TWO | {"Turkey": "Ankara"}))
    await work(28, 28, "safety")
    await s[27].says("/forget")
    await s[27].presses("confirm")
    await world.restart()

    def brief(rows):
        return sorted(
            tuple(r[k] for k in ("name", "assignment", "status", "score", "late")) for r in rows
        )

    assert brief(await gradebook(mia)) == brief(await gradebook(max_)) == sorted(written_out())

    # A new term, with one member who takes the class again.
    await mia.says("/class copy Geography autumn 6 September")
    new_code = re.search(r"join (\S{11})", mia.heard)[1]
    await mia.says("/class archive")
    await mia.presses(mia.buttons()[0])
    clock.skip(days=229)
    await joins(s[1], new_code)
    await does_the_work(s[1], "one", Peru="Cusco")

    rows = await gradebook(max_)
    assert [(r["assignment"], r["status"], r["score"], r["due"][:16]) for r in rows] == [
        ("one", "passed", "80", "2027-09-10 17:00"),
        ("safety", "not started", "0", "2027-09-20 09:00"),
        ("two", "not started", "0", "2027-09-17 23:59"),
    ]
