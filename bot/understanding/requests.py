"""The details of a request made in a sentence: its subject, its time, its dates and so on."""

import re
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from difflib import get_close_matches

from dateutil import parser

from bot.chat.text import plain_words
from bot.learner.profile import Learner
from bot.reminders import dates, study_time, zones
from bot.reminders.errors import UnclearError
from bot.store.library import Edition
from bot.understanding.arguments import read_card
from bot.understanding.intents import Intent
from bot.understanding.recall import asks_about_oneself, read_recall
from bot.understanding.subjects import (
    Subject,
    find_subject,
    mentioned_concept,
    mentioned_course,
    titled_with,
)

USUAL_BREAK = timedelta(days=7)
_WITH_SUBJECT = (
    *(Intent.LEARN, Intent.QUIZ, Intent.REVIEW, Intent.MOCK_EXAM, Intent.SET_GOAL),
    *(Intent.PROGRESS, Intent.CREATE_COURSE, Intent.CLASS_RESULT, Intent.CARDS, Intent.SUMMARY),
)
_BEFORE_SUBJECT = re.compile(r"\b(?:on|about|teach me|learn|study|revise|practi[sc]e)\b(?= (.+))")
_TEACH_ME = re.compile(
    r"(?:(?:please|can you|could you) )*teach me (?:about )?(?:the )?(.+?)(?: please)?"
)
_NO_SUBJECT = frozenset(
    """on about learn study revise practise practice
    a an the my some something anything everything it this that these those them what whatever
    any more new next now today tonight again please pls plz thanks bit little lot of for to with
    and i me we you u ive weve just stuff things thing topic topics subject lesson lessons course
    deck cards material else quick quickly basics covered learned learnt studied did so far have
    can how do go let lets while minutes min mins last time yesterday week random know your pick
    in up all right then first session chapter unit problems questions exercises
    exam test quiz mock paper""".split()  # noqa: SIM905
)
_CLOCK = re.compile(
    r"\b(?P<exact>\d{1,2}(?:[:.]\d\d)? ?[ap]\.?m\b|\d{1,2}:\d\d\b)"
    r"|\b(?:at|around|to|for) (?P<bare>\d{1,2})\b"
    r"(?![:.]\d| ?(?:[ap]\.?m\b|day|week|min|hour|card|st|nd|rd|th))"
)
_UNTIL = re.compile(r"(?i)\b(?:until|till?|for)\b")
_FROM_NOW = re.compile(r"\bin (\d{1,3}|an?) (min|hour|hr)")
_PARTS_OF_DAY = {"morning": 8, "noon": 12, "midday": 12, "lunch": 12, "afternoon": 15}
_PARTS_OF_DAY |= {"evening": 19, "tonight": 20, "night": 20}
_NUMBERS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_CARD = re.compile(r"(?is)\b(?:flash ?)?card\b(?: (?:for|that says|saying|with|of))?[\s:,]*(.+)")
_ADD_TO_DECK = re.compile(r"(?is)\badd (?!a (?:flash ?)?card)(.+) to my \w* ?(?:deck|cards)\W*$")
_SIDES = re.compile(
    r"(?is)(?:front|question|q)\b[\s:=]*(.+?)[\s,;]+(?:and )?(?:back|answer|a(?=:))\b[\s:=]*(.+)"
    r"|(.+?) on the front,? (?:and )?(.+?) on the back|(.+?) (?:means|is|are) (.+)"
)
_BEFORE_NOTE = re.compile(
    r"(?i)^.{0,30}?\b(?:remember|note|keep in mind|don'?t (?:let me )?forget|fyi)"
    r"\b(?: that| this)?[\s:,]*"
)
_NOTE = re.compile(
    r"(?i)(?:^|[,.!] )(?:(?!(?:i|do|did|can'?t|don'?t|to|not)\b)\w+ ){0,3}"
    r"(?:(?:remember|note|don'?t (?:let me )?forget)(?: that\b|[:,]| (?=(?:i|im|my|the|they)\b))"
    r"|calls? me (?!(?:at|on|in|an?|later|when|tomorrow|back|if|every)\b)\w)"
)
_POLITE = re.compile(r"(?i)\b(?:can|could|would|will) (?:you|u)\b")
_OWN_DECK = re.compile(r"(?i)\bmy ((?:\w+ ){1,4}?)(?:deck|cards|flashcards)\b")
_EXAM_SIZE = re.compile(r"(?i)\b(\d{1,3})[ -]questions?\b")
_WHICH_CARDS = re.compile(r"(?i)\b(?:\d{1,4} cards|tag(?:ged)?[: ] ?\S+)")
_FORGET = re.compile(
    r"(?i)(?:(?:please|pls|can you|could you|you can|actually),? )*(?:forget|(?:delete|remove)"
    r"(?= (?:the|my) note))(?: that| what i (?:said|told you) about"
    r"| (?:the|my) note (?:about|on|that)"
    r"| (?=(?:where|i) ))(?! me\b) ?(\w.+)"
)
_DECK_CHANGES = {
    "both": r"both (?:ways|directions)",
    "reverse": r"revers|\bflip|\bswap|backwards|back to front",
    "any_accents": r"(?:can'?t|cannot|no|ignore|stop|without)\b.*accents",
    "no_confidence": r"(?:stop|don'?t|off)\b.*(?:how sure|confiden)",
}
_WRITE = re.compile(r"(?i)\b(?:write|make up|invent|come up with)\b")
_TODAY = re.compile(r"(?i)\b(?:today|tonight|for now|this time)\b")
_MNEMONIC = re.compile(
    r"(?is)(?:(?:add|save|here'?s|my|an?) )*"
    r"(?:(?:mnemonic|memory (?:trick|aid|hook))(?: (?:for|to|on) (?:th(?:is|at)|the last)"
    r"(?: card| one)?)?|(?:note|hint|trick) (?:for|to|on) (?:th(?:is|at)|the last)(?: card| one)?)"
    r"(?: is\b:?| ?[:–-]) *(?P<words>\S.*)"
)


@dataclass(frozen=True)
class Request:
    """An intent, with whichever details its sentence gave."""

    intent: Intent
    text: str
    subject: Subject | None = None
    other_subject: str = ""
    """The words for a subject that no course has."""
    hour: time | None = None
    zone: str | None = None
    day: date | None = None
    last_day: date | None = None
    number: int | None = None
    cards: tuple[tuple[str, str], ...] = ()
    words: str = ""
    """A mnemonic without its lead-in, which cards to review, or which option to change."""
    today_only: bool = False
    written_fresh: bool = False
    """Whether they want a question written for them, and not one from the course."""


def read_request(  # noqa: C901
    intent: Intent, text: str, editions: Collection[Edition], learner: Learner, now: datetime
) -> Request:
    """Read the details that an intent can have. One that is unclear is left out."""
    if intent is Intent.REMINDERS_OFF and _UNTIL.search(text) and dates.has_date(text):
        intent = Intent.TAKE_BREAK
    request, today = Request(intent, text, today_only=bool(_TODAY.search(text))), learner.day(now)
    if intent in _WITH_SUBJECT:
        request = _with_subject(request, editions, learner.course)
    with suppress(UnclearError):
        match intent:
            case Intent.REMINDERS_ON:
                local = now.astimezone(learner.tzinfo) if learner.zone else None
                request = replace(request, hour=_time(text, local), zone=_zone(text, now))
                return replace(request, day=dates.extract_date(text, (local or now).date())[0])
            case Intent.TAKE_BREAK:
                request = replace(request, day=today, last_day=today + USUAL_BREAK - timedelta(1))
                first, last = study_time.parse_break(text, today)
                return replace(request, day=first, last_day=last)
            case Intent.SET_GOAL:
                stated = study_time.parse_study_time(text)
                return replace(request, number=stated.minutes, day=stated.day(today))
            case Intent.HISTORY:
                days = read_recall(text, today).days
                return replace(request, day=days[0] if days else None)
            case Intent.SET_PACE:
                numbers = re.findall(r"\b\d{1,4}\b", _in_digits(text))
                return replace(request, number=int(numbers[-1]) if numbers else None)
            case Intent.MOCK_EXAM:
                size = _EXAM_SIZE.search(_in_digits(text))
                return replace(request, number=int(size[1]) if size else None)
            case Intent.MAKE_CARD:
                return replace(request, cards=(card,) if (card := _card(text)) else ())
            case Intent.REVIEW:
                wanted = _WHICH_CARDS.search(text)
                return replace(request, words=wanted[0] if wanted else "")
            case Intent.DECK_OPTIONS:
                named = (
                    name for name, cue in _DECK_CHANGES.items() if re.search(cue, text.lower())
                )
                return replace(request, words=next(named, ""))
            case Intent.QUIZ:
                return replace(request, written_fresh=bool(_WRITE.search(text)))
            case Intent.MNEMONIC:
                return replace(request, words=read_mnemonic(text))
            case Intent.REMEMBER:
                return replace(request, text=_BEFORE_NOTE.sub("", text).rstrip("?") or text)
    return request


def is_note(text: str) -> bool:
    """Tell whether text plainly gives something to remember, whatever that is about."""
    is_question = asks_about_oneself(text) or (text.endswith("?") and not _POLITE.search(text))
    return bool(_NOTE.search(text)) and not is_question


def read_forgetting(text: str) -> str:
    """Return the fact in "forget that I live in York", or "" for any other text."""
    return found[1] if (found := _FORGET.fullmatch(text.strip())) else ""


def read_topic_to_teach(text: str) -> str:
    """Return the topic in "teach me …" or "could you teach me …", or "" for any other text."""
    return found[1] if (found := _TEACH_ME.fullmatch(plain_words(text))) else ""


def read_mnemonic(text: str) -> str:
    """Return the aid in "mnemonic: …" or "note for this card: …", or "" for any other text."""
    return found["words"] if (found := _MNEMONIC.fullmatch(text.strip())) else ""


def _with_subject(request: Request, editions: Collection[Edition], latest: str | None) -> Request:
    text = request.text
    own = _OWN_DECK.search(text)
    if named := (own and titled_with(editions, own[1])) or mentioned_concept(
        editions, text, latest
    ):
        return replace(request, subject=named)
    clauses = map(plain_words, re.split(r"[,;.!?] ", dates.without_date(text)))
    phrase = next((found[1] for each in clauses if (found := _BEFORE_SUBJECT.search(each))), "")
    name = " ".join(word for word in phrase.split() if not _is_filler(word))
    named = find_subject(editions, name, latest) if name else None
    if named := named or mentioned_course(editions, text, latest):
        return replace(request, subject=named)
    return replace(request, other_subject=name)


def _is_filler(word: str) -> bool:
    is_typo = len(word) > 6 and get_close_matches(word, _NO_SUBJECT, cutoff=0.9)
    return bool(word in _NO_SUBJECT or word.isdigit() or is_typo)


def _time(text: str, now: datetime | None) -> time | None:
    """Find a time of day. "At 6" is given the likelier half of the day, since it is read back."""
    text = _in_digits(text)
    if now and (later := _FROM_NOW.search(text)):
        minutes = (int(later[1]) if later[1].isdigit() else 1) * (1 if later[2] == "min" else 60)
        return (now + timedelta(minutes=minutes)).time().replace(second=0, microsecond=0)
    words = {word.removesuffix("s") for word in plain_words(text).split()}
    part = next((hour for name, hour in _PARTS_OF_DAY.items() if name in words), None)
    # In "move it from 8am to 6pm" the last time is the new one.
    for found in reversed(list(_CLOCK.finditer(text))):
        written = found["exact"] or f"{found['bare']}:00"
        with suppress(ValueError, OverflowError):
            clock = parser.parse(re.sub(r"(?<=\d)\.", ":", written)).time()
            is_open = "m" not in written and not written.startswith("0") and 0 < clock.hour < 12
            is_late = part > 12 if part else clock.hour < 7
            return clock.replace(hour=clock.hour + 12) if is_open and is_late else clock
    return time(part) if part else None


def _zone(text: str, now: datetime) -> str | None:
    places = re.findall(r"(?i)\b(\w+/\w+)|\b(\w+) time\b|\b(?:i'?m|live) in (\w+(?: \w+)?)", text)
    return next(filter(None, (zones.find_by_name("".join(each), now) for each in places)), None)


def _card(text: str) -> tuple[str, str] | None:
    if not (found := _ADD_TO_DECK.search(text) or _CARD.search(text)):
        return None
    worded = _SIDES.fullmatch(content := found[1].strip())
    sides = read_card(content) if not worded or worded[5] else None
    if worded and not sides:
        front, back = filter(None, worded.groups())
        sides = (front, back)
    return (sides[0].strip("\"“”' "), sides[1].strip("\"“”' ")) if sides else None


def _in_digits(text: str) -> str:
    number = rf"\b({'|'.join(_NUMBERS)})\b"
    return re.sub(number, lambda found: str(_NUMBERS.index(found[0])), text.casefold())
