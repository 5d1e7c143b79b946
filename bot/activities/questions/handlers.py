"""Everything that a learner can do with an open question."""

from contextlib import suppress
from dataclasses import replace

from bot.actions import questions as actions
from bot.activities.questions import lifecycle, screens
from bot.activities.questions.answers import as_answer
from bot.conversation.router import NextStep, Outcome, RefusedError, Router
from bot.conversation.screens import ALREADY_ANSWERED, confidence_setting
from bot.conversation.state import OpenQuestion, Stage, State
from bot.conversation.turn import Turn
from bot.course.model import Format
from bot.grading.executed.feedback import DOES_NOT_RUN
from bot.grading.grader import grade_options
from bot.grading.steps import step_reached
from bot.grading.verdict import Grade
from bot.learner.evidence import Grader, Help, Verdict
from bot.llm.errors import ModelError
from bot.services import card_memories, checking, homework, reviews, study
from bot.understanding.intents import Intent

router = Router()


@router.on(actions.ChooseOption)
async def choose_option(action: actions.ChooseOption, turn: Turn) -> Outcome:
    asked = _at_stage(turn.state, action.question, "answer")
    return await as_answer(turn.work.deps.sandbox, asked, asked.question.options[action.option])


@router.on(actions.TypeAnswer)
async def type_answer(action: actions.TypeAnswer, turn: Turn) -> Outcome:
    asked = _at_stage(turn.state, action.question, "answer")
    turn.state.focus = asked.id
    if not action.text.strip():
        turn.reply(screens.HOW_TO_ANSWER[asked.question.kind])
    elif answer := await as_answer(turn.work.deps.sandbox, asked, action.text):
        return answer
    else:
        lifecycle.reply_to_talk(turn, asked, Intent.GUESS)
    return None


@router.on(actions.AwaitSandbox)
async def await_sandbox(action: actions.AwaitSandbox, turn: Turn) -> Outcome:
    turn.reply(screens.SETTING_UP)
    return NextStep(actions.RunCode(action.question, action.code))


@router.on(actions.RunCode)
async def run_code(action: actions.RunCode, turn: Turn) -> Outcome:
    asked = _at_stage(turn.state, action.question, "answer")
    if not (answer := await as_answer(turn.work.deps.sandbox, asked, action.code, wait=True)):
        lifecycle.reply_to_talk(turn, asked, Intent.GUESS)
    return answer


@router.on(actions.GiveAnswer)
async def give_answer(action: actions.GiveAnswer, turn: Turn) -> Outcome:
    if action.grade.ask:
        turn.reply(action.grade.ask)
        return None
    asked, grade = _at_stage(turn.state, action.question, "answer"), action.grade
    is_miss = asked.asker.gives_help and grade.verdict is Verdict.INCORRECT
    if is_miss and asked.question.kind.executed:
        asked.failed_try = grade
        if grade.reason != DOES_NOT_RUN:  # A failing case is a hint; a syntax error is not.
            asked.help = asked.help or Help.HINT
        turn.reply(screens.try_again(asked, grade))
        return None
    if is_miss and (reached := step_reached(asked.question, grade.said, asked.steps_done)):
        asked.steps_done = reached
        turn.reply(screens.right_so_far(asked))
        return None
    return await _advance(turn, asked, grade)


@router.on(actions.TryCode)
async def try_code(action: actions.TryCode, turn: Turn) -> None:
    asked = _at_stage(turn.state, action.question, "answer")
    if action.text.strip():
        output = await turn.work.deps.sandbox.try_examples(asked.question, action.text)
        turn.reply(screens.ran(output, asked.question.kind))
    else:
        turn.ask(action, screens.PASTE_TO_RUN)


@router.on(actions.ToggleOption)
async def toggle_option(action: actions.ToggleOption, turn: Turn) -> None:
    asked = _at_stage(turn.state, action.question, "answer")
    ticked = {*asked.ticked, action.option} if action.on else {*asked.ticked} - {action.option}
    asked.ticked, turn.state.focus = tuple(sorted(ticked)), asked.id
    for key in asked.messages:
        turn.edit(key, screens.question(asked, "", ()))


@router.on(actions.ConfirmOptions)
async def confirm_options(action: actions.ConfirmOptions, turn: Turn) -> Outcome:
    asked = _at_stage(turn.state, action.question, "answer")
    if not (picked := {asked.question.options[place] for place in asked.ticked}):
        turn.state.last_press = None  # Pressing it again at once is no double tap.
        raise RefusedError(screens.NOTHING_TICKED)
    return await _advance(turn, asked, grade_options(asked.question, picked))


@router.on(actions.ShowHint)
async def show_hint(action: actions.ShowHint, turn: Turn) -> None:
    asked = _at_stage(turn.state, action.question, "answer")
    turn.state.focus = asked.id
    if screens.has_hint(asked):
        asked.help = asked.help or Help.HINT
        turn.reply(screens.hint(asked))
        asked.hints += 1
    else:
        turn.reply(screens.no_hint(asked))


@router.on(actions.SkipQuestion)
async def skip(action: actions.SkipQuestion, turn: Turn) -> Outcome:
    asked = _at_stage(turn.state, action.question, "answer")
    lifecycle.withdraw(turn, asked, screens.SKIPPED)
    return asked.asker.after_skip(asked.run, asked.question.item)


@router.on(actions.GiveUp)
async def give_up(action: actions.GiveUp, turn: Turn) -> Outcome:
    asked = _at_stage(turn.state, action.question, "answer")
    tried = asked.failed_try and replace(asked.failed_try, notes="")
    asked.said = tried.said if tried else None
    return await _finish(turn, asked, tried or Grade("", Verdict.INCORRECT))


@router.on(actions.TurnCard)
async def turn_card(action: actions.TurnCard, turn: Turn) -> Outcome:
    asked = _at_stage(turn.state, action.question, "answer")
    return await _advance(turn, asked, Grade("", Verdict.UNSURE))


@router.on(actions.RateConfidence, actions.StopAskingConfidence)
async def rate_confidence(
    action: actions.RateConfidence | actions.StopAskingConfidence, turn: Turn
) -> Outcome:
    asked = _at_stage(turn.state, action.question, "confidence")
    if isinstance(action, actions.RateConfidence):
        asked.confidence, note = action.confidence, screens.rated(action.confidence)
    else:
        reviews.set_options(turn.work, ask_confidence=False)
        note = confidence_setting(turn.slash, on=False)
    lifecycle.end_follow_up(turn, asked, note)
    said = asked.said or ""
    grade = await turn.work.deps.sandbox.grade(asked.question, said)
    return await _advance(turn, asked, grade or Grade(said, Verdict.UNSURE))


@router.on(actions.SelfGrade)
async def self_grade(action: actions.SelfGrade, turn: Turn) -> Outcome:
    asked = _at_stage(turn.state, action.question, "self-grade")
    # A card that was remembered gets no feedback, so its way back goes here.
    is_silent = action.right and asked.question.kind is Format.RECALL
    undo = [screens.undo_button(asked)] if is_silent else []
    lifecycle.end_follow_up(turn, asked, screens.key_and_solution(asked.question), *undo)
    if action.confidence is not None:
        asked.confidence = action.confidence
    verdict = Verdict.of(right=action.right)
    return await _finish(turn, asked, Grade(asked.said or "", verdict), Grader.SELF)


@router.on(actions.GradeByModel)
async def grade_by_model(action: actions.GradeByModel, turn: Turn) -> Outcome:
    """Have the model grade an answer. If it cannot, the rules do, or else the learner."""
    if (asked := turn.state.question(action.question)) is None or asked.stage != "grading":
        return None
    question, said = asked.question, asked.said or ""
    with suppress(ModelError):
        grade = await checking.grade_by_model(turn.work, question, said)
        return await _finish(turn, asked, grade, Grader.MODEL)
    by_rules = await turn.work.deps.sandbox.grade(question, said)
    by_rules = by_rules and await checking.check_meaning(turn.work, question, by_rules)
    if by_rules and by_rules.verdict is not Verdict.UNSURE:
        return await _finish(turn, asked, by_rules)
    lifecycle.show(turn, asked)
    return None


@router.on(actions.Dispute)
async def dispute(action: actions.Dispute, turn: Turn) -> None:
    answer = await study.find_answer(turn.work, action.answer)
    if answer is None or answer.right == action.right:
        raise RefusedError(screens.ALREADY_CHANGED)
    await study.regrade(turn.work, answer, right=action.right)
    await card_memories.withdraw_mix_up(turn.work, answer)
    turn.state.overturn(answer)
    turn.redraw()
    is_assigned = await homework.is_assigned(turn.work, answer.course, answer.item)
    turn.reply(screens.changed_verdict(answer, right=action.right, is_assigned=is_assigned))


@router.on(actions.CloseQuestions)
async def close_questions(_: actions.CloseQuestions, turn: Turn) -> None:
    for asked in list(turn.state.questions):
        await lifecycle.leave(turn, asked)


async def _advance(turn: Turn, asked: OpenQuestion, grade: Grade) -> Outcome:
    """Take an answer to its next stage: a confidence, a model's or own grade, or the verdict."""
    grade = await checking.check_meaning(turn.work, asked.question, grade)
    if asked.asker.instead_of_verdict:
        return asked.asker.instead_of_verdict(asked.id, grade)
    first_time, asked.said = asked.said is None, grade.said
    kind = asked.question.kind
    if kind is Format.RECALL:
        asked.stage, asked.intervals = "self-grade", await lifecycle.rating_intervals(turn, asked)
    elif _needs_confidence(turn, asked):
        asked.stage = "confidence"
    elif await checking.needs_model_grade(turn.work, asked.question, grade):
        asked.stage = "grading"
    elif grade.verdict is Verdict.UNSURE:
        if grade.notes:
            turn.reply(grade.notes)
        asked.stage = "self-grade"
    else:
        return await _finish(turn, asked, grade)
    if first_time:
        lifecycle.show_result(turn, asked, screens.your_answer(asked))
    if asked.stage == "grading":
        return NextStep(actions.GradeByModel(asked.id))
    lifecycle.show(turn, asked)
    return None


def _needs_confidence(turn: Turn, asked: OpenQuestion) -> bool:
    is_wanted = asked.asker.asks_confidence and turn.work.learner.reviews.ask_confidence
    return is_wanted and asked.confidence is None


async def _finish(
    turn: Turn, asked: OpenQuestion, grade: Grade, grader: Grader = Grader.CODE
) -> Outcome:
    """Give the verdict, and hand back to the activity that asked."""
    if asked.asker.instead_of_verdict:
        return asked.asker.instead_of_verdict(asked.id, grade)
    answer = await lifecycle.give_verdict(turn, asked, grade, grader)
    return asked.asker.after_verdict(answer, asked.question.kind)


def _at_stage(state: State, question: str, stage: Stage) -> OpenQuestion:
    if (asked := state.question(question)) is None:
        raise RefusedError(screens.CLOSED)
    if asked.stage != stage:
        raise RefusedError(ALREADY_ANSWERED)
    return asked
