"""The table of a learner's own cards."""

from datetime import date
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Path, Query, Response
from pydantic import BaseModel, Field, StringConstraints

from adapters.web.context import Session, ThisSite, count_page_request
from adapters.web.routes.media import BYTES, shown_or_downloaded
from adapters.web.routes.record import Reading
from bot.services import catalog, reviews
from bot.services.unit_of_work import open_session

router = APIRouter(prefix="/api/session/{session_id}", tags=["Cards"])

PAGE = 50
Side = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=6000, pattern=r"^[^\x00]*$"),
]


class CardOut(BaseModel):
    """A card, and its place in the schedule."""

    course: str
    item: str
    deck: str
    prompt: str
    answer: str
    pictures: list[str] = Field(description="Where to get those of its question.")
    due: date | None = Field(description="Null if it is new or suspended.")
    suspended: bool


class CardPage(BaseModel):
    """Some of the cards that match."""

    total: int
    cards: list[CardOut]


class CardChange(BaseModel):
    """What to change. A card keeps its history."""

    prompt: Side | None = None
    answer: Side | None = None
    suspended: bool | None = None


@router.get("/cards", dependencies=[Depends(count_page_request)])
async def list_cards(
    session: Session,
    work: Reading,
    search: Annotated[str, Query(max_length=200, description="Words that must all occur.")] = "",
    suspended: Annotated[bool, Query(description="List only suspended cards.")] = False,
    start: Annotated[int, Query(ge=0)] = 0,
) -> CardPage:
    """List a page of the cards in the learner's own decks and courses."""
    found = await catalog.own_cards(work, search, only_suspended=suspended)
    cards = [
        CardOut(
            course=edition.id,
            item=item.id,
            deck=edition.course.title,
            prompt=item.prompt,
            answer=item.answer,
            pictures=[
                f"/api/session/{session.id}/pictures/{edition.id}/{key}" for key in item.pictures
            ],
            due=card.scheduled if card else None,
            suspended=bool(card and card.suspended),
        )
        for edition, item, card in found[start : start + PAGE]
    ]
    return CardPage(total=len(found), cards=cards)


@router.patch("/cards/{course}/{item}", status_code=204, dependencies=[Depends(count_page_request)])
async def change_card(
    site: ThisSite, session: Session, course: str, item: str, change: CardChange
) -> None:
    """Edit a card, or suspend it, or bring it back."""
    async with open_session(site.deps, session.address, site.relay.clock()) as opened:
        work = opened.work
        edition = (await catalog.owned(work)).get(course)
        if not edition or item not in edition.course.items:
            raise HTTPException(404, "you have no such card")
        sides = change.model_dump(include={"prompt", "answer"}, exclude_none=True)
        if sides:
            await catalog.fix_card(work, course, item, sides)
        if change.suspended is not None:
            card = await reviews.card_of(work, course, item)
            concept = edition.course.items[item][0].id
            reviews.set_suspended(work, course, concept, item, card, change.suspended)


@router.get("/pictures/{course}/{key}", response_class=Response, responses=BYTES)
async def picture(
    work: Reading, course: str, key: Annotated[str, Path(pattern="^[0-9a-f]{64}$")]
) -> Response:
    """Give a picture from one of the learner's own courses."""
    if not (content := await catalog.own_picture(work, course, key)):
        raise HTTPException(404, "you have no such picture")
    return shown_or_downloaded("picture", content)
