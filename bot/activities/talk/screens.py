"""Replies to free text whose words come from code."""

from collections.abc import Sequence
from datetime import date

from bot.actions.base import Action
from bot.actions.lesson import Learn, QuizMe
from bot.actions.questions import GiveUp
from bot.actions.record import Memory
from bot.actions.reminders import SetReminders
from bot.actions.review import StartReview
from bot.chat.days import long_day, relative_day, short_day
from bot.chat.messages import Block, Button, Kind, Role
from bot.chat.text import clip, counted
from bot.conversation.screens import NO_CHAT, button, notice, onward
from bot.learner.cards import Card
from bot.learner.mastery import HIGH
from bot.reports.progress import Progress, with_bar
from bot.understanding.subjects import Subject, subject_key

MAX_EPISODES = 12
GREETING = (
    "Hi, I'm your tutor. 👋\n\nI teach in five-minute lessons, remember what trips you up, and can "
    "bring things back just before you'd forget them."
)
WELCOME = "Any time. 🙂"
PICK_A_COURSE = "Name a topic, or pick one of these to begin."
ALREADY_OFF = "Reminders are already off."
NEWS_NOTED = "Thanks, I've noted that. Tell me a topic that you missed and we'll go over it."
CONFIRM_OFF = notice("Turn reminders off?", button("Turn off", SetReminders("off"), Role.CONFIRM))


def greeting(ways_on: Sequence[Button], *, known: bool) -> Block:
    return notice("Good to see you again. 👋" if known else GREETING, *ways_on)


def offer_lesson(subject: Subject) -> Block:
    learn = onward(f"Learn: {subject.title}", Learn(subject.key))
    return notice(f"I can teach you {subject.title}.", learn)


def not_understood(ways_on: Sequence[Button], *, empty: bool) -> Block:
    lead = "I didn't catch that" if empty else NO_CHAT
    return notice(f"{lead}. Name a topic, or pick one of these.", *ways_on)


def confirm_switch(action: Action, subject: Subject | None) -> Block:
    label = "Review" if isinstance(action, StartReview) else "Write me a question"
    if subject and isinstance(action, QuizMe):
        label = f"Quiz me: {subject.title}"
    return notice("We're in the middle of something. Switch?", button(label, action, Role.CONFIRM))


def confirm_pause(until: date) -> Block:
    pause = button("Pause until then", SetReminders(f"pause until {until}"), Role.CONFIRM)
    return notice(f"Pause reminders until {long_day(until)}?", pause)


def offer_answer(question: str) -> Block:
    text = "I can show it. It then counts as not known, so it'll come back."
    return notice(text, _show_answer(question))


def model_reply(text: str, *, chat: bool, helped_with: str | None, new_topic: str | None) -> Block:
    buttons = [_show_answer(helped_with)] if helped_with else []
    if new_topic:
        note = Memory(f"add I want to study {new_topic}")
        buttons.append(button("Add to my study list", note, Role.CONFIRM))
    return Block(Kind.NOTICE if chat else Kind.EXPLANATION, text, buttons=tuple(buttons))


def weaknesses(progress: Progress) -> Block:
    weakest = sorted((c for c in progress.concepts if c.mastery < HIGH), key=lambda c: c.mastery)[
        :3
    ]
    held = [f"⚠️ {each.name}" for each in progress.misconceptions if each.status == "open"]
    text = "Nothing you've studied is weak just now." if progress.answers else "I can't tell yet."
    if lines := [*(with_bar(c.mastery, c.title) for c in weakest), *held[:5]]:
        text = "\n".join(["Going by your answers, these need the most work:", "", *lines])
    if not weakest:
        return notice(text, onward("Next lesson", Learn()))
    learn = Learn(subject_key(weakest[0].course, weakest[0].id))
    return notice(text, onward(f"Work on {weakest[0].title}", learn))


def history(since: date, episodes: Sequence[tuple[date, str]]) -> str:
    lines = [f"{short_day(day)}: {clip(text, 120)}" for day, text in episodes if day >= since]
    heading = f"Since {since.day} {since:%B}"
    if len(lines) > MAX_EPISODES:
        heading += f", the last {MAX_EPISODES} of {len(lines)}"
    if not lines:
        return f"{heading} we haven't done anything together."
    return "\n• ".join([f"{heading}:", *lines[-MAX_EPISODES:]])


def brought_forward(subject: Subject, cards: Sequence[Card], today: date) -> Block:
    lesson = button(f"Lesson: {subject.title}", Learn(subject.key))
    if not cards:
        text = f"Noted. We haven't covered {subject.title} yet, so that's a good next step."
        return notice(text, lesson)
    due, moved = min(card.due for card in cards), counted(len(cards), "question")
    review = [onward("Review now", StartReview())] if due <= today else []
    when = relative_day(due, today)
    text = f"Noted. I've brought {moved} on {subject.title} forward, due {when}."
    return notice(text, *review, lesson)


def _show_answer(question: str) -> Button:
    return button("Show the answer", GiveUp(question), Role.REVEAL)
