"""The action that answers a request, whether rules read it or a model did."""

import re
from collections.abc import Mapping
from datetime import timedelta

from bot.actions import goal, library, questions, record, reminders, talk
from bot.actions.base import Action, Trait
from bot.actions.classes import AskAboutClass
from bot.actions.exam import StartExam
from bot.actions.lesson import Learn, Practise, QuizMe, RateReading
from bot.actions.menu import Introduce, Stop
from bot.actions.questions import ShowHint, SkipQuestion
from bot.actions.review import (
    SetConfidence,
    SetDeckOption,
    ShowDeckOptions,
    StartReview,
    StudyChosenCards,
)
from bot.conversation.state import State
from bot.learner.evidence import Confidence
from bot.services import catalog, goals
from bot.services.unit_of_work import UnitOfWork
from bot.understanding.intents import Intent
from bot.understanding.requests import Request
from bot.understanding.subjects import subject_key
from bot.understanding.terms import parse_query
from bot.understanding.wishes import PREFERENCES

_SUBJECT_OF_MORE = re.compile(r"(?i)\b(?:of|on|about) (.+)")
_PLAIN: Mapping[Intent, Action] = {
    Intent.DUE: record.ShowDue(),
    Intent.UNDO: questions.UndoAnswer(),
    Intent.REVIEW_MISSED: StudyChosenCards(),
    Intent.COURSES: library.Courses(),
    Intent.REMINDERS_STATUS: reminders.SetReminders(),
    Intent.SHOW_PLAN: goal.Plan(),
    Intent.WEAK_SPOTS: talk.ShowWeakSpots(),
    Intent.SHOW_MEMORY: record.Memory(),
    Intent.IMPORT: library.ExplainImport(),
    Intent.EXPORT: record.ExportRecord(),
    Intent.ERASE: record.AskToForget(),
    Intent.HELP: Introduce(),
    Intent.STRESS: talk.OfferLighterDay(),
}
"""The intents that have no details, and need no confirming."""
_DECK_CHANGES: Mapping[str, Action] = {
    "both": SetDeckOption("", "direction", text="both"),
    "reverse": SetDeckOption("", "direction", text="reverse"),
    "any_accents": SetDeckOption("", "any_accents", text="on"),
    "no_confidence": SetConfidence(on=False),
}


async def action_for(request: Request, work: UnitOfWork, state: State) -> Action:
    """Return the action for a request. A change comes wrapped in a proposal, to be confirmed."""
    if action := await _on_screen(request, work, state) or _follow_up(request, work, state):
        return action
    if action := _PLAIN.get(request.intent):
        return action
    if action := _harmless(request, work, state):
        return action
    if change := _change(request, work):
        is_refused = state.exam and Trait.DURING_EXAM not in change.traits
        return change if is_refused else talk.Propose(request, change)
    return talk.Chat(request.intent)


async def _on_screen(request: Request, work: UnitOfWork, state: State) -> Action | None:
    """Return what a request means for the question or the material on the screen."""
    intent, asked, current = request.intent, state.focused, state.lesson
    if asked and asked.stage == "answer":
        match intent:
            case Intent.HINT if asked.asker.gives_help:
                return ShowHint(asked.id)
            case Intent.SKIP:
                return SkipQuestion(asked.id)
            case Intent.MORE | Intent.EXAMPLE if not asked.asker.gives_help:
                return talk.Chat(Intent.ASK)
            case Intent.ABOUT_QUESTION if asked.asker.gives_help and "mean" in request.text:
                return talk.AskOrElse(request.text, otherwise=talk.Chat(Intent.ASK))
    elif intent is Intent.ABOUT_QUESTION:
        return talk.AskOrElse(request.text, otherwise=talk.Chat(Intent.ASK))
    elif current and (reading := current.reading) and not asked:
        if intent in (Intent.LOST, Intent.DONT_KNOW):
            return RateReading(reading.id, Confidence.NO_IDEA)
        if intent in (Intent.SKIP, Intent.ACKNOWLEDGE):
            edition = await catalog.get_version(work, current.course, current.edition)
            return reading.onward(edition.course)
    return None


def _follow_up(request: Request, work: UnitOfWork, state: State) -> Action | None:
    """Return the action for wanting more on a subject, which is the last one unless it is named."""
    if request.intent is Intent.LOST and not state.focused and state.recently_asked(work.now):
        return talk.FollowUp()
    if request.intent not in (Intent.MORE, Intent.EXAMPLE):
        return None
    more = talk.FollowUp(examples=request.intent is Intent.EXAMPLE)
    named = _SUBJECT_OF_MORE.search(request.text)
    if named and parse_query(named[1]).required:
        return talk.AskOrElse(named[1], examples=more.examples, otherwise=more)
    return more


def _harmless(request: Request, work: UnitOfWork, state: State) -> Action | None:  # noqa: C901
    subject = request.subject
    name = subject.key if subject else request.other_subject
    match request.intent:
        case Intent.LEARN | Intent.QUIZ if request.other_subject:
            start = Learn(name) if request.intent is Intent.LEARN else QuizMe(name)
            return talk.AskOrElse(name, otherwise=start)
        case Intent.QUIZ if request.written_fresh and work.settings.llm.model:
            return Practise(name)
        case Intent.LEARN if not name and (last := state.recently_asked(work.now)):
            refers_back = parse_query(request.text).refers_back
            return Learn(subject_key(last.course, last.concept) if refers_back else "")
        case Intent.LEARN:
            return Learn(name)
        case Intent.QUIZ:
            return QuizMe(name) if subject else talk.QuizOnAnything()
        case Intent.GROUPS:
            return AskAboutClass(request.text)
        case Intent.REVIEW:
            return QuizMe(name) if subject else StartReview(request.words)
        case Intent.RESUME | Intent.REPEAT if not state.focused and (state.lesson or state.sitting):
            return Learn() if state.lesson else StartReview()
        case Intent.STOP if not state.exam:
            return Stop()
        case Intent.PROGRESS:
            studied = subject and subject.concept and work.knowledge(subject.edition.id).skills
            is_studied = studied and subject and subject.concept and subject.concept.id in studied
            return record.Progress(subject.title if subject and is_studied else "")
        case Intent.CARDS if "draft" in request.text.casefold() and work.learner.course:
            return library.ShowDrafts(work.learner.course)
        case Intent.CARDS:
            return _cards(request, state)
        case Intent.SUMMARY:
            return talk.Summarise(subject.key if subject else "")
        case Intent.HISTORY:
            return talk.ShowHistory(request.day)
        case Intent.DECK_OPTIONS if not request.words:
            return ShowDeckOptions()
        case Intent.RECALL:
            return talk.Recall(request.text)
        case Intent.MNEMONIC if not request.words:
            return questions.AddMnemonic()
        case Intent.MAKE_CARD if not request.cards:
            return library.AddCard()
        case Intent.SET_PACE if request.number is None:
            return library.SetPace()
        case Intent.CREATE_COURSE if not (name and work.settings.llm.model):
            return library.CreateCourse()
        case Intent.DROP_PLAN if not goals.active(work):
            return goal.Plan("off")
    return None


def _cards(request: Request, state: State) -> Action:
    """Open the card on the screen, or else list those of the named or latest deck."""
    if (asked := state.focused) and asked.card:
        return library.OpenCard(*asked.key)
    return library.ListCards(request.subject.edition.id) if request.subject else library.MyCards()


def _change(request: Request, work: UnitOfWork) -> Action | None:  # noqa: C901
    subject, reminded = request.subject, work.learner.reminders.to
    match request.intent:
        case Intent.STOP:
            return Stop()
        case Intent.REMINDERS_ON:
            return reminders.TurnOnReminders(request.hour, request.zone, request.day)
        case Intent.REMINDERS_OFF if reminded:
            return reminders.SetReminders("off")
        case Intent.TAKE_BREAK if goals.active(work):
            return goal.BookBreak(text=f"{request.day} to {request.last_day}")
        case Intent.TAKE_BREAK if reminded and request.last_day:
            return reminders.SetReminders(f"pause until {request.last_day + timedelta(days=1)}")
        case Intent.SET_GOAL:
            return goal.NewGoal(text=request.text)
        case Intent.DROP_PLAN:
            return goal.Plan("off")
        case Intent.MOCK_EXAM:
            name = subject.key if subject else request.other_subject
            return StartExam(f"{name} {request.number or ''}".strip())
        case Intent.MAKE_CARD if request.cards:
            return library.AddCards(request.cards)
        case Intent.MNEMONIC:
            return questions.AddMnemonic(text=request.words)
        case Intent.SET_PACE:
            return library.SetPace(text=str(request.number))
        case Intent.REMEMBER:
            return record.AddNote(text=request.text)
        case Intent.CLASS_RESULT:
            return talk.NoteClassResult(request.text)
        case Intent.DECK_OPTIONS:
            return _DECK_CHANGES[request.words]
        case Intent.LINK:
            return record.Link()
        case Intent.CREATE_COURSE:
            return library.CreateCourse(text=subject.title if subject else request.other_subject)
    preference = PREFERENCES.get(request.intent)
    return record.SetPreference(*preference, request.today_only) if preference else None
