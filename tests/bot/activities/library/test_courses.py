from datetime import date

import pytest

from bot.authoring.importers.reading import read


async def test_a_course_is_private_until_shared_and_again_once_taken_back(owner, bo, study, clock):
    await bo.says("/learn squares")
    assert "Square of" not in bo.heard
    await bo.says("/stop")

    await study.hears("ada", "/courses share squares")
    await study.press("bo", "Study it")
    await bo.finishes()
    await bo.says("/courses remove squares")
    assert "Only its owner" in bo.heard
    await study.hears("bo", "/courses unshare squares")
    assert "Only a manager" in study.told("bo")

    await study.hears("ada", "/courses unshare squares")
    clock.skip(days=30)
    await bo.says("/review")
    assert "nothing to review" in bo.heard


async def test_forgetting_takes_private_courses_and_leaves_shared_ones_to_the_group(
    owner, world, study
):
    await study.hears("ada", "/courses share squares")
    await owner.drops("diary.csv", b"Question,Answer\nMy secret,Zanzibar\nMy pet,Quokka\n")
    await owner.says("/courses export diary")
    await owner.says("/forget")
    assert "go too, with their pictures: diary" in owner.heard
    assert "passes to its group: squares" in owner.heard

    await owner.presses("Erase everything")

    assert b"Zanzibar" not in world.stored_bytes()
    await study.hears("bo", "/quiz squares")
    assert "Square of" in study.question.prompt


async def test_linking_brings_both_accounts_courses_together(owner, bo, world, squares):
    await bo.drops("squares.csv", squares(3))
    await bo.says(f"/link {await owner.gets_a_link_code()}")

    owned = await world.store.library.owned(bo.learner.id)
    assert sorted(len(edition.course.items) for edition in owned.values()) == [3, 30]
    assert {edition.course.title for edition in owned.values()} == {"squares", "squares (2)"}


async def test_renaming_keeps_the_course_and_its_file(owner, squares):
    await owner.says("/courses rename squares to Times tables")
    await owner.drops("squares.csv", squares(31))
    assert "Times tables" in owner.heard
    assert "1 new" in owner.heard

    await owner.says("/learn times tables")
    assert "→ 4" in owner.heard


async def test_a_change_is_never_made_on_a_guessed_name(owner):
    await owner.says("/courses remove square")
    assert "Which course?" in owner.heard


async def test_a_removed_course_ends_gently_for_whoever_was_studying_it(owner, bo, study, world):
    await study.hears("ada", "/courses share squares")
    await study.press("bo", "Study it")
    await bo.presses("I know it")
    await owner.says("/courses remove squares")
    await owner.presses("Remove it")
    await world.restart()

    await bo.says("4")

    assert "has been removed" in bo.heard
    assert not bo.state.questions


@pytest.mark.parametrize(("form", "name"), [("yaml", "x.yaml"), ("anki", "x.txt")])
async def test_an_export_imports_as_the_same_cards(owner, deck, form, name):
    await owner.says(f"/courses export squares {form}")

    def sides(course):
        return [(item.prompt, item.answer) for _, item in course.items.values()]

    assert sides(read(name, owner.screen[-1].pictures[0]).course) == sides((await deck()).course)


async def test_a_large_export_comes_in_parts_and_a_huge_one_is_refused(owner, monkeypatch):
    await owner.says("/courses export squares yaml")
    [whole] = owner.screen[-1].pictures
    monkeypatch.setattr("bot.chat.platform_traits.TRAITS", {})
    monkeypatch.setattr("bot.conversation.screens.PART_BYTES", len(whole) // 2)

    await owner.says("/courses export squares yaml")
    parts = [part for seen in owner.new_messages for part in seen.pictures]
    assert len(parts) > 1
    assert b"".join(parts) == whole

    monkeypatch.setattr("bot.conversation.screens.MAX_PARTS", 1)
    await owner.says("/courses export squares yaml")
    assert "too much to send" in owner.heard


@pytest.mark.parametrize(
    "typed", ["Why? :: It = that", "Why?\nIt = that", "Why? | It = that", "Why?\tIt = that"]
)
async def test_a_card_is_added_from_the_chat(ada, typed):
    await ada.says("/courses add")
    await ada.says(typed)
    await ada.presses("Study")

    await ada.reads_on()
    assert (ada.open_question.prompt, ada.open_question.answer) == ("Why?", "It = that")


async def test_a_card_is_fixed_and_suspended_where_it_stands(owner, world, deck):
    await owner.presses("Start")
    missed = await owner.answers_wrongly()
    await owner.presses("Fix or suspend")
    await owner.presses("Fix the question", "Two squared")
    assert (await deck()).course.items[missed.item][1].prompt == "Two squared"

    await owner.presses("Suspend")
    assert missed.item not in [question.item for question in await owner.finishes()]
    assert await world.store.records.count_due(owner.learner.id, date.max) == 9

    await owner.says("/courses cards squares suspended")
    await owner.presses("#1")
    await owner.presses("Bring it back")
    assert await world.store.records.count_due(owner.learner.id, date.max) == 10


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        (" uno :: one\ndos :: two\nor a pair", [("uno", "one"), ("dos", "two\nor a pair")]),
        ("\nuno - one\ndos - two", [("uno", "one"), ("dos", "two")]),
        (" uno::one\ndos::two", [("uno", "one"), ("dos", "two")]),
        (" Peru?\nLima\nMali?\nBamako", [("Peru?", "Lima"), ("Mali?", "Bamako")]),
        (" gato ::: cat", [("gato", "cat"), ("cat", "gato")]),
        (" What is a::b? :: A name", [("What is a::b?", "A name")]),
        (" What is a::b?\nA name", [("What is a::b?", "A name")]),
        (" Prints?\n```\nx[::2]\n```\nEvens", [("Prints?\n```\nx[::2]\n```", "Evens")]),
        (" Primes :: two\nthree", [("Primes", "two\nthree")]),
        (" statistics :: the study of data", [("statistics", "the study of data")]),
    ],
)
async def test_added_cards_are_split_where_they_were_meant_to_be(ada, deck, typed, cards):
    await ada.says(f"/courses add{typed}")

    assert [(i.prompt, i.answer) for _, i in (await deck()).course.items.values()] == cards


async def test_a_list_with_half_a_card_adds_nothing(ada, deck):
    await ada.says("/courses add uno :: one\ndos ::")

    assert "can't tell" in ada.heard
    assert await deck() is None


async def test_a_card_for_anothers_course_is_offered_to_ones_own_without_its_name(ada, deck):
    await ada.says("/courses add statistics Mean? :: The average")
    assert "isn't yours" in ada.heard
    assert await deck() is None

    await ada.presses("Add to My cards")

    assert [item.prompt for _, item in (await deck()).course.items.values()] == ["Mean?"]


async def test_a_weak_spot_leads_to_its_own_deck_when_another_has_the_same_name(
    owner, bo, study, squares
):
    await bo.drops("squares.csv", squares(3))
    await bo.starts_the_deck()
    await bo.answers_rightly()
    own = bo.learner.course
    await bo.says("/stop")
    await study.hears("ada", "/courses share squares")
    await study.press("bo", "Study it")
    await bo.answers_wrongly()
    shared = bo.learner.course
    await bo.says("/stop")
    await bo.says(f"/learn {own}")
    await bo.says("/stop")

    await bo.says("which topics am I worst at")
    await bo.presses(bo.buttons()[0])

    assert bo.learner.course == shared != own
