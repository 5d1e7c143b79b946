"""The Python course's keys, found by running the code that a learner reads."""

import ast
import heapq
import io
import re
import sys
from collections import Counter
from contextlib import contextmanager, redirect_stdout
from itertools import combinations, permutations, product
from math import log2
from random import Random

import pytest

from bot.authoring.loading import BUNDLED, load
from tests.content.reading import code, numbers, plain, posed, replaced, unexecuted

COURSE = load(BUNDLED / "python")
PRINTING = {
    item_id
    for item_id in unexecuted(COURSE)
    if re.search(r"What does (this|it) print\?", COURSE.items[item_id][1].prompt)
}
# These turn on an argument, and show nothing that can be run.
REASONED = {"slow-queue", "most-water", "what-can-be-halved", "which-heap-for-nearest"}


def run(source, **names):
    exec(source, names)
    return names


@contextmanager
def at_most(lines):
    """Stop code that never ends, by counting the lines that it runs."""
    left = iter(range(lines))

    def trace(*_):
        if next(left, None) is None:
            raise TimeoutError
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        yield
    finally:
        sys.settrace(before)


def comparisons(source, **lists):
    """Count how often the items of the given lists are compared."""
    count = 0

    class Counted(int):
        def __eq__(self, other):
            nonlocal count
            count += 1
            return int(self) == int(other)

        def __lt__(self, other):
            nonlocal count
            count += 1
            return int(self) < int(other)

        __hash__ = int.__hash__

    run(source, **{name: list(map(Counted, items)) for name, items in lists.items()})
    return count


def growth(cost):
    """Name the curve that best fits how a cost changes from n = 16 to n = 128."""
    curves = {
        "O(log n)": log2,
        "O(n)": float,
        "O(n log n)": lambda n: n * log2(n),
        "O(n²)": lambda n: n**2,
        "O(n² log n)": lambda n: n**2 * log2(n),
        "O(n³ log n)": lambda n: n**3 * log2(n),
    }
    ratio = cost(128) / cost(16)
    return min(curves, key=lambda name: abs(log2(curves[name](128) / curves[name](16) / ratio)))


def second_sum(question):
    *xs, target, first = numbers(question)
    assert (xs, first) == (sorted(xs), xs[0] + xs[-1])
    return xs[1] + xs[-1] if first < target else xs[0] + xs[-2]


def most_looks(n):
    return n and 1 + max(most_looks(n // 2), most_looks(n - n // 2 - 1))


def most_pops(question):
    (n,), rng = numbers(question), Random(0)
    lists = [range(n), range(n, 0, -1), *(rng.sample(range(n), n) for _ in range(20))]
    return max(n - len(run(code(question, "python"), xs=xs)["stack"]) for xs in lists)


def searches(question):
    words, banned = numbers(question)
    return words * comparisons(code(question, "python"), words=[-1], banned=range(banned))


def fits_the_tree(question):
    root, left, right = map(int, re.findall(r"\d+", question.prompt))
    (option,) = (each for each in question.options if left < int(each) < root < right)
    return option


def by_numbers(formula):
    return lambda question: formula(*numbers(question))


# Each works out the key of a question that prints nothing.
WORKED = {
    "quadratic-at-scale": by_numbers(lambda seconds, k: seconds * (100 * k) ** 2 // 100**2),
    "searching-a-list": searches,
    "sort-in-a-loop": lambda q: growth(
        lambda n: comparisons(code(q, "python"), xs=Random(0).sample(range(n), n))
    ),
    "shrinking-inner-loop": lambda q: growth(lambda n: run(code(q, "python"), n=n)["steps"]),
    "second-sum-tried": second_sum,
    "number-of-windows": by_numbers(lambda k, n: sum(i + k <= n for i in range(n))),
    "cost-of-the-inner-while": most_pops,
    "most-looks-needed": by_numbers(most_looks),
    "search-tree-gap": fits_the_tree,
}


def runs(xs):
    return [xs[i:j] for i, j in combinations(range(len(xs) + 1), 2)]


def postfix(tokens):
    *before, last = tokens
    if last not in ("+", "-"):
        return last
    left, right = postfix(before[:-1]), before[-1]
    return left + right if last == "+" else left - right


def second_smallest(h):
    assert all(h[(i - 1) // 2] <= h[i] for i in range(1, len(h)))
    return sorted(h)[1]


# What each function with a bug should have been.
MEANT = {
    "index-zero-bug": {"repeats": lambda xs: len(set(xs)) < len(xs)},
    "window-with-a-negative": {"has_run": lambda xs, k: k in map(sum, runs(xs))},
    "bracket-checker-bug": {"ok": lambda text: not text.replace("()", "").replace("()", "")},
    "postfix-bug": {"rpn": postfix},
    "last-one-unchecked": {"has": lambda xs, x: x in xs},
    "second-smallest-bug": {"second": second_smallest},
}
WORDS = ["".join(letters) for letters in product("abcd", repeat=4)]


def keeps_squares_apart(visit, **_):
    seen = set()
    for square in product(range(3), repeat=2):
        visit(seen, *square)
    return len(seen) == 9


def serves_by_rank_then_age(add, **_):
    h = []
    for n, rank in enumerate([2, 1, 2, 1]):
        add(h, rank, n, {"n": n})
    popped = [heapq.heappop(h) for _ in range(4)]
    return [part["n"] for each in popped for part in each if type(part) is dict] == [1, 3, 0, 2]


def finds_fewest_steps(steps, **_):
    for order in permutations([1, 2]):
        for near, far in permutations([1, 2]):
            graph = {0: order, near: [4], far: [3], 3: [4], 4: [0]}
            if steps(graph, 0) != {0: 0, 1: 1, 2: 1, 3: 2, 4: 2}:
                return False
    return True


# Each says whether the function shown, once changed, does what its question wants.
WORKS = {
    "list-as-a-key": keeps_squares_apart,
    "anagram-key": lambda groups, **_: (
        groups(WORDS) == len({frozenset(Counter(word).items()) for word in WORDS})
    ),
    "left-edge-goes-back": lambda longest, **_: all(
        longest(word) == max(len(part) for part in runs(word) if len(set(part)) == len(part))
        for word in ("abba", "abcb", "aa", "abbcd", "abcbd", "abccde")
    ),
    "endless-search": lambda last, **_: all(
        last(range(n), x) == x for n in range(1, 6) for x in range(n)
    ),
    "jumps-the-base": lambda alt, **_: all(alt(n) == sum(range(n, 0, -2)) for n in range(6)),
    "stack-for-a-queue": finds_fewest_steps,
    "tie-between-dicts": serves_by_rank_then_age,
}


def works(item_id, source):
    try:
        with at_most(20_000):
            return WORKS[item_id](**run(source))
    except (TypeError, RecursionError, TimeoutError):
        return False


def mended(question, option):
    if swap := re.fullmatch("Use `(.*)` for `(.*)`", option):
        return code(question, "python").replace(swap[2], swap[1])
    return replaced(question, "python", option)


def test_every_key_is_worked_out_here():
    assert unexecuted(COURSE) == PRINTING | {*WORKED, *MEANT, *WORKS} | REASONED


@pytest.mark.parametrize("item_id", sorted(PRINTING))
def test_a_predicted_output_is_what_the_code_prints(item_id):
    for question in posed(COURSE, item_id):
        with redirect_stdout(io.StringIO()) as output:
            run(code(question, "python"))
        assert plain(question.answer) == output.getvalue().strip(), question.prompt


@pytest.mark.parametrize("item_id", WORKED)
def test_a_key_follows_from_its_prompt(item_id):
    for question in posed(COURSE, item_id):
        assert question.answer == str(WORKED[item_id](question)), question.prompt


@pytest.mark.parametrize("item_id", MEANT)
def test_only_the_key_shows_a_bug(item_id):
    (question,) = posed(COURSE, item_id)
    shown = run(code(question, "python"))

    def shows_it(option):
        call = re.search("`(.*)`", option)[1]
        call = call if call[0].isalpha() else f"ok({call!r})"
        return eval(call, shown) != eval(call, dict(MEANT[item_id]))

    assert list(filter(shows_it, question.options)) == [question.answer]


@pytest.mark.parametrize("item_id", WORKS)
def test_only_the_key_mends_a_bug(item_id):
    (question,) = posed(COURSE, item_id)
    assert not works(item_id, code(question, "python"))
    mends = [option for option in question.options if works(item_id, mended(question, option))]
    assert mends == [question.answer]


@pytest.mark.parametrize("item_id", [i.id for _, i in COURSE.items.values() if i.kind.executed])
def test_the_example_in_a_prompt_is_what_the_reference_returns(item_id):
    (question,) = posed(COURSE, item_id)
    example, names = code(question, "python"), run(question.answer)
    *setup, call = ast.parse(example).body
    exec(ast.unparse(setup), names)
    stated = ast.literal_eval(re.search("# (.*?)(, by .*)?\n", example)[1])

    got = eval(ast.unparse(call), names)

    assert sorted(got) == sorted(stated) if "any order" in question.prompt else got == stated
