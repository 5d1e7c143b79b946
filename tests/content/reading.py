"""Reading a posed question as a learner does, from its words alone."""

import re
from random import Random

from bot.course.model import Format
from bot.course.question import build_question

SEEDS = range(25)


def posed(course, item_id):
    concept, item = course.items[item_id]
    return [build_question(concept, item, Random(seed)) for seed in (SEEDS if item.draw else [0])]


def unexecuted(course):
    """Return the ids of the questions whose key is written down, rather than run or judged."""
    kinds = (Format.NUMBER, Format.CHOICE)
    return {item.id for _, item in course.items.values() if item.kind in kinds}


def blocks(text):
    """Return each code block as its language and its contents."""
    return re.findall(r"```(\w*)\n(.*?)```", text, re.DOTALL)


def code(question, language):
    return dict(blocks(question.prompt))[language]


def numbers(question):
    """Return the numbers in the sentences that open a prompt."""
    return [int(found) for found in re.findall(r"\b\d+\b", question.prompt.split("```")[0])]


def plain(answer):
    return answer.strip("`").replace("−", "-")


def replaced(question, language, option):
    """Return the code shown, with an option in place of what the question says to replace."""
    old, shown = re.search("replace `(.*?)`", question.prompt)[1], code(question, language)
    assert shown.count(old) == 1
    return shown.replace(old, plain(option))
