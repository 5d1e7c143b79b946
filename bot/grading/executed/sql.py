"""The verdict on a query."""

from collections.abc import Sequence

from bot.course.question import Question
from bot.grading.executed.ordering import with_ties_broken
from bot.grading.executed.queries import Expected, Result, feedback, read_results, rearranged
from bot.grading.executed.workers import SandboxError, Workers
from bot.grading.verdict import Grade
from bot.learner.evidence import Verdict


class SqlJudge:
    """Runs queries on each of a question's data sets."""

    def __init__(self) -> None:
        self.workers = Workers("sql")

    async def warm_up(self) -> None:
        await self.workers.warm_up()

    async def grade(self, question: Question, query: str) -> Grade:
        expected = await self.expected(question, question.answer)
        if failure := _broken(expected[0].result):
            raise SandboxError(failure)
        got = await self.run(question, query)
        given = _compared(question, query, got, expected)
        for other in question.also:
            if given.verdict is not Verdict.CORRECT:
                second = _compared(question, query, got, await self.expected(question, other))
                given = second if second.verdict is Verdict.CORRECT else given
        return given

    async def behaves_like(self, question: Question, query: str, known: str) -> bool:
        """Tell whether a query gives the same results as a known wrong one."""
        got, expected = await self.run(question, query), await self.expected(question, known)
        return all(
            mine.failure == theirs.result.failure
            if theirs.result.failure
            else theirs.admits(mine, ordered=question.ordered)
            for mine, theirs in zip(got, expected, strict=True)
        )

    async def faults(self, question: Question) -> list[str]:
        """Say what is wrong with the reference or the data."""
        expected = await self.expected(question, question.answer)
        for place, each in enumerate(expected, 1):
            if failure := _broken(each.result):
                return [f"on data set {place}, {failure}"]
            if not each.settled:
                return [f"on data set {place}, the reference's rows depend on how ties fall"]
        if all(each.admits(expected[0].result, ordered=question.ordered) for each in expected):
            return ["every data set gives the same result, so printing those rows would pass"]
        return []

    async def variations(self, setup: str, reference: str) -> tuple[str, ...]:
        lines = await self.workers.ask({"tables": setup, "data": [""], "reference": reference})
        (result,) = read_results(lines, 1)
        if failure := _broken(result):
            raise SandboxError(failure)
        return tuple(str(script) for (script,) in result.rows)

    async def run(self, question: Question, query: str, *, backwards: bool = False) -> list[Result]:
        data = question.data or ("",)
        request = {"tables": question.tables, "data": data, "query": query, "backwards": backwards}
        return read_results(await self.workers.ask(request), len(data))

    async def expected(self, question: Question, query: str) -> list[Expected]:
        results = await self.run(question, query)
        if results[0].failure:
            return [Expected(result) for result in results]
        others = [
            await self.run(question, variant)
            for variant in with_ties_broken(query, len(results[0].columns))
        ]
        others.append(await self.run(question, query, backwards=True))
        return [
            Expected(result, [other for other in rest if not other.failure])
            for result, *rest in zip(results, *others, strict=True)
        ]


def _broken(result: Result) -> str:
    return result.failure and f"the {'reference' if result.made else 'set-up'} {result.failure}"


def _compared(
    question: Question, query: str, got: Sequence[Result], expected: Sequence[Expected]
) -> Grade:
    def misses(results: Sequence[Result]) -> list[int]:
        pairs = enumerate(zip(results, expected, strict=True))
        return [
            place
            for place, (mine, theirs) in pairs
            if (place == 0 or not theirs.result.failure)
            and not theirs.admits(mine, ordered=question.ordered)
        ]

    wanted = expected[0].result
    if not (missed := misses(got)):
        if wanted.read and not got[0].read:
            notes = "Your query prints those rows without reading any table."
            return Grade(query, Verdict.INCORRECT, notes=notes)
        return Grade(query, Verdict.CORRECT)
    if not misses([rearranged(result, wanted.columns) for result in got]):
        ask = f"Could you send it with the columns in this order: {', '.join(wanted.columns)}?"
        return Grade(query, Verdict.UNSURE, ask=ask)
    for place in missed:
        mine, theirs = got[place], expected[place]
        shape = (len(mine.columns), len(mine.rows))
        misshapen = shape != (len(theirs.result.columns), len(theirs.result.rows))
        if theirs.settled or mine.failure or (place == 0 and misshapen):
            notes = feedback(mine, theirs, hidden=0 not in missed)
            return Grade(query, Verdict.INCORRECT, notes=notes)
    if 0 in missed:
        notes = "Rows tie here, and your query picks other ones than mine."
        return Grade(query, Verdict.UNSURE, notes=notes)
    return Grade(query, Verdict.CORRECT)
