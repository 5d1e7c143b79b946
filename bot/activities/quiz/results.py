"""What a channel's quiz means for one player's own record and DM."""

from dataclasses import replace
from statistics import mode

from bot.actions import quiz as actions
from bot.activities.quiz import screens
from bot.conversation.router import Router
from bot.conversation.screens import coming_up
from bot.conversation.turn import Turn
from bot.grading.verdict import Grade
from bot.learner.evidence import Verdict
from bot.learner.quiz_records import Round, Vote
from bot.services import catalog, groups, homework, reminders, study
from bot.understanding.subjects import Subject

router = Router()


@router.on(actions.RoundClosed)
async def record_vote(action: actions.RoundClosed, turn: Turn) -> None:
    work, played = turn.work, await groups.find_round(turn.work, action.round)
    if played is None or played.status != "closed":
        return
    for vote in await groups.votes_in(work, played, only_own=True):
        if vote.verdict is not Verdict.UNSURE:
            grade = _grade(played, vote)
            answer = study.new_answer(work, played.course, played.question, grade, run=played.quiz)
            answer = replace(answer, id=vote.id)
            await study.record_answer(work, answer, played.edition, None, in_quiz=True)
        else:
            homework.note_key_shown(
                work, played.course, played.question.item, played.question.drawn
            )


@router.on(actions.AnswerVoided)
async def void_answer(action: actions.AnswerVoided, turn: Turn) -> None:
    if answer := await study.find_answer(turn.work, action.answer):
        await study.void(turn.work, answer)


@router.on(actions.SendMisses)
async def send_misses(action: actions.SendMisses, turn: Turn) -> None:
    work = turn.work
    missed = [each for each in await groups.own_votes(work, action.quiz) if not each[1].right]
    for place, (played, vote) in enumerate(missed, 1):
        turn.reply(screens.miss(played.question, _grade(played, vote), place, len(missed)))
    if missed:
        edition = await catalog.get_version(work, missed[0][0].course, missed[0][0].edition)
        concept = edition.course.by_id[mode(played.question.concept for played, _ in missed)]
        outlook = coming_up(await reminders.outlook(work), turn.address)
        turn.reply(screens.after_misses(Subject(edition, concept), *outlook))


def _grade(played: Round, vote: Vote) -> Grade:
    wrong = next((each for each in played.question.wrong if each.answer == vote.matched), None)
    return Grade(vote.said, vote.verdict, wrong)
