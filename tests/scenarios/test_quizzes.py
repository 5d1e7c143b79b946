async def test_a_quiz_teaches_each_player_and_shows_nobodys_choice(study, world, ada, bo):
    await study.hears("ada", "/quiz variance 1")
    question = study.question
    await study.votes(wrong="ada")
    await study.votes(right="ada cy", wrong="bo di")
    assert "4 answered" in study.screen[0].text
    assert "Changed to" in study.told("ada")
    assert len(study.screen) == 1

    await world.restart()
    await study.waits()
    assert "Convince each other" in study.screen[-1].text
    assert "The answer is" not in study.text
    await study.votes(right="ada bo cy di")
    await study.waits()

    result, podium = study.screen[-2:]
    assert "2 of 4 were right. After talking, 4 of 4 were right." in result.text
    assert "Why not" in result.text
    assert "ada · 1 of 1" in podium.text
    assert "bo ·" not in podium.text
    assert [(a.item, a.right) for a in await bo.answers_given()] == [(question.item, False)]
    assert [trap.status for trap in (await bo.progress()).misconceptions] == ["open"]
    assert ada.screen == bo.screen == []

    await study.press("bo", "Send me what I missed")
    assert question.answer in bo.screen[0].text
    assert "You got 0 of 1" in study.told("bo")
    sent = len(bo.screen)
    await study.press("bo", "Send me what I missed")
    assert len(bo.screen) == sent


async def test_personal_commands_in_a_channel_are_private(study, ada):
    await ada.says("/memory add I keep axolotls")

    await study.hears("ada", "/memory")

    assert "axolotls" in study.told("ada")
    assert study.screen == study.private("bo") == []


async def test_only_a_manager_sees_the_report(study):
    await study.hears("mia", "/quiz averages 1", manager=True)
    await study.votes(right="mia", wrong="ada bo cy di")
    await study.waits()

    await study.hears("ada", "/report")
    await study.hears("mia", "/report", manager=True)

    assert "Only a manager" in study.told("ada")
    files = [file for seen in study.private("mia") for file in seen.pictures]
    assert any(file.startswith(b"\x89PNG") for file in files)
    assert any(b"mean mastery" in file for file in files)
