"""Free speech, understood by a model. It names an intent; code checks it and does the rest."""

from dataclasses import replace

from bot.activities import choosing, from_record, small_talk, wording
from bot.activities.state import OpenQuestion
from bot.activities.turn import Handlers, Turn
from bot.chat.commands import command, command_button
from bot.chat.messages import Block, Button, Kind, Role, StoredAction
from bot.chat.text import clip, plain_words
from bot.course.model import Concept
from bot.grading.secrecy import gives_away, without_keys
from bot.learner.evidence import Help
from bot.learner.facts import FactKind
from bot.llm.guards import fit_to_send, stems, unmarked
from bot.llm.model import Given, ModelError
from bot.llm.tasks import LISTEN, Heard
from bot.store.library import Edition
from bot.store.remarks import Said

MAX_MESSAGE = 1000
EXCHANGES = 3
MAX_TOPICS = 20

Topic = tuple[Edition, Concept]


async def _talk(turn: Turn, _: StoredAction) -> None:
    message = clip(turn.event.text, MAX_MESSAGE)
    shelf = list((await turn.shelf()).values())
    asked = turn.state.question(turn.state.focus)
    named = choosing.mentioned(turn, shelf, message)
    topic = await _at_hand(turn, asked) if asked or not named else named
    try:
        given = await _given(turn, message, shelf, topic, asked)
        heard = await turn.model.ask(LISTEN, given)
    except ModelError:
        await small_talk.reply(turn)
        return
    if len(message.split()) > 2 and heard.intent in (
        "chat",
        "question",
        "new_topic",
        "class_result",
    ):
        _queue_for_the_judge(turn, message)
    match heard.intent:
        case "weaknesses":
            await from_record.weaknesses(turn)
        case "history":
            await from_record.history(turn, heard.day)
        case "pause_reminders" | "stop_reminders":
            from_record.confirm_reminders(turn, heard.day, stop=heard.intent == "stop_reminders")
        case "class_result" if not message.endswith("?"):
            await from_record.class_result(turn, message, named)
        case "review" | "quiz" | "fresh_question":
            _offer_or_start(turn, heard, named)
        case "wants_answer" if asked and asked.stage == "answer":
            turn.tell(
                "I can show it. It then counts as not known, so it'll come back.", _show(asked)
            )
        case _:
            await _reply(turn, heard, message, str(given), asked)


async def _given(
    turn: Turn, message: str, shelf: list[Edition], topic: Topic | None, asked: OpenQuestion | None
) -> Given:
    kept = wording.secrets(turn, topic[1].id if topic else None)
    texts = [each.text for each in topic[1].explanations] if topic else []
    shelf = sorted(shelf, key=lambda edition: edition.id != turn.learner.course)
    titles = [concept.title for edition in shelf for concept in edition.course.concepts]
    return {
        "today": f"{turn.now.astimezone(turn.learner.clock):%A %Y-%m-%d}",
        "topics": without_keys(". ".join(titles[:MAX_TOPICS]), kept),
        "source": without_keys(next(iter(texts), "")[: wording.MAX_SOURCE], kept),
        # Not its options, since one of them is the key.
        "open": asked and clip(asked.question.prompt, 600),
        "memories": await wording.memories(turn, message, kept),
        "earlier": [without_keys(line, kept) for line in turn.state.talk],
        "message": message,
    }


async def _at_hand(turn: Turn, asked: OpenQuestion | None) -> Topic | None:
    if asked:
        course, version, concept = asked.course, asked.edition, asked.question.concept
    elif current := turn.state.lesson:
        course, version, concept = current.course, current.edition, current.lesson.concept
    else:
        return None
    edition = await turn.store.library.edition(course, version)
    return edition, edition.course.by_id[concept]


async def _reply(
    turn: Turn, heard: Heard, message: str, ground: str, asked: OpenQuestion | None
) -> None:
    text, chat = unmarked(heard.reply), heard.intent == "chat"
    echo = plain_words(text) in plain_words(f"{message} {asked.question.prompt if asked else ''}")
    fit = fit_to_send(text, ground, shared=0 if chat else 1) and not echo
    leaks = any(gives_away(each, text) for each in wording.secrets(turn))
    unanswered = asked if asked and asked.stage == "answer" else None
    if unanswered and leaks and unanswered.question.hint:
        text, chat = f"🔎 {unanswered.question.hint}", False
    elif leaks or not fit:
        await small_talk.reply(turn)
        return
    buttons = []
    if unanswered and not chat:
        unanswered.help = Help.TUTOR
        buttons.append(_show(unanswered))
    if heard.intent == "new_topic" and heard.topic and stems(heard.topic) & stems(message):
        topic = clip(heard.topic, 60)
        slot = f"asked:{plain_words(topic)}"
        turn.remember(FactKind.EPISODE, f"Asked about {topic}.", "from our chat", slot=slot)
        study = command_button("Add to my study list", "memory", f"add I want to study {topic}")
        buttons.append(replace(study, role=Role.CONFIRM))
    turn.say(Block(Kind.NOTICE if chat else Kind.EXPLANATION, text, buttons=tuple(buttons)))
    lines = [*turn.state.talk, f"learner: {clip(message, 160)}", f"tutor: {clip(text, 240)}"]
    turn.state.talk = lines[-2 * EXCHANGES :]


def _offer_or_start(turn: Turn, heard: Heard, named: Topic | None) -> None:
    about = f"{named[0].course.name} {named[1].id}" if named else ""
    if heard.intent == "review" or (heard.intent == "quiz" and not named):
        label, action = "Review", command("review")
    elif heard.intent == "quiz" and named:
        label, action = f"Quiz me: {named[1].title}", StoredAction("lesson.quiz", value=about)
    else:
        label, action = "Write me a question", StoredAction("fresh.question", value=about)
    if turn.state.lesson or turn.state.focus:
        turn.tell("We're in the middle of something. Switch?", Button(label, Role.CONFIRM, action))
    else:
        turn.changes.then = action


def _show(asked: OpenQuestion) -> Button:
    return Button("Show the answer", Role.REVEAL, StoredAction("answer.reveal", asked.id))


def _queue_for_the_judge(turn: Turn, message: str) -> None:
    under_way = turn.state.lesson or turn.state.sitting
    run = under_way.run.id if under_way else None
    turn.changes.said = Said(message, turn.now, turn.where.platform, turn.learner.course, run)
    if turn.state.lesson:
        turn.state.lesson.heeds_wishes = True


ACTIONS: Handlers = {"talk": _talk}
