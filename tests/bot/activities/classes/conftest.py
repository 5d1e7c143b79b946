import pytest

from tests.rig.classes import CAPITALS, deck_of, joins, starts_a_class


@pytest.fixture
def mia(world):
    return world.person("mia")


@pytest.fixture
async def code(mia, ada, bo):
    """Mia teaches Ada and Bo, and has a deck of five capitals."""
    await mia.drops("capitals.csv", deck_of(CAPITALS))
    code = await starts_a_class(mia)
    await joins(ada, code)
    await joins(bo, code)
    return code


@pytest.fixture
async def assigned(code, mia):
    await mia.says("/assign capitals Friday 17:00")
