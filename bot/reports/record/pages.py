"""The Markdown pages of an export. They are for people; restoring does not use them."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date

from bot.chat.text import clip, counted
from bot.learner.evidence import Answer
from bot.learner.knowledge import Knowledge, apply_answer
from bot.reports.history import Key
from bot.reports.report_data import Titles

ROWS_A_PAGE = 100
README = """\
# My learning record

Exported by tutorbot. Each commit is one sitting, so `git log` is a diary of your studies, and
`git log -p ledger.md` shows each misconception going from open to resolved.

| File | Holds |
| --- | --- |
| `mastery.md` | How well you knew each topic just after you last answered on it |
| `ledger.md` | The misconceptions that your answers showed |
| `evidence/` | Every answer, a file for each sitting. The two pages above follow from these |
| `roadmap.md`, `reviews.md` | What lay ahead after your last sitting |
| `memories.yaml`, `profile.yaml` | What the tutor remembers in words, and your settings |
| `courses/` | The courses and decks that are your own |

`tutorbot restore --user NAME THIS-FOLDER` takes it all to another installation. It checks each
file against `manifest.yaml` first, so keep your own notes in new files.
"""
_MARKUP = re.compile(r"[\\`*_\[\]<>|&~$#]")


class Table:
    """A Markdown table in pages. Rows keep their position, so a commit changes few pages."""

    def __init__(self, name: str, title: str, *columns: str) -> None:
        self._name = name
        self._head = f"# {title}\n\n{_row(columns)}{_row(['---'] * len(columns))}"
        self._places: dict[Key, int] = {}
        self._rows: list[str] = []
        self._changed = {0}

    def set(self, key: Key, *cells: object) -> None:
        place = self._places.setdefault(key, len(self._places))
        self._rows[place : place + 1] = [_row([escape_markdown(f"{cell}") for cell in cells])]
        self._changed.add(place // ROWS_A_PAGE)

    def changed_pages(self) -> dict[str, bytes]:
        pages = {}
        for page in sorted(self._changed):
            rows = self._rows[page * ROWS_A_PAGE : (page + 1) * ROWS_A_PAGE]
            name = f"{self._name}-{page + 1}.md" if page else f"{self._name}.md"
            pages[name] = "".join([self._head, *rows]).encode()
        self._changed.clear()
        return pages


class ProgressPages:
    """The mastery and misconception pages, updated one sitting at a time."""

    def __init__(self, titles: Titles) -> None:
        self._titles = titles
        self._knowledge: Knowledge = {}
        self._mastery = Table("mastery", "Mastery", "Topic", "Mastery", "Answers", "On", "Course")
        columns = ("Misconception", "Status", "Times", "Last shown", "Resolved", "Course", "Id")
        self._ledger = Table("ledger", "Misconceptions", *columns)

    def after(self, answers: Sequence[Answer]) -> tuple[dict[str, bytes], list[str]]:
        """Return the pages that some answers change, and a line for each change of status."""
        before, titles, news = self._knowledge, self._titles, []
        for answer in answers:
            self._knowledge = apply_answer(self._knowledge, answer)
        for key in dict.fromkeys((answer.course, answer.concept) for answer in answers):
            skill = self._knowledge[key[0]].skills[key[1]]
            facts = (f"{skill.level:.0%}", skill.answers, skill.day, titles.course(key[0]))
            self._mastery.set(key, titles.concept(key), *facts)
        keys = (
            (a.course, m) for a in answers for m in (a.tested_misconception, a.misconception) if m
        )
        for course, slug in dict.fromkeys(keys):
            if state := self._knowledge[course].ledger.get(slug):
                name = titles.misconception((course, slug))
                cells = (state.status, state.times, state.day, state.resolved or "")
                self._ledger.set((course, slug), name, *cells, titles.course(course), slug)
                was = before[course].ledger.get(slug) if course in before else None
                if was is None or was.status != state.status:
                    news.append(f"{'Resolved' if state.resolved else 'Opened'}: {one_line(name)}")
        return self._mastery.changed_pages() | self._ledger.changed_pages(), news


def commit_subject(answers: Sequence[Answer], titles: Titles) -> str:
    topics = Counter(titles.concept((answer.course, answer.concept)) for answer in answers)
    (first, _), *rest = topics.most_common()
    more = f" and {counted(len(rest), 'other topic')}" if rest else ""
    score = f"{sum(answer.right for answer in answers)} of {len(answers)} right"
    return f"{answers[0].day}: {clip(one_line(first), 40)}{more}, {score}"


def reviews(due: Mapping[date, int]) -> bytes:
    rows = [("Due", "Questions"), ("---", "---"), *((f"{day}", f"{n}") for day, n in due.items())]
    return "".join(["# Reviews\n\n", *map(_row, rows)]).encode()


def roadmap(text: str) -> bytes:
    lines = [escape_markdown(line) for line in (text or "No goal is set.").split("\n")]
    return "\n\n".join(["# Roadmap", *filter(None, lines)]).encode() + b"\n"


def escape_markdown(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", one_line(text))


def one_line(text: str) -> str:
    return " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", text).split())


def _row(cells: Sequence[str]) -> str:
    return f"| {' | '.join(cells)} |\n"
