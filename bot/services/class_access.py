"""Who may see or change a class. Every use case of a class's staff starts here."""

from bot.learner.class_records import ClassMember, ClassRole, Classroom
from bot.services.class_errors import Cause, ClassError, NotAllowedError
from bot.services.unit_of_work import UnitOfWork


async def membership(work: UnitOfWork, class_id: str) -> tuple[Classroom, ClassMember] | None:
    member = await work.store.classes.member(class_id, work.learner.id)
    classroom = await work.store.classes.find(id=class_id) if member else None
    return (classroom, member) if classroom and member and not member.has_left else None


async def as_staff(work: UnitOfWork, class_id: str) -> Classroom:
    """Return a class that the learner teaches or assists in."""
    if not (found := await membership(work, class_id)) or not found[1].role.is_staff:
        raise NotAllowedError(Cause.STAFF_ONLY)
    return found[0]


async def as_teacher(work: UnitOfWork, class_id: str, *, even_archived: bool = False) -> Classroom:
    """Return a class that the learner teaches, and that can still be changed."""
    if not (found := await membership(work, class_id)) or found[1].role is not ClassRole.TEACHER:
        raise NotAllowedError(Cause.TEACHERS_ONLY)
    return found[0] if even_archived else still_open(found[0])


def still_open(classroom: Classroom) -> Classroom:
    if classroom.archived:
        raise ClassError(Cause.ARCHIVED, classroom.name)
    return classroom
