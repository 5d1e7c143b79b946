import pytest

from bot.config import Limits
from bot.learner.facts import FactKind
from tests.rig.model_server import says

pytestmark = pytest.mark.slow


def noticed(kind, quote, replaces=0):
    return {"facts": [{"kind": kind, "quote": quote, "replaces": replaces}]}


async def held(world, person):
    return [fact.text for fact in await world.store.facts.current(person.learner.id)]


async def test_an_interest_shapes_the_next_explanation(ada, model):
    model.will("remember", noticed("note", "I play the cello"))
    await ada.says("by the way I play the cello")

    await ada.says("/learn averages")

    assert "I play the cello" in model.last("explain").given["memories"]


async def test_a_new_value_for_an_attribute_supersedes_the_old_unasked(ada, model, world):
    await ada.says("/memory add I live in York")
    model.will("remember", noticed("note", "I moved to Leeds"))

    await ada.says("I moved to Leeds, so why is the median rent lower there?")

    assert await held(world, ada) == ["I moved to Leeds"]


async def test_a_contradicted_fact_is_superseded_and_its_history_kept(ada, model, world):
    model.will("remember", noticed("note", "I study nursing"))
    model.will("remember", noticed("note", "I switched to biology", replaces=1))

    await ada.says("by the way I study nursing")
    await ada.says("I switched to biology last week")

    assert model.last("remember").given["known"] == {"1": "I study nursing"}
    assert await held(world, ada) == ["I switched to biology"]
    await ada.says("/memory")
    assert "in place of “I study nursing”" in ada.heard
    await ada.says("/memory delete 1")
    await world.store.database.scrub()
    assert b'"text":"I study nursing"' not in world.stored_bytes()


@pytest.mark.parametrize(
    ("said", "claim"),
    [
        ("my bus is taking a while", noticed("note", "I have dyscalculia")),
        ("do I need this for the exam?", noticed("note", "I need this for the exam")),
        ("as I said, I cycle", noticed("note", "I cycle")),
    ],
)
async def test_guesses_and_repeats_are_not_stored(ada, model, world, said, claim):
    await ada.says("/memory add I cycle")
    model.will("remember", claim)

    await ada.says(said)

    assert model.last("remember").given["message"] == said
    assert await held(world, ada) == ["I cycle"]


async def test_a_wish_for_one_sitting_ends_with_it(ada, model, world):
    model.will("converse", says("", {"tool": "prefer_shorter", "today_only": True}))
    await ada.says("my brain is porridge tonight, so go easy on the walls of text")
    await ada.presses("confirm")

    await ada.says("/learn statistics")
    assert ada.state.lesson.lesson.preferences.length == "shorter"
    await ada.finishes()
    await ada.says("/learn")

    assert ada.state.lesson.lesson.preferences.length == ""
    assert not await world.store.facts.current(
        ada.learner.id, [FactKind.PASSING, FactKind.PREFERENCE]
    )


async def test_with_the_notes_full_one_can_be_replaced_but_none_added(ada, model, world):
    world.settings = world.settings.model_copy(update={"limits": Limits(memories=1)})
    await world.restart()
    for quote, replaces in (("I study nursing", 0), ("I keep bees", 0), ("I study biology", 1)):
        model.will("remember", noticed("note", quote, replaces))
        await ada.says(f"by the way {quote}")

    assert await held(world, ada) == ["I study biology"]
