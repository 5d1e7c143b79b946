import pytest

from bot.authoring.revising import with_cards, with_unique_name
from bot.course.base import validated_copy


@pytest.mark.parametrize("name", ["cards", "c" * 60])
def test_each_copy_of_a_course_gets_a_name_of_its_own(name):
    course = validated_copy(with_cards(None, "Cards", [("chien", "dog")]), name=name)
    courses = []

    for _ in range(3):
        courses.append(with_unique_name(course, courses))

    assert len({each.name for each in courses}) == 3
