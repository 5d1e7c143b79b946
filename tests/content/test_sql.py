"""The SQL course's keys, found by running the query that a learner reads on the rows described."""

import re
import sqlite3
from collections import Counter
from contextlib import closing
from itertools import product

import pytest

from bot.authoring.loading import BUNDLED, load
from tests.content.reading import blocks, code, numbers, plain, posed, replaced, unexecuted

COURSE = load(BUNDLED / "sql")


def run(query, tables):
    """Run a query on tables that are given as `{"name(columns)": rows}`."""
    with closing(sqlite3.connect(":memory:")) as database:
        for heading, rows in tables.items():
            database.execute(f"CREATE TABLE {heading}")
            marks = ", ".join("?" * len(heading.split(",")))
            rows = [row if isinstance(row, tuple) else (row,) for row in rows]
            database.executemany(f"INSERT INTO {heading} VALUES ({marks})", rows)
        return database.execute(query).fetchall()


def cell(text):
    text = text.strip(" '")
    return None if text == "NULL" else int(text) if text.isdigit() else text


def drawn_tables(text):
    tables = {}
    for table in dict(blocks(text))[""].strip().split("\n\n"):
        name, heading, *rows = table.split("\n")
        columns = ", ".join(heading.split())
        tables[f"{name[:-1]}({columns})"] = [tuple(map(cell, row.split())) for row in rows]
    return tables


def shop(users, orders):
    return {
        "users(id, name)": [(n, f"user {n}") for n in range(users)],
        "orders(id, user_id)": list(enumerate(orders)),
    }


# Each takes the numbers in a prompt's opening sentences, and builds the tables that they describe.
DESCRIBED = {
    "users-abroad": lambda uk, us, blank: {
        "users(country)": ["UK"] * uk + ["US"] * us + [None] * blank
    },
    "nothing-is-null": lambda same, moved, blank: {
        "orders(bill_to, ship_to)": [(1, 1)] * same + [(1, 2)] * moved + [(None, None)] * blank
    },
    "rows-of-a-left-join": lambda n, buyers, each: shop(n, [*range(buyers)] * each),
    "matching-phones": lambda shared, leads, users: {
        "leads(phone)": [*range(shared)] + [None] * leads,
        "users(phone)": [*range(shared)] + [None] * users,
    },
    "count-the-coupons": lambda ten, vip, blank: {
        "orders(coupon)": ["TEN"] * ten + ["VIP"] * vip + [None] * blank
    },
    "rows-of-two-columns": lambda shops, days, each: {
        "sales(shop, day, total)": list(product(range(shops), range(days), range(each)))
    },
    "count-after-left-join": lambda a, b, idle: shop(2 + idle, [0] * a + [1] * b),
    "in-with-repeats": lambda n, buyers, each: shop(n, [*range(buyers)] * each),
    "not-in-a-list-with-null": lambda n, buyers: shop(n, [*range(buyers), None]),
    "rank-after-a-tie": lambda top, high, middle, mid, low: {
        "scores(name, points)": [("Zoe", low)] + [("Al", high)] * top + [("Bo", mid)] * middle
    },
    "rows-of-a-window": lambda teams, each: {
        "staff(team, pay)": list(product(range(teams), range(each)))
    },
}


def only_row(rows):
    (row,) = rows
    return row


# How to say a result, where the question asks for neither a count of rows nor every value.
SAID = {
    "missing-founder": lambda rows: " and ".join(sorted({"Ann", "Bo", "Cy"} - set(dict(rows)))),
    "blank-sizes": lambda rows: f"One row, holding {only_row(rows)[0] or 'NULL'}",
    "rank-after-a-tie": lambda rows: dict(rows)["Zoe"],
    "lag-after-a-filter": lambda rows: dict(rows)[3],
    "running-total-with-a-tie": lambda rows: dict(rows)[2],
}


def values(rows):
    return ", ".join("NULL" if value is None else f"{value:g}" for row in rows for value in row)


def gives(query, tables, rows):
    try:
        return Counter(run(query, tables)) == Counter(rows)
    except sqlite3.OperationalError:
        return False


def replacing(tables, rows):
    """Test an option as a replacement, in a query that must be wrong without it."""

    def mends(question, option):
        assert not gives(code(question, "sql"), tables, rows)
        return gives(replaced(question, "sql", option), tables, rows)

    return mends


def rewriting(tables, rows, edits):
    """Test an option by making the edit, a pattern and its replacement, that its words describe."""

    def mends(question, option):
        query = code(question, "sql")
        assert not gives(query, tables, rows)
        (edit,) = (edit for words, edit in edits.items() if words in option)
        edited, changes = re.subn(*edit, query, flags=re.DOTALL)
        assert changes
        return gives(edited, tables, rows)

    return mends


def leaks(question, option):
    ticket = tuple(map(cell, re.fullmatch("Team (.*), status (.*)", option).groups()))
    return run(code(question, "sql"), {"tickets(id, team, status)": [(1, *ticket)]}) == [(1,)]


def is_lost(question, option):
    years = {"only in 2023": [2023], "no orders": [], "2023 and 2024": [2023, 2024]}
    tables = {
        "users(id, name)": [(name, name) for name in years],
        "orders(id, user_id, year)": [(1, name, year) for name in years for year in years[name]],
    }
    lost = set(years) - set(dict(run(code(question, "sql"), tables)))
    return any(name in option for name in lost) if lost else option.startswith("None")


def has_no_second(question, option):
    pay = list(map(int, option.split(",")))
    return run(code(question, "sql"), {"staff(pay)": pay}) != [(sorted(set(pay))[-2],)]


RANK = "RANK() OVER (ORDER BY pay DESC)"
TOTALS = (
    "WITH o AS (SELECT user_id, SUM(total) t FROM orders GROUP BY 1),"
    " r AS (SELECT user_id, SUM(amount) a FROM refunds GROUP BY 1)"
    " SELECT id, t, a FROM users JOIN o ON o.user_id = id JOIN r ON r.user_id = id"
)

# Each tries out one option, and says whether it does what the question asks for.
TRIED = {
    "shipped-orders": replacing({"orders(id, shipped)": [(1, "2024-05-01"), (2, None)]}, [(1,)]),
    "leaking-tickets": leaks,
    "half-fixed-left-join": is_lost,
    "aggregate-in-where": rewriting(
        {"users(email)": ["a", "a", "b"]},
        [("a",)],
        {
            "before there are any groups": (r"WHERE (.*)\n(GROUP.*)", r"\2 HAVING \1"),
            "has to come after": (r"(WHERE .*)\n(GROUP.*)", r"\2 \1"),
            "COUNT(email)": (r"\*", "email"),
            "also be in the `SELECT`": ("SELECT email", "SELECT email, COUNT(*)"),
        },
    ),
    "two-anns": replacing(
        {
            "users(id, name)": [(1, "Ann"), (2, "Ann")],
            "orders(id, user_id, total)": [(1, 1, 10), (2, 1, 20), (3, 2, 5)],
        },
        [("Ann", 30), ("Ann", 5)],
    ),
    "exists-for-everyone": replacing(shop(2, [0, 0]), [("user 0",)]),
    "mend-not-in": rewriting(
        {"items(id, name)": [(1, "pen"), (2, "ink")], "sales(item_id)": [1, None]},
        [("ink",)],
        {
            "WHERE item_id IS NOT NULL": ("sales", "sales WHERE item_id IS NOT NULL"),
            "AND id IS NOT NULL": (r"\)", ") AND id IS NOT NULL"),
            "DISTINCT": ("item_id", "DISTINCT item_id"),
            "WHERE NOT item_id = NULL": ("sales", "sales WHERE NOT item_id = NULL"),
        },
    ),
    "two-sums-one-join": rewriting(
        {
            "users(id)": [1],
            "orders(id, user_id, total)": [(1, 1, 10), (2, 1, 10)],
            "refunds(id, user_id, amount)": [(1, 1, 1), (2, 1, 2), (3, 1, 3)],
        },
        [(1, 20, 6)],
        {
            "CTE": (".+", TOTALS),
            "DISTINCT": (r"SUM\(", "SUM(DISTINCT "),
            "GROUP BY": ("BY u.id", "BY u.id, o.id, r.id"),
            "LEFT JOIN": ("JOIN", "LEFT JOIN"),
        },
    ),
    "rank-in-where": rewriting(
        {"staff(name, pay)": [("a", 4), ("b", 3), ("c", 2), ("d", 1)]},
        [("a",), ("b",), ("c",)],
        {
            "CTE": (
                ".+",
                f"WITH t AS (SELECT *, {RANK} r FROM staff) SELECT name FROM t WHERE r <= 3",
            ),
            "Name the rank": (
                ".+",
                f"SELECT name FROM (SELECT name, {RANK} r FROM staff WHERE r <= 3)",
            ),
            "HAVING": ("WHERE", "GROUP BY name HAVING"),
            "PARTITION BY": ("ORDER", "PARTITION BY name ORDER"),
        },
    ),
    "lag-across-meters": replacing(
        {"readings(meter, day, kwh)": [("a", 1, 10), ("b", 1, 50), ("a", 2, 13), ("b", 2, 57)]},
        [("a", 1, None), ("a", 2, 3), ("b", 1, None), ("b", 2, 7)],
    ),
    "no-second-place": has_no_second,
}


@pytest.mark.parametrize("item_id", sorted(unexecuted(COURSE) - set(TRIED)))
def test_a_predicted_result_is_what_the_query_returns(item_id):
    for question in posed(COURSE, item_id):
        if item_id in DESCRIBED:
            tables = DESCRIBED[item_id](*numbers(question))
        else:
            tables = drawn_tables(question.prompt)
        say = len if "How many rows" in question.prompt else SAID.get(item_id, values)

        assert plain(question.answer) == str(say(run(code(question, "sql"), tables)))


@pytest.mark.parametrize("item_id", TRIED)
def test_only_the_key_finds_or_mends_a_bug(item_id):
    (question,) = posed(COURSE, item_id)
    assert [each for each in question.options if TRIED[item_id](question, each)] == [
        question.answer
    ]


@pytest.mark.parametrize(
    ("concept_id", "rows"),
    [
        ("filtering", [("Chess",), ("Diary",)]),
        ("joins", [("Ann", 30), ("Bo", None), ("Cy", None)]),
        ("grouping", [("Oslo",)]),
        ("subqueries", [(3,)]),
        ("window-functions", [("Ann",), ("Bo",), ("Di",)]),
    ],
)
def test_a_worked_example_ends_on_the_rows_that_it_says(concept_id, rows):
    (example,) = (concept.example for concept in COURSE.concepts if concept.id == concept_id)
    query = "".join(block for step in example.steps for _, block in blocks(step))
    assert gives(query, drawn_tables(example.problem), rows)
