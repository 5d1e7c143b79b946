async def test_progress_is_a_picture_whose_figures_lead_to_the_answers(ada):
    missed, *_ = await ada.has_a_lesson("averages", misses=1)
    [concept] = (await ada.progress()).concepts

    await ada.says("/progress")
    assert f"{concept.mastery:.0%} {concept.title}" in ada.heard
    [picture] = ada.screen[-1].pictures
    assert picture.startswith(b"\x89PNG")

    await ada.presses("Traps")
    await ada.presses(ada.buttons()[0])
    assert "showed it" in ada.heard
    assert " ".join(missed.prompt.split())[:30] in ada.heard
