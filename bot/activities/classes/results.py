"""A class's gradebook and common mistakes in a chat, and what a teacher does about them."""

import asyncio

from bot.actions import classes as actions
from bot.activities.classes import assignment_screens as screens
from bot.activities.classes.choosing import chosen_class
from bot.chat.text import label_key
from bot.conversation.router import ClassRefusedError, Router
from bot.conversation.turn import BaseTurn
from bot.reports.gradebook import LAYOUTS, gradebook_csv
from bot.services import class_reports, corrections, follow_ups
from bot.services.class_access import as_staff, as_teacher

router = Router()


@router.on(actions.ShowGradebook)
async def show_gradebook(action: actions.ShowGradebook, turn: BaseTurn) -> None:
    if not (classroom := await chosen_class(turn, action)):
        return
    await as_staff(turn.work, classroom.id)
    layout = label_key(action.request).removeprefix("for").replace("csv", "") or "plain"
    if layout not in LAYOUTS:
        raise ClassRefusedError(screens.which_layout(action.request, turn.slash))
    book = await class_reports.gradebook(turn.work, classroom)
    content = await asyncio.to_thread(gradebook_csv, book, layout)
    turn.reply_naming(
        classroom.id, await asyncio.to_thread(screens.gradebook, book, layout, content)
    )


@router.on(actions.ShowMistakes)
async def show_mistakes(action: actions.ShowMistakes, turn: BaseTurn) -> None:
    if classroom := await chosen_class(turn, action):
        common = await class_reports.common_mistakes(turn.work, classroom.id)
        questions = await class_reports.question_results(turn.work, classroom.id)
        suspects = [each for each in questions if each.looks_broken]
        # It quotes what members answered.
        turn.reply_naming(classroom.id, screens.mistakes(classroom, common, suspects))


@router.on(actions.FollowUpMistake)
async def follow_up(action: actions.FollowUpMistake, turn: BaseTurn) -> None:
    work, about = turn.work, (action.classroom, action.course, action.mistake)
    if action.quiz:
        await follow_ups.quiz(work, *about)
        turn.reply(screens.QUIZ_ASKED)
    else:
        classroom, outline = await follow_ups.assign(work, *about)
        turn.reply(screens.assigned(classroom, outline, (), is_new=True))


@router.on(actions.VoidInClass)
async def void(action: actions.VoidInClass, turn: BaseTurn) -> None:
    classroom = await as_teacher(turn.work, action.classroom)
    await corrections.rule_in_class(turn.work, classroom, (action.course, action.item), void=True)
    turn.reply(screens.VOIDED)
