"""Replies to free text whose words come from code."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta
from math import ceil
from random import Random

from bot.actions.base import Action
from bot.actions.codec import encode
from bot.actions.goal import BookBreak
from bot.actions.lesson import Learn, QuizMe
from bot.actions.menu import Introduce, Stop
from bot.actions.record import Memory
from bot.actions.reminders import SetReminders
from bot.actions.review import StartReview
from bot.actions.talk import AskCourse, AskOrElse, Choice, Decide, LightenDay, Propose, ReadBack
from bot.chat.days import long_day, relative_day, short_day
from bot.chat.messages import Block, Button, Kind, Role, Source
from bot.chat.text import clip, counted, paragraphs
from bot.conversation.screens import button, notice, onward
from bot.learner.cards import Card
from bot.learner.facts import Fact, FactKind
from bot.learner.profile import zone_name
from bot.reports.progress import WeakSpots, with_bar
from bot.services.search import Quote
from bot.teaching.preferences import SLOTS
from bot.understanding.distress import DIRECTORY
from bot.understanding.intents import Intent
from bot.understanding.recall import RecallQuery
from bot.understanding.requests import Request
from bot.understanding.subjects import Subject, subject_key
from bot.understanding.wishes import PREFERENCES

MAX_EPISODES = 12
MAX_LABEL = 60
MAX_POINTS = 10
GREETING = (
    "Hi, I'm your tutor. 👋\n\nI teach in five-minute lessons, remember what trips you up, and can "
    "bring things back just before you'd forget them.\n\nJust tell me what you want, such as "
    "“teach me SQL” or “what is a z-score?”, or drop in your own notes or deck."
)
PICK_A_COURSE = "Name a topic, or pick one of these to begin."
ALREADY_OFF = "Reminders are already off."
NOTHING_TO_SUM_UP = "Send me your notes as a file or a paste, or name a topic, and I'll sum it up."
DATE_NOTED = "I've noted the date."
NEWS_NOTED = "Thanks, I've noted that. Tell me a topic that you missed and we'll go over it."
STILL_HERE = (
    "Thank you for telling me. I can't give you the help that a person can, so please do reach "
    f"someone you trust, or a helpline at {DIRECTORY}. There's no hurry to study. If you want "
    "to later, just say so."
)
TAKE_CARE = (
    f"Take care of yourself, and keep {DIRECTORY} to hand. I'm here whenever you want to study."
)
LIGHTER_DAY = "Done. No more new cards today, and I'll keep the next lesson short and simple."
NOTHING_TO_FORGET = notice(
    "I can't find that in what I remember.", button("What you know of me", Memory())
)

ASSIGNMENT_FIRST = "This assignment comes first."
LESSON_UNDER_WAY = notice("We're partway through a lesson.", onward("Resume the lesson", Learn()))
REVIEWS_WAITING = notice(
    "Reviews come first, and some are waiting.",
    onward("Review now", StartReview()),
    button("Next lesson", Learn()),
)
NEW_CARDS_WAITING = notice("Today's new cards are waiting.", onward("Start", StartReview()))
FIXED_REPLIES = {
    Intent.REMINDERS_OFF: ALREADY_OFF,
    Intent.TAKE_BREAK: "Take as long as you like. Reminders are off, so I won't write first.",
    Intent.GOODBYE: "Bye for now. 👋 Everything is saved, so we can pick up whenever you like.",
}
"""These are the same whatever is on the screen."""
PLEASANTRIES = {
    Intent.THANKS: ("Any time. 🙂", "You're welcome.", "Glad to help."),
    Intent.ACKNOWLEDGE: ("👍", "Good.", "Here when you need me."),
    Intent.HOLD: ("Take your time.", "No rush."),
    Intent.SIGH: ("It can be a slog. A few minutes at a time is plenty.",),
    Intent.ASIDE: ("Fair enough. I'm here when you want to study.",),
}
NOT_FOUND = {
    Intent.ASK: "I can't find that in your courses or notes. Send me notes on it, and I'll know.",
    Intent.OFF_TOPIC: "That's not in your courses or notes, and those are all that I know.",
}
_DECK_CHANGES = {
    "both": "Study this deck both ways?",
    "reverse": "Study this deck back to front?",
    "any_accents": "Take answers without their accents in this deck?",
    "no_confidence": "Stop asking how sure you are?",
}
_CONFIRM_LABELS = {Intent.STOP: "Hand in", Intent.DECK_OPTIONS: "Change it"}
_RECALLED = {
    FactKind.QUESTION: "you asked “{}”",
    FactKind.NOTE: "you told me “{}”",
    FactKind.MNEMONIC: "your note on {}",
}
_NOTHING_RECALLED = {
    FactKind.QUESTION: "I can't find a question like that from you",
    FactKind.MNEMONIC: "I can't find a note of yours on a card like that",
    FactKind.MIX_UP: "I haven't seen you give one card's answer for another",
}
_LABELS = {
    Intent.GROUPS: "Classes and groups",
    Intent.LEARN: "Start a lesson",
    Intent.QUIZ: "Quiz me",
    Intent.REVIEW: "Review",
    Intent.DUE: "What's due",
    Intent.RESUME: "Carry on",
    Intent.STOP: "Stop for now",
    Intent.UNDO: "Undo my last answer",
    Intent.REVIEW_MISSED: "Redo today's misses",
    Intent.DECK_OPTIONS: "Deck options",
    Intent.COURSES: "See the courses",
    Intent.CARDS: "See my cards",
    Intent.SUMMARY: "Sum it up",
    Intent.REMINDERS_ON: "Set a reminder",
    Intent.REMINDERS_OFF: "Turn reminders off",
    Intent.TAKE_BREAK: "Take a break",
    Intent.REMINDERS_STATUS: "See my reminders",
    Intent.SET_GOAL: "Make a plan",
    Intent.SHOW_PLAN: "See my plan",
    Intent.DROP_PLAN: "Drop my plan",
    Intent.MOCK_EXAM: "Start a mock exam",
    Intent.PROGRESS: "See my progress",
    Intent.WEAK_SPOTS: "See my weak spots",
    Intent.HISTORY: "What we've done",
    Intent.CLASS_RESULT: "Note this result",
    Intent.MAKE_CARD: "Add a card",
    Intent.SET_PACE: "Change new cards a day",
    Intent.SHOW_MEMORY: "What you know of me",
    Intent.REMEMBER: "Remember it",
    Intent.RECALL: "What I told or asked you",
    Intent.MNEMONIC: "Add the note",
    Intent.IMPORT: "Import a file",
    Intent.EXPORT: "Export my record",
    Intent.ERASE: "Erase my data",
    Intent.LINK: "Get a link code",
    Intent.CREATE_COURSE: "Write a course",
    Intent.HELP: "What you can do",
    Intent.MORE: "Tell me more",
    Intent.EXAMPLE: "Show an example",
    Intent.HINT: "Give me a hint",
    Intent.SKIP: "Skip it",
    Intent.LOST: "Explain another way",
    Intent.STRESS: "It's all too much",
} | {intent: SLOTS[slot][value].capitalize() for intent, (slot, value) in PREFERENCES.items()}


def greeting(ways_on: Sequence[Button], name: str, *, known: bool) -> Block:
    again = f"Good to see you again{f', {name}' if name else ''}. 👋"
    return notice(again if known or name else GREETING, *ways_on)


def small_talk(intent: Intent, ways_on: Sequence[Button], rng: Random) -> Block:
    """Reply to talk when nothing is on the screen."""
    if intent in PLEASANTRIES:
        return notice(rng.choice(PLEASANTRIES[intent]))
    if intent in NOT_FOUND:
        return notice(NOT_FOUND[intent], *ways_on)
    lead = "I didn't catch that."
    if intent in (Intent.MORE, Intent.EXAMPLE, Intent.LOST):
        lead = "Which topic do you mean?"
    elif intent is not Intent.GUESS:
        lead = "No question is open just now."
    return notice(f"{lead} Ask me something, name a topic, or pick one of these.", *ways_on)


def offer_lesson(subject: Subject) -> Block:
    learn = onward(f"Learn: {subject.title}", Learn(subject.key))
    return notice(
        f"I can teach you {subject.title}.", learn, button("Quiz me on it", QuizMe(subject.key))
    )


def next_topic(subject: Subject, *, is_planned: bool) -> Block:
    where = "on your plan" if is_planned else f"in {subject.edition.course.title}"
    learn = onward(f"Learn: {subject.title}", Learn(subject.key))
    return notice(f"Next {where} is {subject.title}.", learn)


def read_back(proposal: Propose, today: date) -> ReadBack:
    question = _question_about(proposal.request, proposal.change, today)
    intent = proposal.request.intent
    label = (
        "Add the cards"
        if proposal.request.cards[1:]
        else _CONFIRM_LABELS.get(intent, _LABELS[intent])
    )
    return ReadBack(question, label, encode(proposal.change))


def confirmation(asking: ReadBack, yes: Decide) -> Block:
    no = button("No thanks", replace(yes, yes=False), Role.CANCEL)
    return notice(asking.question, button(asking.label, yes, Role.CONFIRM), no)


def is_that_your_answer(text: str, yes: Decide) -> Block:
    return notice(
        f"Is that your answer? “{clip(text, 120)}”",
        button("Yes, mark it", yes, Role.CONFIRM),
        button("No, it isn't", replace(yes, yes=False), Role.CANCEL),
    )


def declined(*, question_open: bool) -> str:
    return "Okay, nothing has changed." + " The question is still open." * question_open


def offered(readings: Sequence[Choice], today: date) -> list[tuple[str, Action]]:
    """Label the readings of a message that suit a button. A change is still read back."""
    found = []
    for request, action in readings:
        if label := _LABELS.get(request.intent):
            label += f": {request.subject.title}" if request.subject else ""
            chosen = action.otherwise or Introduce() if isinstance(action, AskOrElse) else action
            if isinstance(action, Propose):
                chosen = read_back(action, today)
            found.append((clip(label, MAX_LABEL), chosen))
    return found


def choices(labelled: Sequence[tuple[str, Action]]) -> Block:
    buttons = [button(label, action) for label, action in labelled]
    which = "one of these" if buttons[1:] else "this"
    if not any(isinstance(action, Introduce) for _, action in labelled):
        buttons.append(button("Something else", Introduce()))
    return notice(f"I'm not sure that I follow. Did you mean {which}?", *buttons)


def exam_rules(left: timedelta) -> str:
    minutes = counted(ceil(left / timedelta(minutes=1)), "minute")
    return f"You have {minutes} left. I can't add to a question in an exam, but you can skip it."


def nothing_more(*, question_open: bool) -> str:
    if question_open:
        return "I can't say more without giving this one away. The question is still open."
    return "That's all that your courses and notes have on that."


def quote(found: Quote, more: AskCourse | None, *, helped: bool, mid_reading: bool) -> Block:
    buttons = [button("More", more)] if more else []
    if not helped:
        buttons.append(button("Quiz me on this", QuizMe(subject_key(found.course, found.concept))))
    if mid_reading:
        buttons.append(onward("Back to the lesson", Learn()))
    return Block(
        Kind.EXPLANATION,
        found.text,
        title=f"📖 {found.where}",
        why="The question is still open, and your answer will count as helped." if helped else "",
        buttons=tuple(buttons),
        source=Source(found.course_title, found.place),
    )


def summary(subject: Subject, points: Sequence[tuple[str, str]]) -> Block:
    """List each part's heading and opening words."""
    lines = [f"• {place}: {clip(text, 200)}" for place, text in points[:MAX_POINTS]]
    if left := len(points) - len(lines):
        lines.append(f"And {counted(left, 'more part')}. Ask me about any of them.")
    return Block(
        Kind.EXPLANATION,
        "\n".join(lines) if points[1:] else points[0][1],
        title=f"📖 {subject.title}, in brief",
        why="This is how each part opens, in its own words." if points[1:] else "",
        buttons=(button("Quiz me on this", QuizMe(subject.key)),),
    )


def support(helpline: str, *, reminders_paused: bool) -> str:
    return paragraphs(
        "I'm really sorry that you're going through this, and I'm glad you said it. You matter "
        "far more than any of this studying.",
        "I'm only a study program, and you deserve a person. Please talk to someone now: a friend, "
        "family, or a helpline. If this is about someone else, a helpline can guide you too.",
        helpline,
        f"{DIRECTORY} lists free, confidential lines in most countries. If anyone is in danger "
        "right now, call your local emergency number.",
        "Everything here can wait." + " I won't send any reminders for a day." * reminders_paused,
    )


def stress(today: date, *, studying: bool, has_plan: bool, has_reminders: bool) -> Block:
    buttons = [button("Make today lighter", LightenDay())]
    tomorrow = today + timedelta(days=1)
    if has_plan:
        buttons.append(button("Take two days off", BookBreak(text=f"{today} to {tomorrow}")))
    elif has_reminders:
        buttons.append(button("Take two days off", SetReminders("pause 2d")))
    if studying or len(buttons) == 1:
        buttons.append(button("Stop for today", Stop()))
    return notice(
        "That sounds like a lot, and it's fine to ease off. Nothing is lost by resting, and even "
        "five minutes counts. Would a lighter day or a break help?\n\n"
        f"If it's more than study stress, please tell someone. {DIRECTORY} lists helplines.",
        *buttons,
    )


def _question_about(request: Request, change: Action, today: date) -> str:  # noqa: C901
    subject = request.subject.title if request.subject else request.other_subject
    day, last_day = request.day, request.last_day
    match request.intent:
        case Intent.REMINDERS_ON:
            at = f" at {request.hour:%H:%M}" if request.hour else ""
            at += f" ({zone_name(request.zone)})" if request.zone else ""
            start = f", starting {relative_day(day, today)}" if day else ""
            return f"Remind you{at}{start}? I write once a day at most, when something is due."
        case Intent.TAKE_BREAK if day and last_day and isinstance(change, BookBreak):
            span = long_day(day) + (f" to {long_day(last_day)}" if last_day > day else "")
            return f"Take {span} off? I'll replan around it, and won't write then."
        case Intent.TAKE_BREAK if last_day:
            return f"Pause reminders from now until {long_day(last_day + timedelta(days=1))}?"
        case Intent.SET_GOAL:
            details = (
                subject,
                day and f"by {long_day(day)}",
                request.number and f"{request.number} minutes a day",
            )
            known = ", ".join(str(each) for each in details if each)
            lead = "for this:" if subject else "for that" + "," * bool(known)
            return f"Shall I plan your days {lead} {known}".strip() + "?"
        case Intent.MOCK_EXAM:
            return f"Start a timed mock exam{f' on {subject}' if subject else ''}? It has no hints."
        case Intent.MAKE_CARD if cards := request.cards:
            lead = f"Add these {len(cards)} cards?" if cards[1:] else "Add this card?"
            return "\n".join([lead, *(f"{front} → {back}" for front, back in cards)])
        case Intent.DECK_OPTIONS:
            return _DECK_CHANGES[request.words]
        case Intent.MNEMONIC:
            return f"Keep this with the card? “{clip(request.words, 200)}”"
        case Intent.SET_PACE:
            return f"Make it {counted(request.number or 0, 'new card')} a day from each deck?"
        case Intent.REMEMBER:
            return f"Shall I remember this? “{clip(request.text, 200)}”"
        case Intent.CLASS_RESULT:
            is_topic = request.subject and request.subject.concept
            return f"Shall I note that{f', and review {subject} sooner' if is_topic else ''}?"
        case Intent.CREATE_COURSE:
            return f"Write a course on {subject}?"
        case Intent.STOP:
            return "Hand the exam in now?"
        case Intent.LINK:
            return "Two accounts can share one record. Shall I make a code to send from the other?"
        case Intent.DROP_PLAN:
            return "Drop your plan? Your progress and reviews stay."
        case Intent.REMINDERS_OFF:
            return "Turn reminders off?"
    return (
        f"{_LABELS[request.intent]} {'for this sitting' if request.today_only else 'from now on'}?"
    )


def weaknesses(spots: WeakSpots) -> Block:
    bars = [with_bar(each.mastery, each.title) for each in spots.topics[:3]]
    held = [f"⚠️ {name}" for name in spots.misconceptions[:5]]
    text = "Nothing you've studied is weak just now." if spots.has_studied else "I can't tell yet."
    if bars or held:
        text = "\n".join(["Going by your answers, these need the most work:", "", *bars, *held])
    if not spots.topics:
        return notice(text, onward("Next lesson", Learn()))
    weakest = spots.topics[0]
    learn = Learn(subject_key(weakest.course, weakest.concept))
    return notice(text, onward(f"Work on {weakest.title}", learn))


def history(since: date, episodes: Sequence[tuple[date, str]]) -> str:
    lines = [f"{short_day(day)}: {clip(text, 120)}" for day, text in episodes if day >= since]
    heading = f"Since {since.day} {since:%B}"
    if len(lines) > MAX_EPISODES:
        heading += f", the last {MAX_EPISODES} of {len(lines)}"
    if not lines:
        return f"{heading} we haven't done anything together."
    return "\n• ".join([f"{heading}:", *lines[-MAX_EPISODES:]])


def recalled(query: RecallQuery, found: Sequence[tuple[date, Fact]], *, is_sure: bool) -> Block:
    """Show memories with their dates. One question alone comes with its answer."""
    if not found:
        nothing = _NOTHING_RECALLED.get(query.kinds[0], "I can't find that in what you've told me")
        text = nothing + (" then." if query.days and not query.subject else ".")
        return notice(text, button("What you know of me", Memory()))
    lines = [
        f"{long_day(day)}: {_RECALLED.get(fact.kind, '{}').format(clip(fact.text, 300))}"
        + f" ({fact.why})" * (fact.kind is FactKind.QUESTION)
        for day, fact in found[:MAX_EPISODES]
    ]
    if left := len(found) - len(lines):
        lines.append(f"And {left} earlier. Name a subject or a day to narrow it down.")
    if not is_sure:
        return notice(paragraphs("I'm not sure that I have that. This is the closest:", *lines))
    best = found[0][1]
    if best.kind is not FactKind.QUESTION or (found[1:] and not query.subject):
        return notice(paragraphs(*lines))
    quiz = (
        [button("Quiz me on this", QuizMe(subject_key(best.course, best.concept)))]
        if best.course
        else []
    )
    return notice(paragraphs(lines[0], best.value, *lines[1:]), *quiz)


def own_note(note: Fact) -> Block:
    return notice(f"🪢 Your note: {note.value}", why="Your answer will count as helped.")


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
