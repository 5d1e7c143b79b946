from tests.rig.classes import CAPITALS, deck_of, does_the_work, joins, rows_of, starts_a_class


async def test_a_class_goes_from_nothing_to_a_gradebook(ada, bo):
    await ada.drops("capitals.csv", deck_of(dict(list(CAPITALS.items())[:2])))
    await joins(bo, await starts_a_class(ada))
    await ada.says("/assign capitals Friday")
    await bo.says("/assign")
    assert "capitals is due Friday 8 January" in bo.heard

    await does_the_work(bo)
    await ada.says("/gradebook")

    assert "capitals: 1 of 1 passed." in ada.heard
    for file in (file for seen in ada.screen for file in seen.pictures):  # A terminal gives a path.
        assert [(r["name"], r["status"], r["score"]) for r in rows_of(file)] == [
            ("bo", "passed", "100")
        ]
