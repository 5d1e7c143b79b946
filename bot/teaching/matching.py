"""Matches the text of a goal, syllabus or job posting to concepts by name."""

import re
from collections.abc import Iterable, Mapping

from bot.chat.text import plain_words
from bot.course.model import Concept, Course
from bot.teaching.syllabus import Topic

MAX_BRIEF_WORDS = 14
"""In a text this short, a single matching word is enough."""
_JOB = re.compile(
    r"\b(hiring|responsibilities|qualifications|years of experience|experience (with|in)|"
    r"proficien\w+|looking for an?|candidates?|salary|job|role)\b"
)
_NOT_A_SUBJECT = re.compile(
    r"\b(exams?|tests?|interviews?|midterm|finals?|quiz|syllabus|topics|review|revision|on|in|is|"
    r"introduction|break|requirements|skills|qualifications|week|unit|chapter|lecture|module|\d+)\b"
)
_ABOUT_TIME = re.compile(
    r"\b(minutes?|mins?|hours?|days?|off|only|weekends?|beginner|i|im|my|by|due|deadline|retake)\b"
)
_LABEL = re.compile(r"^\W*(?:(?:week|unit|chapter|lecture|module|topic)s? ?)?[\d-]+\W+", re.I)


def match_concepts(text: str, courses: Mapping[str, Course]) -> list[Topic]:
    """List the concepts that the text names.

    A course named without any concept, or in a job posting, contributes all of its concepts.
    """
    words = f" {plain_words(text)} "
    brief, job = len(words.split()) <= MAX_BRIEF_WORDS, bool(_JOB.search(words))
    found, first = {}, {}
    for key, course in courses.items():
        named = _mentioned(_course_names(course), words, brief=False)
        first[key] = min((words.find(f" {name}") for name in named), default=len(words))
        hits = {
            c.id: said for c in course.concepts if (said := _mentioned(_names(c), words, brief))
        }
        # One everyday word in a long text, such as "mean" or "graphs", proves nothing alone.
        sure = brief or named or any(" " in name for said in hits.values() for name in said)
        if named and (job or not hits):
            found[key] = list(course.by_id)
        elif sure or (len(hits) > 1 and not job):
            found[key] = list(hits)
    return [
        (key, concept) for key in sorted(found, key=first.__getitem__) for concept in found[key]
    ]


def uncovered_topics(text: str, courses: Mapping[str, Course]) -> list[str]:
    """List the topics of a syllabus or job posting that no course covers."""
    longest = 4
    if _JOB.search(plain_words(text)):
        lists = (part for part in re.split(r"\n|\. ", text) if match_concepts(part, courses))
        text, longest = re.sub(r"[()]| and | or |(?<=\w\w)/", ",", ",".join(lists)), 2
    entries = [_LABEL.sub("", part).strip(" .-•*\t") for part in re.split(r"[\n,;:]|\. ", text)]
    return [
        entry
        for entry in dict.fromkeys(entry.removeprefix("and ") for entry in entries)
        if len(entries) > 2
        and len(entry.split()) <= longest
        and _NOT_A_SUBJECT.sub("", plain_words(entry)).strip()
        and not _ABOUT_TIME.search(plain_words(entry))
        and not match_concepts(entry, courses)
    ]


def _course_names(course: Course) -> list[str]:
    return [course.name, course.title, *course.keywords]


def _names(concept: Concept) -> list[str]:
    # In "Two pointers and windows", "windows" alone does not name the concept.
    first, *rest = concept.title.split(" and ")
    halves = [half for half in rest if " " in half or " " not in first]
    return [concept.id, concept.title, first, *halves, *concept.keywords]


def _mentioned(names: Iterable[str], words: str, brief: bool) -> list[str]:
    """Return the names that occur. "Join our team" is not about joins, so plurals can matter."""
    plain = {name for name in map(plain_words, names) if len(name) > 2 and name != "cards"}
    return [
        name
        for name in plain
        if f" {name} " in words
        or ((brief or " " in name) and re.search(f" {name.removesuffix('s')}s? ", words))
    ]
