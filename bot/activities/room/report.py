"""A manager's report on a channel, and the flagging and voiding of its questions."""

import asyncio
from dataclasses import replace

from bot.activities.room.turn import RoomHandlers, RoomTurn
from bot.activities.turn import StaleError
from bot.chat.events import Signal
from bot.chat.messages import Block, Button, File, Kind, Role, StoredAction
from bot.chat.text import counted, gist
from bot.learner.play import Round
from bot.reports.drawing import draw_bars
from bot.reports.group import MIN_PEOPLE, Suspect, as_csv, report_on

LISTED = 5
CHARTED = 16
TOO_FEW = (
    f"Mastery and misconceptions appear once {MIN_PEOPLE} or more people have answered on a topic. "
    "With fewer, a figure could give one person away."
)


async def _report(turn: RoomTurn, _: StoredAction) -> None:
    turn.require_manager("see the report")
    assigned = [each.course for each in turn.room.assignments]
    report = await report_on(turn.store, turn.id, assigned, turn.now)
    quizzes = f"{report.quizzes} quiz{'' if report.quizzes == 1 else 'zes'}"
    parts = [
        f"{counted(report.players, 'player')} · {quizzes} · {counted(report.answers, 'answer')}"
    ]
    files: tuple[File, ...] = ()
    if weakest := sorted(report.mastery, key=lambda figure: figure.share)[:CHARTED]:
        rows = [(figure.name, figure.share) for figure in weakest]
        chart = await asyncio.to_thread(draw_bars, "The group's mean mastery", rows)
        words = "; ".join(f"{name} {share:.0%}" for name, share in rows)
        files = (File.of("mastery.png", chart, words), File.of("report.csv", as_csv(report)))
        parts.append(f"Weakest: {weakest[0].name}, at {weakest[0].share:.0%} mastery.")
        if report.withheld:
            few = f"fewer than {MIN_PEOPLE} people have answered there"
            parts[-1] += f" I've left out {counted(report.withheld, 'topic')}: {few}."
    else:
        parts.append(TOO_FEW)
    if traps := report.misconceptions[:LISTED]:
        lines = [f"{trap.name} ({trap.count} of {trap.people} people)" for trap in traps]
        parts.append("\n• ".join(["Commonest misconceptions:", *lines]))
    suspects = dict(enumerate(report.suspects[-LISTED:], 1))
    if suspects:
        parts.append("Questions that look broken. Voiding one takes it out of scores and records.")
        parts += [f"{n}) {_case_against(each)}" for n, each in suspects.items()]
    buttons = tuple(_void_button(f"Void {n}", each.round) for n, each in suspects.items())
    text = "\n\n".join(parts)
    turn.whisper(Block(Kind.NOTICE, text, title="📊 This channel", buttons=buttons, files=files))


def _case_against(suspect: Suspect) -> str:
    """Give a manager enough to tell a broken question from a hard one."""
    asked, signs = suspect.round.question, ["🚩 Flagged."] if suspect.flagged else []
    if right := suspect.right:
        signs.append(f"{right.count} of {right.people} were right.")
    if suspect.rival:
        signs.append(f"Most chose “{gist(suspect.rival, 80)}”.")
    return f"{gist(asked.prompt, 250)}\nKey: {gist(asked.answer, 80)}\n{' '.join(signs)}"


async def _flag(turn: RoomTurn, action: StoredAction) -> None:
    played = await _standing(turn, action)
    turn.changes.room.flag = played.id
    if turn.is_manager:
        offer = (
            "Flagged. Voiding takes it out of scores and records, and I won't ask it here again."
        )
        turn.whisper(offer, _void_button("Void it", played))
    else:
        turn.whisper("Thanks. It's flagged in this channel's report, without your name.")


async def _void(turn: RoomTurn, action: StoredAction) -> None:
    turn.require_manager("void a question")
    chosen = await _standing(turn, action)
    item = (chosen.course, chosen.question.item)
    faulty = [
        each
        for each in await turn.store.rooms.rounds_in(turn.id)
        if each.status == "closed" and (each.course, each.question.item) == item
    ]
    turn.changes.room.rounds += [replace(each, status="void") for each in faulty]
    for _, vote in await turn.store.rooms.ballots(faulty):
        turn.signal(vote.voter, Signal.VOIDED, vote.id)
    turn.announce(
        f"🚫 Voided: “{gist(chosen.question.prompt, 120)}”\nScores and records are put right."
    )


async def _standing(turn: RoomTurn, action: StoredAction) -> Round:
    played = await turn.store.rooms.round(action.ref)
    if played is None or played.status == "void":
        raise StaleError("That question has already been taken out.")
    return played


def _void_button(label: str, played: Round) -> Button:
    return Button(label, Role.CONFIRM, StoredAction("void", played.id))


ACTIONS: RoomHandlers = {"report": _report, "flag": _flag, "void": _void}
