async def test_memory_is_shown_with_its_source_and_can_be_corrected_and_deleted(ada, bo):
    await ada.says("/memory add I work night shifts")
    await ada.says("/memory")
    await ada.presses("Set a goal", "pass the June exam")
    await ada.says("/memory")
    assert "pass the June exam" in ada.heard
    assert "you told me, 4 Jan" in ada.heard

    await ada.says("/memory correct 2 I work day shifts")
    await ada.says("/memory")
    await ada.presses("Correct or delete")
    await ada.presses("Your goal")
    await ada.presses("Delete it")
    await ada.says("/memory")

    assert "day shifts" in ada.heard
    assert "night" not in ada.heard
    assert "June" not in ada.heard
    await bo.says("/memory")
    assert "shifts" not in bo.heard


async def test_a_learners_text_comes_back_as_text(ada):
    note = "@everyone <!channel> <@123> **x** _y_ [bold]z[/] a&lt;b # '; DROP TABLE facts;--"
    await ada.says(f"/memory add {note}")

    await ada.says("/memory")

    assert note in ada.heard


async def test_forgetting_asks_once_and_leaves_nothing(ada, bo, world):
    await bo.says("/memory add bo keeps marmosets")
    await ada.says("/memory add ada keeps axolotls")
    await ada.has_a_lesson()
    erased = ada.learner.id
    assert b"axolotls" in world.stored_bytes()

    await ada.says("/forget")
    await ada.presses("Erase everything")

    assert "nothing about you" in ada.heard
    assert ada.learner is None
    assert b"axolotls" not in world.stored_bytes()
    assert erased.encode() not in world.stored_bytes()
    assert b"marmosets" in world.stored_bytes()
