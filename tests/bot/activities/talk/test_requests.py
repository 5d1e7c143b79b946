"""Requests made in sentences, with no model and no embedder."""

from datetime import date, time

import pytest


async def test_a_reminder_is_read_back_and_set_only_after_a_yes(ada):
    await ada.has_a_lesson()
    await ada.says("could you remind me on thursday at 8am, Berlin time")
    assert "at 08:00 (Berlin time), starting on Thursday" in ada.heard
    assert ada.learner.reminders.to is None

    await ada.says("yes")

    assert ada.learner.reminders.next_at.isoformat() == "2027-01-07T07:00:00+00:00"


async def test_a_change_that_is_declined_or_left_is_not_made(ada):
    await ada.says("/reminders on 19:00 UTC")
    await ada.says("please switch my reminders off")
    await ada.presses("No thanks")
    await ada.says("please switch my reminders off")
    await ada.says("thanks")

    await ada.says("yes")

    assert ada.learner.reminders.hour == time(19)
    assert ada.learner.reminders.to


async def test_an_exam_date_becomes_a_plan(ada):
    await ada.says("my statistics exam is on the 20th and I can do 20 minutes a day")
    await ada.presses("confirm")
    while ada.state.draft:
        await ada.presses(ada.buttons()[0])

    assert (ada.learner.goal.exam, ada.learner.goal.minutes) == (date(2027, 1, 20), 20)


async def test_a_card_is_made_from_a_sentence(ada):
    await ada.says("add a flashcard that says perro means dog")
    await ada.presses("confirm")
    await ada.presses("Study")

    await ada.reads_on()
    assert (ada.open_question.prompt, ada.open_question.answer) == ("perro", "dog")


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("how many cards do I have due?", "Due in the next 7 days"),
        ("how am i doing so far", "Your progress"),
        ("which topics am I worst at", "need the most work"),
        ("what are you able to do", "Just say it"),
        ("can i upload my anki deck", "Bring your own material"),
        ("please delete all of my data", "can't be undone"),
        ("quiz me on varience", "Question 1"),
        ("teach me about medieval falconry", "no course or topic called “medieval falconry”"),
        ("book me a table for two tonight", "those are all that I know"),
    ],
)
async def test_what_is_harmless_happens_at_once(ada, text, shown):
    await ada.says("/learn averages")
    await ada.answers_wrongly()
    await ada.says("/stop")

    await ada.says(text)

    assert shown in ada.heard


async def test_an_unclear_request_is_offered_as_buttons(ada, monkeypatch):
    monkeypatch.setattr("bot.activities.talk.interpreting.SURE_BY_WORDS_ALONE", 2)
    await ada.says("/reminders on 19:00 UTC")
    await ada.says("please switch my reminders off")
    assert "Did you mean" in ada.heard

    await ada.presses("Turn reminders off")
    assert ada.learner.reminders.to
    await ada.presses("confirm")

    assert ada.learner.reminders.to is None


@pytest.mark.parametrize("way_out", ["never mind", "quiz me"])
async def test_a_question_from_the_tutor_can_be_walked_away_from(ada, way_out):
    await ada.says("/reminders on")

    await ada.says(way_out)

    assert "I don't know where" not in ada.heard
    assert ada.state.awaiting is None


async def test_a_pasted_list_is_a_deck_and_pasted_notes_can_be_asked_about(ada, world):
    await ada.says("chien - dog\nchat - cat\nmaison - house")
    assert "3 cards" in ada.heard

    await ada.says(
        "# Tides\n\nA spring tide happens when the Sun and the Moon line up, so that their pulls "
        "add together. A neap tide happens when they are at right angles, and its range is the "
        "smallest of the month. Both come about twice a month."
    )
    await ada.says("when does a neap tide happen?")

    assert "right angles" in ada.heard
    assert world.stage.lines[-2]["source"]["place"] == "Tides"


async def test_a_request_cannot_get_round_an_exam(ada):
    await ada.says("/exam statistics")

    for text in ("teach me variance", "why do we divide by n-1?", "make a card: a - b"):
        await ada.says(text)
        assert "exam" in ada.heard

    assert not ada.state.lesson
    assert ada.state.exam.answered == []


@pytest.mark.parametrize(
    ("text", "reply"),
    [("remind me every evening at 7", "Remind you at 19:00"), ("what is a z-score", "Z-scores")],
)
@pytest.mark.parametrize("opening", ["/plan", "/plan statistics by 20 January"])
async def test_a_request_is_not_taken_as_the_reply_to_a_setup_question(ada, opening, text, reply):
    await ada.says(opening)

    await ada.says(text)

    assert reply in ada.heard
    assert ada.learner.goal is None


async def test_a_moved_exam_keeps_its_plan(ada):
    await ada.says("/plan statistics by 20 January, 20 minutes a day, no days off, beginner")
    await ada.presses("Keep")

    await ada.says("my exam got moved to feb 2")
    await ada.says("yes")

    assert (ada.learner.goal.exam, ada.learner.goal.minutes) == (date(2027, 2, 2), 20)


async def test_a_practice_exam_is_on_the_present_course_and_tells_the_time_left(ada):
    await ada.has_a_lesson()
    await ada.says("give me a practice exam")
    await ada.says("yes")

    await ada.says("how much time is left")

    assert "minutes left" in ada.heard
    assert ada.state.exam


async def test_a_short_subject_that_no_course_has_is_not_read_as_a_typo(ada):
    await ada.says("/learn bio")

    assert ada.state.lesson is None


async def test_the_card_on_the_screen_can_be_dropped_without_its_key_being_shown(ada):
    await ada.drops("french.csv", b"front,back\nchien,dog\nchat,cat\n")
    await ada.says("show me my cards")
    assert "→ cat" in ada.heard
    await ada.starts_the_deck()
    key = ada.open_question.answer

    await ada.says("please delete this card")

    assert key not in ada.heard
    await ada.presses("Drop it")
    assert "Dropped from french" in ada.heard


async def test_notes_are_summed_up_and_a_draft_is_dropped_by_name(ada):
    notes = (
        "# Ribosomes\n**Ribosomes** are the machines that make protein. They are small.\n\n"
        "# Transport\nOsmosis is the diffusion of water across a membrane. It needs no energy.\n"
    )
    await ada.drops("cells.md", notes.encode())

    await ada.says("keep all except the osmosis one")
    await ada.says("show me my cards")
    assert "make protein" in ada.heard
    assert "diffusion" not in ada.heard

    await ada.says("can you summarize these notes")
    assert "• Transport: Osmosis is the diffusion of water across a membrane." in ada.heard
    assert "needs no energy" not in ada.heard


async def test_a_question_and_a_request_in_one_message_are_both_met(ada):
    await ada.says("what is a z-score? and remind me at 7pm every day")
    assert ("📖 Z-scores" in ada.heard, "Remind you at 19:00" in ada.heard) == (True, True)

    await ada.says("teach me that")
    assert ada.state.lesson.lesson.goal == "z-scores"


async def test_yes_takes_the_offer_of_a_lighter_day(ada):
    await ada.says("/learn variance")
    await ada.says("I'm so stressed about this exam")

    await ada.says("yes")

    assert "No more new cards today" in ada.heard


async def test_a_mock_exam_has_the_length_that_was_asked_for(ada):
    await ada.says("give me a mock exam in statistics, five questions")
    await ada.presses("confirm")

    assert "1 of 5" in ada.heard


async def test_ones_own_deck_is_found_by_a_word_of_its_title(ada):
    for name in ("anki2_bayesian_media", "electronics"):
        await ada.drops(f"{name}.csv", f"front,back\nWhat is in {name}?,cards\n".encode())

    await ada.says("review my bayesian deck")

    assert "anki2_bayesian_media" in ada.heard


async def test_a_hint_asked_for_at_an_explanation_offers_another_one(ada):
    await ada.says("/learn variance")
    first = ada.state.reading.show

    await ada.says("can I have a hint?")
    assert "Hints come with questions" in ada.heard
    await ada.presses("Try another way")

    assert ada.state.reading.show.material is not first.material


@pytest.mark.parametrize(
    "text", ["teach me central limit theorem", "Can you teach me the central limit theorem?"]
)
async def test_asking_to_be_taught_a_topics_keyword_starts_its_lesson(ada, text):
    await ada.says(text)

    assert ada.state.lesson.lesson.goal == "sampling-distributions"


async def test_what_next_leads_to_a_course_a_lesson_a_topic_and_then_reviews(ada, clock):
    await ada.says("where should I start?")
    assert "pick one of these" in ada.heard

    await ada.says("/learn averages")
    await ada.says("what should I study next?")
    await ada.presses("Resume the lesson")
    await ada.finishes()

    await ada.says("what's next")
    assert "Next in" in ada.heard
    assert ada.button("Learn: Variance")

    clock.skip(days=30)
    await ada.says("What should I work on next?")
    await ada.presses("Review now")
    assert ada.state.sitting


async def test_what_next_follows_the_plan(ada):
    await ada.says("/plan sql by 20 January, 20 minutes a day, no days off, beginner")
    await ada.presses("Keep")

    await ada.says("what should I do today?")

    assert "Next on your plan" in ada.heard


async def test_what_next_at_a_question_is_about_that_question(ada):
    await ada.says("/learn averages")
    await ada.reads_on()

    await ada.says("what do I do now?")

    assert "partway through" not in ada.heard
