import pytest

from tests.rig.classes import CAPITALS, deck_of, joins
from tests.rig.dashboard import Teacher
from tests.rig.web_stage import WebStage


@pytest.fixture
def stage():
    return WebStage()


@pytest.fixture
async def mia(world, stage, ada, bo):
    """The teacher of Ada and Bo, who has a deck of five capitals."""
    await world.person("mia").drops("capitals.csv", deck_of(CAPITALS))
    mia = await Teacher.of_a_new_class(await stage.client("mia"), "Mia")
    for person in (ada, bo):
        await joins(person, (await mia.get(""))["code"])
    return mia
