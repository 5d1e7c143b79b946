"""From a message's likeliest intents to an action, a look-up, buttons, or a call to the model."""

import re

from bot.actions import talk
from bot.actions.base import Action
from bot.actions.lesson import Learn
from bot.activities.talk.requests import action_for
from bot.chat.text import plain_words
from bot.conversation.router import NextStep
from bot.conversation.state import State
from bot.grading.non_answers import NonAnswer, classify_non_answer
from bot.memory.notes import attribute_of
from bot.services.unit_of_work import UnitOfWork
from bot.understanding.guesses import is_open_question
from bot.understanding.intents import REQUESTS, Intent, Scores
from bot.understanding.recall import asks_about_oneself, looks_back
from bot.understanding.requests import is_note, read_forgetting, read_request, read_topic_to_teach
from bot.understanding.subjects import named_alone

# These were chosen on benchmarks/sentences/development.yaml.
SURE = 0.3
SURE_BY_WORDS_ALONE = 0.33
CLEAR_LEAD = 0.05
PLAUSIBLE = 0.15
SURE_OF_A_QUESTION = 0.6
"""Below this, a message that is worded as a question is first looked up in the courses."""
SURE_OF_A_MEMORY = 0.55
"""What a memory must score to answer a question that may be about something else."""
SURE_OF_THEIR_OWN = 0.45
SURE_OF_A_CLAUSE = 0.5
MAX_CHOICES = 3
MAX_CLAUSES = 5

_CLAUSE_END = re.compile(r"(?i)(?:[,;.?!] +(?:and |then |also )*| and (?:then |also )?| then )")
_POLITE = re.compile(r"(?i)(?:can|could|would|will|shall) (?:you|u|we) (?!explain|tell|say)")
_LOOKED_UP = (Intent.ASK, Intent.OFF_TOPIC, Intent.GUESS, Intent.CRISIS)
_MAY_BE_RECALL = (Intent.SHOW_MEMORY, Intent.GROUPS)
_NEED_FRESH_WORDS = (Intent.MORE, Intent.EXAMPLE, Intent.ABOUT_QUESTION, Intent.ASIDE)
_WHAT_TO_STUDY = re.compile(
    r"(?:(?:so|ok|okay) )?what (?:(?:should|shall|do) (?:i|we)|to) "
    r"(?:work on|study|learn|revise|practi[sc]e) (?:next|now|today|first)"
)
_WHAT_NEXT = re.compile(
    r"(?:(?:so|ok|okay) )?(?:what(?:s| is)? next|what now|where (?:should|do) i (?:start|begin)"
    r"|what (?:(?:should|shall|do) (?:i|we)|to) do (?:next|now|today|first))"
)
"""At a question or an explanation, these are about that."""
_CARDS_TO_WRITE = re.compile(r"(?i)\b(?:cards|(?:from|out of|about|on) \w)")


async def act_on(
    text: str, scores: Scores, work: UnitOfWork, state: State, *, use_model: bool = True
) -> Action | NextStep:
    """Do what is clearly meant. Anything else goes to the model, or to a look-up and buttons."""
    if action := await _by_wording(text, work, state):
        return action
    (intent, score), *others = (scores := _in_context(text, scores, state)).items()
    asks = classify_non_answer(text) is NonAnswer.QUESTION
    if not any(map(str.isalpha, text)) or (intent is Intent.GUESS and not asks):
        return talk.Chat(Intent.GUESS)
    sure = SURE if await work.deps.embedder.ready() else SURE_BY_WORDS_ALONE
    is_clear = score >= sure and not (others and score - others[0][1] < CLEAR_LEAD)
    best = await _choice(intent, text, work, state)
    # "Let's go over variance" may be unclear between a lesson and a review, but is no question.
    is_clear |= intent in (Intent.LEARN, Intent.REVIEW) and not asks and bool(best.request.subject)
    is_request = intent is Intent.RECALL or (intent in REQUESTS and _POLITE.match(text))
    is_settled = is_clear and (is_request or not asks or score >= SURE_OF_A_QUESTION)
    several = [] if state.exam or not others else await several_requests(text, work, state)
    if use_model and not state.exam and await work.model.is_available():
        is_refusal = intent is Intent.OFF_TOPIC and not asks and score >= SURE_OF_A_QUESTION
        if several or not (is_refusal or (is_settled and _is_plain(best))):
            return NextStep(talk.TalkWithModel())
    if several:
        return talk.ActOnAll(tuple(several))
    if is_clear and intent not in _LOOKED_UP:
        if not (state.exam or is_settled):
            return _look_up(text, best.action)
        may_be_recall = intent in _MAY_BE_RECALL or isinstance(
            best.action, talk.Propose | talk.Chat
        )
        if (
            may_be_recall
            and not state.exam
            and (asks_about_oneself(text) or is_open_question(text))
        ):
            return talk.RecallOrElse(text, _least_score(text), best.action)
        return best.action
    if state.exam:
        return talk.Chat(Intent.ASK if asks or intent is Intent.ASK else Intent.OFF_TOPIC)
    likely = [each for each, value in scores.items() if value >= PLAUSIBLE and not is_clear]
    likely = [each for each in likely if each is not Intent.ERASE or scores[each] >= SURE]
    offer = _offer([await _choice(each, text, work, state) for each in likely[:MAX_CHOICES]])
    not_found = talk.Chat(Intent.OFF_TOPIC if intent is Intent.OFF_TOPIC else Intent.ASK)
    return _look_up(text, offer or not_found)


async def _by_wording(text: str, work: UnitOfWork, state: State) -> Action | None:
    """Return the action for a message whose exact words settle it, whatever it sounds like."""
    editions, latest = (await work.editions()).values(), work.learner.course
    words = plain_words(text)
    if not state.focused and (subject := named_alone(editions, text, latest)):
        return talk.OfferLesson(subject.key)
    is_idle = not (state.focused or state.reading)
    if _WHAT_TO_STUDY.fullmatch(words) or (is_idle and _WHAT_NEXT.fullmatch(words)):
        return talk.SuggestNext()
    if (topic := read_topic_to_teach(text)) and (subject := named_alone(editions, topic, latest)):
        return Learn(subject.key)
    return talk.FindToForget(fact) if (fact := read_forgetting(text)) else None


def _look_up(text: str, otherwise: Action) -> Action:
    """Try the courses and then the memories. For "who's my interview with?", memories go first."""
    if not asks_about_oneself(text):
        asks = text.endswith("?") or is_open_question(text)
        then = talk.RecallOrElse(text, SURE_OF_A_MEMORY, otherwise) if asks else otherwise
        return talk.AskOrElse(text, otherwise=then)
    in_courses = talk.AskOrElse(text, otherwise=talk.RecallOrElse(text, otherwise=otherwise))
    is_about_theirs = "my" in plain_words(text).split()
    return talk.RecallOrElse(text, SURE_OF_THEIR_OWN, in_courses) if is_about_theirs else in_courses


async def _choice(intent: Intent, text: str, work: UnitOfWork, state: State) -> talk.Choice:
    editions = (await work.editions()).values()
    request = read_request(intent, text, editions, work.learner, work.now)
    return talk.Choice(request, await action_for(request, work, state))


def _least_score(text: str) -> float:
    return 0 if asks_about_oneself(text) else SURE_OF_A_MEMORY


def _is_plain(choice: talk.Choice) -> bool:
    """Tell whether a model would have nothing to add to a request."""
    request = choice.request
    if request.intent is Intent.MAKE_CARD and not request.cards:
        return not _CARDS_TO_WRITE.search(request.text)
    is_search = isinstance(choice.action, talk.AskCourse | talk.FollowUp)
    return request.intent not in (*_LOOKED_UP, *_NEED_FRESH_WORDS) and not is_search


def clauses_of(text: str) -> list[str]:
    """Split a message of a few clauses. One clause, or a long message, gives none."""
    clauses = [each for each in _CLAUSE_END.split(text) if " " in each.strip()]
    return clauses if 1 < len(clauses) <= MAX_CLAUSES else []


async def several_requests(text: str, work: UnitOfWork, state: State) -> list[talk.Choice]:
    """Read a message clause by clause, and return its requests if it makes more than one."""
    found: dict[Intent, str] = {}
    for clause in clauses_of(text):
        intent, score = next(iter((await work.deps.intents.scores(clause)).items()))
        if score >= SURE_OF_A_CLAUSE and (intent in REQUESTS or intent is Intent.ASK):
            found[intent] = f"{found[intent]}, {clause}" if intent in found else clause
    choices = [await _choice(*each, work, state) for each in found.items() if len(found) > 1]
    return [
        talk.Choice(
            request, _look_up(request.text, action) if request.intent is Intent.ASK else action
        )
        for request, action in choices
    ]


def _in_context(text: str, scores: Scores, state: State) -> Scores:
    """Put right two things that the classifier cannot know.

    Telling or asking for a memory sounds like that memory's subject. And with no question open,
    nothing is a guess at one.
    """
    if looks_back(text):
        return {Intent.RECALL: 1}
    intent, score = next(iter(scores.items()))
    is_idle_talk = (
        intent in (*_LOOKED_UP, Intent.ASIDE, Intent.GREETING) or score < SURE_OF_A_CLAUSE
    )
    is_statement = classify_non_answer(text) is not NonAnswer.QUESTION and "?" not in text
    if is_note(text) or (is_idle_talk and is_statement and attribute_of(text)):
        return {Intent.REMEMBER: 1}
    if state.focused:
        return scores
    return {each: score for each, score in scores.items() if each is not Intent.GUESS} or {
        Intent.ASK: 1
    }


def _offer(choices: list[talk.Choice]) -> Action | None:
    """Offer the choices that would do something. If all are only talk, take the likeliest."""
    if offered := [each for each in choices if not isinstance(each.action, talk.Chat)]:
        return talk.OfferChoices(tuple(offered))
    return choices[0].action if choices and choices[0].request.intent not in _LOOKED_UP else None
