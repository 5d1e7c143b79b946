"""What a channel sees of a quiz. Nothing that is posted there tells who chose what."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import date, datetime
from itertools import pairwise
from statistics import fmean

from bot.actions import quiz as actions
from bot.actions.classes import FlagQuestion
from bot.actions.lesson import Learn
from bot.chat.days import long_day
from bot.chat.messages import Block, Button, Countdown, Kind, Role
from bot.chat.platform_traits import traits_of
from bot.chat.text import clip, clip_prose, counted, paragraphs
from bot.conversation.channel_state import ChannelState, Quiz, Schedule
from bot.conversation.screens import button, command_forms, form, media, notice, onward
from bot.course.model import Course
from bot.course.question import Question
from bot.grading.verdict import Grade
from bot.learner.profile import zone_name
from bot.learner.quiz_records import Round, Vote
from bot.reminders.dates import format_weekdays
from bot.reports.progress import bar
from bot.store.channels import LearnerVote
from bot.store.library import Edition
from bot.teaching.quiz import MIN_VOTERS
from bot.understanding.subjects import Subject

MEDALS = ("🥇", "🥈", "🥉")
SECOND_VOTE = "🗣 Second vote"
TALK = (
    "You're split. Convince each other: say what you chose and why, then vote again. "
    "Points stay with your first vote."
)
RULES = (
    "Answers are private, and you can change yours until it closes. "
    "What you miss goes into your own reviews."
)
FORMS = {
    "quiz variance 10 30s": "A course or topic, how many questions, and the time for each.",
    "quiz pause": "For the host, as are resume, next, skip and stop.",
    "quiz schedule Mon Thu 18:00 Berlin sql": "A regular quiz. This and the rest are for managers.",
    "quiz daily weekdays 09:00 Berlin sql": "A question of the day. Add “all day” to keep it open.",
    "quiz schedule off": "Ends both.",
    "quiz role @Teachers": "Gives a role a manager's rights here.",
    "quiz hosts managers": "Only managers start quizzes. Undo it with “anyone”.",
    "quiz sharing managers": "Only managers share courses.",
    "leaderboard reset": "Starts the boards afresh.",
    "leaderboard remove NAME": "Takes someone off them. Undo it with “restore”.",
}

NOTHING_TO_ASK = (
    "I have nothing on that for a channel. A quiz needs choices or short answers, "
    "which I can grade at once."
)
BAD_TIME = "A question can stay open from 5 seconds to 24 hours."
NO_QUIZ = "No quiz is under way here."
ALREADY_RUNNING = "A quiz is already under way here. Join in!"
MOVED_ON = "The quiz has moved on from there."
HOST_ONLY = "Only the quiz's host or a manager can do that."
ALREADY_PAUSED = "It's already paused."
NOT_PAUSED = "It isn't paused."
ROLE_NEEDS_MANAGER = "Only a manager can name a role."
WHICH_ZONE = "Which time zone is that? Add a big city, or a zone like Europe/Berlin."

STOPPED_EARLY = "It was stopped early."
LEFT_PAUSED = "It was left paused, so I've ended it."
TUTOR_WAS_AWAY = "I was away for a while, so I've ended it here."
NOBODY_ANSWERING = "Nobody was answering, so I've stopped."
COURSE_REMOVED = "Its course has been taken out of this channel."
OUT_OF_QUESTIONS = "That's all that I can ask a channel on this."

ROUND_CLOSED = "That question has closed, so this answer didn't count."
FIRST_VOTE_CLOSED = "The first vote has closed. The second is below."
UNREADABLE_VOTE = "I couldn't read that as an answer. Press “Type answer” and try again."
NO_FIRST_VOTE = "The second vote is for those who gave a first. Do join the argument!"
DID_NOT_PLAY = "You didn't answer in that one, so there's nothing to send."
JUST_SENT = "I've just sent it. Look in our DM."

HOSTING, SHARING = "start a quiz", "share a course"
SETTING_LIMITS = "set that"
CHANGING_BOARD = "reset the board or take someone off it"
BOARD_RESET = "🏆 The leaderboard starts afresh. Everyone's own record is as it was."
KEPT_OFF_THE_BOARD = "A manager has taken you off this channel's boards. Your answers still count."
QUIZ_UNDER_WAY = "A teacher has asked for another quiz. They can start it when this one is over."
ON_THE_BOARD = "You're on this channel's boards and podiums."
OFF_THE_BOARD = notice(
    "You're off this channel's boards and podiums. Your answers still count.",
    button("Put me back", actions.Leaderboard("on")),
)


def usage(slash: str) -> str:
    return command_forms(FORMS, slash)


def bad_length(most: int) -> str:
    return f"A quiz can have 1 to {most} questions."


def paused(slash: str) -> str:
    return f"⏸ Paused. The host can go on with {slash}quiz resume."


def which_role(slash: str) -> str:
    return f"Name a role, like {slash}quiz role @Teachers, or say off."


def role_named(role: str | None) -> str:
    who = "Managers and that role" if role else "Only managers"
    return f"{who} can now schedule, assign, report and void here."


def who_may(task: str, *, only_managers: bool) -> str:
    return f"{'Only managers and teachers' if only_managers else 'Anyone'} can now {task} here."


def which_limit(verb: str, slash: str) -> str:
    return f"Say who: {slash}quiz {verb} managers, or {slash}quiz {verb} anyone."


def which_player(name: str, found: int) -> str:
    return (
        f"{'Several people' if found else 'Nobody'} here {'go' if found else 'goes'} by "
        f"“{clip(name, 40)}”."
    )


def barred(name: str, *, is_barred: bool) -> str:
    return f"{name} is {'off' if is_barred else 'back on'} this channel's boards and podiums."


def cannot_post(*, in_dm: bool) -> str:
    where = "a channel where you set up a quiz" if in_dm else "that channel"
    return (
        f"I can't write in {where}, so any quiz or schedule there has stopped. "
        "Add me to it, or allow me to send messages there, and start again."
    )


def question(quiz: Quiz, played: Round, channel: ChannelState, now: datetime) -> Block:
    asked = played.question
    talking = quiz.phase == "talking"
    is_paused = quiz.paused_with is not None
    vote = actions.VoteAgain if talking else actions.Vote
    buttons = [
        button(option, vote(played.id, place), Role.CHOICE)
        for place, option in enumerate(asked.options)
    ] or [form("Type answer", vote(played.id))]
    if not quiz.settings.daily:
        buttons += [
            _control(quiz, "Close now", "next"),
            _control(quiz, "Resume", "resume") if is_paused else _control(quiz, "Pause", "pause"),
            _control(quiz, "Skip", "skip"),
            _control(quiz, "Stop", "stop"),
        ]
    closes = _closes(quiz.until, channel, now)
    # It goes first, so that nothing stands between a question and its options.
    status = f"🗳 {quiz.answered} answered · {'paused' if is_paused else f'closes {closes}'}"
    return Block(
        Kind.CHECK,
        paragraphs(status, TALK if talking else "", asked.prompt),
        title=SECOND_VOTE if talking else _title(quiz),
        why="" if quiz.asked[1:] or talking else RULES,
        buttons=tuple(buttons),
        files=media(asked.pictures, asked.audio),
        countdown=None if is_paused else Countdown(closes, quiz.until),
    )


def vote_receipt(said: str, *, second: bool, new: bool) -> str:
    lead = "Second vote" if second else "Got it" if new else "Changed to"
    return f"{lead}: {clip_prose(said, 100)}"


def repeated_vote(said: str) -> str:
    return f"I already have that: {clip_prose(said, 100)}"


def closed(quiz: Quiz, played: Round, platform: str) -> Block:
    if quiz.phase == "talking":
        return notice(f"🔒 Closed · {quiz.answered} voted again", title=SECOND_VOTE)
    in_thread = " · the quiz goes on in this thread" * (
        traits_of(platform).keeps_quiz_in_thread and quiz.message == quiz.thread
    )
    return _over(quiz, played, f"🔒 Closed · {quiz.answered} answered{in_thread}")


def skipped(quiz: Quiz, played: Round) -> Block:
    return _over(quiz, played, "⏭ Skipped. No answers count.")


def result(quiz: Quiz, played: Round, votes: Sequence[Vote], course: Course) -> Block:
    asked, daily = played.question, quiz.settings.daily
    parts = [f"✅ The answer is: {asked.answer}\n\n{asked.solution}".strip()]
    if daily:  # The question itself is hours up the channel.
        parts.insert(0, asked.prompt)
    if len(votes) >= MIN_VOTERS:
        parts += [_tally(asked, votes), _commonest_mistake(asked, votes, course)]
    buttons = [button("🚩 Flag question", FlagQuestion(played.id), Role.FLAG)]
    if daily and votes:
        buttons.append(_request_misses(quiz))
    return Block(
        Kind.FEEDBACK,
        paragraphs(*parts),
        title="🎲 The answer to the question of the day" if daily else "",
        buttons=tuple(buttons),
        files=media(asked.answer_pictures, asked.answer_audio),
    )


def with_more_to_come(result: Block, quiz: Quiz, seconds: int) -> Block:
    why = f"Question {len(quiz.asked) + 1} follows in {seconds} s."
    return replace(result, why=why, buttons=(*result.buttons, _control(quiz, "Next now", "next")))


def nobody_played(note: str, slash: str) -> str:
    return f"🏁 {note or 'The quiz is over.'} {slash}quiz starts another."


def podium(
    quiz: Quiz,
    ranked: Sequence[tuple[str, int]],
    played: Sequence[Round],
    votes: Sequence[LearnerVote],
    course: Course,
    note: str,
) -> Block:
    places = [
        f"{medal} {name} · {points} of {len(played)}"
        for medal, (name, points) in zip(MEDALS, ranked, strict=False)
    ]
    if any(above[1] == below[1] for above, below in pairwise(ranked[: len(MEDALS) + 1])):
        places.append("Ties went to the quicker.")
    lines = [f"{counted(len({player for player, _ in votes}), 'player')}."]
    if all(vote.right for _, vote in votes):
        lines[0] += " Not one wrong answer."
    else:
        topic, share = _weakest(played, votes, lambda asked: course.by_id[asked.concept].title)
        lines.append(f"Weakest topic: {topic}{share}")
        # Where all was on one topic, naming it tells the group nothing.
        if len(played) > 1 and len({each.question.concept for each in played}) == 1:
            prompt, share = _weakest(played, votes, lambda asked: asked.prompt)
            lines.append(f"Hardest question: “{clip_prose(prompt, 100)}”{share}")
    text = paragraphs(note, "\n".join(places), "\n".join(lines))
    buttons = (_request_misses(quiz), button("Leaderboard", actions.Leaderboard()))
    return Block(Kind.SUMMARY, text, title="🏁 That's the quiz", buttons=buttons)


def leaderboard(week: Sequence[tuple[str, int]], ever: Sequence[tuple[str, int]]) -> Block:
    def lines(leaders: Sequence[tuple[str, int]]) -> str:
        marks = [*MEDALS, *(f"{place}." for place in range(4, len(leaders) + 1))]
        rows = (f"{mark} {name} · {n}" for mark, (name, n) in zip(marks, leaders, strict=False))
        return "\n".join(rows) or "No points yet."

    text = f"This week\n{lines(week)}\n\nAll time\n{lines(ever)}"
    return notice(
        f"This week · All time\n{lines(ever)}" if week == ever else text,
        button("Leave me off", actions.Leaderboard("off")),
        title="🏆 Leaderboard",
        why="A point for each right answer, unless the course is your own or you've had that "
        "question in the last 30 days.",
    )


def own_score(right: int, answered: int) -> str:
    perfect = right == answered
    rest = "You missed nothing. 🎉" if perfect else "What you missed is on its way to our DM."
    return f"You got {right} of {answered}. {rest}"


def miss(asked: Question, grade: Grade, place: int, total: int) -> Block:
    feedback = grade.known_wrong.feedback if grade.known_wrong else ""
    parts = (
        asked.prompt,
        f"❌ You said: {clip(grade.said, 200)}\n{feedback}",
        f"✅ The answer is: {asked.answer}\n\n{asked.solution}",
    )
    title = "🎲 From the quiz" + (f" · {place} of {total}" if total > 1 else "")
    files = media((*asked.pictures, *asked.answer_pictures), (*asked.audio, *asked.answer_audio))
    return Block(Kind.EXPLANATION, "\n\n".join(p.strip() for p in parts), title=title, files=files)


def after_misses(weakest: Subject, outlook: str, offer: Sequence[Button]) -> Block:
    text = f"What you missed will come back in your reviews. {outlook}".strip()
    return notice(text, onward(f"Learn: {weakest.title}", Learn(weakest.key)), *offer)


def schedule_line(schedule: Schedule, editions: Mapping[str, Edition], zone: str | None) -> str:
    what = "A question of the day" if schedule.settings.daily else "A quiz"
    if edition := editions.get(schedule.settings.course):
        concept = edition.course.by_id.get(schedule.settings.concept or "")
        what += f" on {Subject(edition, concept).title}"
    when = f"{format_weekdays(schedule.days)} at {schedule.hour:%H:%M} ({zone_name(zone)})"
    hours = (schedule.settings.seconds or 0) // 3600
    return f"{what}: {when}." + bool(hours) * f" Each is open for {counted(hours, 'hour')}."


def schedules(lines: Sequence[str], slash: str) -> str:
    return "\n".join(lines) or f"Nothing is scheduled. {slash}quiz help shows how."


def schedule_usage(slash: str) -> str:
    return f"Give the days and the time, like {slash}quiz schedule Mon Thu 18:00 Europe/Berlin"


def scheduled(line: str, first: date) -> str:
    return f"🗓 {line} The first is on {long_day(first)}."


def schedules_affected(replaced: Sequence[str], moved: Sequence[str]) -> str:
    return paragraphs(
        *(f"It replaces this. {line}" for line in replaced),
        *(f"A channel has one time zone, so this has moved. {line}" for line in moved),
    )


def schedules_ended(lines: Sequence[str]) -> str:
    return "\n".join(f"Ended. {line}" for line in lines) or "There was none to end."


def schedule_failed(line: str, reason: str) -> str:
    return f"I've ended this. {line}\n{reason}"


def schedule_ignored(times: int, slash: str) -> str:
    return (
        f"The last {times} went unanswered, so I've stopped this schedule. "
        f"{slash}quiz help shows how to set another."
    )


def _request_misses(quiz: Quiz) -> Button:
    return button("Send me what I missed", actions.RequestMisses(quiz.id), Role.CONFIRM)


def _control(quiz: Quiz, label: str, control: actions.Control) -> Button:
    return button(label, actions.ControlQuiz(quiz.moment, control), Role.HOST)


def _title(quiz: Quiz) -> str:
    place = f"{len(quiz.asked)} of {quiz.settings.length}"
    return f"🎲 {'Question of the day' if quiz.settings.daily else place} · {quiz.topic}"


def _over(quiz: Quiz, played: Round, status: str) -> Block:
    text, files = (
        f"{status}\n\n{played.question.prompt}",
        media(played.question.pictures, played.question.audio),
    )
    return Block(Kind.CHECK, text, title=_title(quiz), files=files)


def _closes(until: datetime, channel: ChannelState, now: datetime) -> str:
    if (left := (until - now).total_seconds()) <= 300:
        return f"in {left:.0f} s"
    moment = until.astimezone(channel.tzinfo)
    day = "" if moment.date() == now.astimezone(channel.tzinfo).date() else "tomorrow "
    return f"{day}at {moment:%H:%M} ({zone_name(channel.zone)})"


def _tally(asked: Question, votes: Sequence[Vote]) -> str:
    # What people typed stays private, so what the course did not expect is lumped together.
    counts = Counter(vote.matched for vote in votes)
    rows = asked.options or dict.fromkeys([asked.answer, *dict(counts.most_common())])
    lines = [f"{counts[asked.answer]} of {len(votes)} were right."]
    if len(again := [vote for vote in votes if vote.second is not None]) >= MIN_VOTERS:
        right = sum(vote.second == asked.answer for vote in again)
        lines[0] += f" After talking, {right} of {len(again)} were right."
    for row in rows:
        mark = "✅" if row == asked.answer else "·"
        words = clip_prose(row, 60) if row else "Something else"
        lines.append(f"{bar(counts[row] / len(votes))} {counts[row]} {mark} {words}")
    return "\n".join(lines)


def _commonest_mistake(asked: Question, votes: Sequence[Vote], course: Course) -> str:
    counts = Counter(vote.matched for vote in votes)
    wrong = max(asked.wrong, key=lambda each: counts[each.answer], default=None)
    if wrong is None or not counts[wrong.answer]:
        return ""
    known = course.misconceptions.get(wrong.misconception or "")
    reason = wrong.feedback or (known.explanation if known else "")
    return f"⚠️ Why not “{clip_prose(wrong.answer, 60)}”? {reason}" if reason else ""


def _weakest(
    played: Sequence[Round], votes: Sequence[LearnerVote], name_of: Callable[[Question], str]
) -> tuple[str, str]:
    """Return the name with the least share right, and that share if enough are behind it."""
    names = {each.id: name_of(each.question) for each in played}
    groups: dict[str, list[LearnerVote]] = defaultdict(list)
    for vote in votes:
        groups[names[vote[1].round]].append(vote)
    shares = {name: fmean(vote.right for _, vote in of) for name, of in groups.items()}
    weakest = min(shares, key=shares.__getitem__)
    enough = len({player for player, _ in groups[weakest]}) >= MIN_VOTERS
    return weakest, f" ({shares[weakest]:.0%} right)" if enough else ""
