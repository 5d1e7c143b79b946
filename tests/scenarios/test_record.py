import re
from io import BytesIO
from zipfile import ZipFile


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


async def test_an_export_is_a_zip_of_the_record_that_names_no_account(ada):
    await ada.says("/memory add I keep axolotls")

    await ada.says("/export")

    [packed] = [file for seen in ada.new_messages for file in seen.pictures]
    with ZipFile(BytesIO(packed)) as archive:
        files = {name.partition("/")[2]: archive.read(name) for name in archive.namelist()}
    assert b"I keep axolotls" in files["memories.yaml"]
    assert ".git/HEAD" in files
    words = re.findall(rb"\w+", b" ".join(of for at, of in files.items() if ".git" not in at))
    assert not {ada.address.user.encode(), ada.learner.id.encode()} & set(words)
