import pytest


@pytest.fixture
async def owner(ada):
    """Ada, with a deck of thirty squares."""
    await ada.drops("squares.csv", squares(30))
    return ada


def squares(count):
    rows = (f"Square of {n},{n * n}\n" for n in range(2, count + 2))
    return ("Question,Answer\n" + "".join(rows)).encode()


@pytest.fixture(name="squares")
def _squares():
    return squares


@pytest.fixture
def deck(world, ada):
    async def deck():
        return next(iter((await world.store.library.owned(ada.learner.id)).values()), None)

    return deck
