"""What a player can do in a channel: vote, see the board, and ask for their misses."""

from dataclasses import replace
from datetime import datetime, time, timedelta

from bot.actions import quiz as actions
from bot.activities.quiz import phases, screens
from bot.chat.events import Signal
from bot.chat.text import plain_words
from bot.conversation.channel_state import Quiz
from bot.conversation.router import RefusedError, Router
from bot.conversation.screens import managers_only
from bot.conversation.turn import ChannelTurn
from bot.grading.grader import Grade, grade
from bot.learner.quiz_records import Round
from bot.services import checking, groups
from bot.understanding.people import people_called

PLACES = 10
RESEND_AFTER = timedelta(minutes=1)
"""Longer than a double press, and short enough for someone who has had to open their DMs."""

router = Router()


@router.on(actions.Vote, actions.VoteAgain)
async def vote(action: actions.Vote, turn: ChannelTurn) -> None:
    quiz = next((q for q in turn.state.quizzes if q.round and q.round.id == action.round), None)
    if quiz is None or quiz.round is None:
        raise RefusedError(screens.ROUND_CLOSED)
    if (quiz.phase == "talking") != isinstance(action, actions.VoteAgain):
        raise RefusedError(screens.FIRST_VOTE_CLOSED)
    asked, limit = quiz.round.question, turn.work.settings.limits.message_characters
    if action.option is not None:
        graded = grade(asked, asked.options[action.option])
    else:
        graded = grade(asked, action.text) if 0 < len(action.text) <= limit else None
    if graded is None or graded.ask:
        raise RefusedError(graded.ask if graded else screens.UNREADABLE_VOTE)
    await _count(turn, quiz, quiz.round, await checking.check_meaning(turn.work, asked, graded))


@router.on(actions.VoteByText)
async def vote_by_text(action: actions.VoteByText, turn: ChannelTurn) -> None:
    for quiz in turn.state.quizzes:
        played = quiz.round
        if played and played.question.options and (graded := grade(played.question, action.text)):
            await _count(turn, quiz, played, graded)
            return
    turn.work.changes.channel.member = None  # Talking in the channel makes nobody a member.


@router.on(actions.RequestMisses)
async def request_misses(action: actions.RequestMisses, turn: ChannelTurn) -> None:
    work = turn.work
    if not (votes := await groups.own_votes(work, action.quiz)):
        raise RefusedError(screens.DID_NOT_PLAY)
    if wrong := [vote for _, vote in votes if not vote.right]:
        if any(vote.sent and work.now - vote.sent < RESEND_AFTER for vote in wrong):
            raise RefusedError(screens.JUST_SENT)
        work.changes.channel.vote = replace(wrong[0], sent=work.now)
        groups.signal(work, turn.event.origin, Signal.MISSED, action.quiz)
    turn.reply(screens.own_score(len(votes) - len(wrong), len(votes)))


@router.on(actions.Leaderboard)
async def leaderboard(action: actions.Leaderboard, turn: ChannelTurn) -> None:
    request = plain_words(action.request)
    if request in ("off", "hide", "leave", "out", "opt out", "optout"):
        groups.set_hidden(turn.work, hidden=True)
        turn.reply(screens.OFF_THE_BOARD)
    elif request in ("on", "show", "join", "in", "opt in", "optin"):
        groups.set_hidden(turn.work, hidden=False)
        is_barred = (member := turn.work.changes.channel.member) and member.barred
        turn.reply(screens.KEPT_OFF_THE_BOARD if is_barred else screens.ON_THE_BOARD)
    elif request.partition(" ")[0] in ("reset", "clear", "remove", "restore"):
        await _manage_board(turn, *action.request.strip().partition(" ")[::2])
    else:
        monday = turn.today - timedelta(days=turn.today.weekday())
        since = datetime.combine(monday, time(), turn.state.tzinfo)
        since = max(since, turn.state.board_since or since)
        week = await groups.leaders(turn.work, turn.channel, since, PLACES)
        ever = await groups.leaders(turn.work, turn.channel, turn.state.board_since, PLACES)
        # Many people press the button under one podium, and one copy in the channel is enough.
        (turn.reply if turn.event.press else turn.post)(screens.leaderboard(week, ever))


async def _manage_board(turn: ChannelTurn, verb: str, name: str) -> None:
    if not turn.is_manager:
        raise RefusedError(managers_only(screens.CHANGING_BOARD))
    if plain_words(verb) in ("reset", "clear"):
        turn.state.board_since = turn.work.now + timedelta(microseconds=1)
        turn.post(screens.BOARD_RESET)
        return
    people = await groups.members(turn.work, turn.channel)
    if len(found := people_called(people, name)) != 1:
        raise RefusedError(screens.which_player(name, len(found)))
    is_barred = plain_words(verb) == "remove"
    turn.work.changes.channel.barred[found[0].learner] = is_barred
    turn.reply(screens.barred(found[0].name, is_barred=is_barred))


async def _count(turn: ChannelTurn, quiz: Quiz, played: Round, graded: Grade) -> None:
    second = quiz.phase == "talking"
    try:
        new = await groups.cast_vote(turn.work, turn.event.origin, played, graded, second=second)
    except groups.NoFirstVoteError:
        raise RefusedError(screens.NO_FIRST_VOTE) from None
    except groups.RepeatedVoteError:
        raise RefusedError(screens.repeated_vote(graded.said)) from None
    turn.reply(screens.vote_receipt(graded.said, second=second, new=new))
    if new:
        quiz.answered += 1
        phases.refresh(turn, quiz)
