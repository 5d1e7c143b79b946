"""Linking two accounts or a browser, exporting the record, and erasing it."""

from bot.actions import record as actions
from bot.activities.record import screens
from bot.conversation.router import Outcome, RefusedError, Router
from bot.conversation.state import State
from bot.conversation.turn import Turn
from bot.services import catalog, records, sign_in
from bot.services.unit_of_work import new_id
from bot.store.web_tokens import TokenKind

router = Router()


@router.on(actions.Link)
async def link(action: actions.Link, turn: Turn) -> Outcome:
    if action.code:
        return actions.EnterLinkCode(text=action.code)
    turn.reply(screens.link_code(records.new_link_code(turn.work, turn.address.dm)))
    return None


@router.on(actions.EnterLinkCode)
async def enter_link_code(action: actions.EnterLinkCode, turn: Turn) -> None:
    if not action.text:
        turn.ask(action, screens.WHAT_CODE)
        return
    try:
        owner = await records.check_link_code(turn.work, action.text)
    except records.TooManyGuessesError:
        turn.reply(screens.TOO_MANY_CODES)
        return
    if owner is None:
        turn.reply(screens.WRONG_CODE)
        return
    here, there = turn.address.dm, owner.link_code.asked_in
    if owner.learner.id != turn.work.learner.id:
        if await records.share_a_learning_platform(turn.work, owner):
            raise RefusedError(screens.TWO_ON_ONE_PLATFORM)
        await records.link(turn.work, owner, here)
        turn.send(screens.linked(here), there)
        turn.reply(screens.linked_here(here, there))
    else:
        same_place = there.conversation == here.conversation
        turn.reply(screens.OWN_CODE if same_place else screens.ALREADY_LINKED)


@router.on(actions.OpenOnWeb, actions.OpenTeacherPages)
async def open_on_web(action: actions.OpenOnWeb | actions.OpenTeacherPages, turn: Turn) -> None:
    if not (site := await sign_in.site(turn.work)):
        raise RefusedError(screens.NO_WEB)
    url = sign_in.new_link(turn.work, TokenKind.ONCE, site)
    url += "&teach" * isinstance(action, actions.OpenTeacherPages)
    is_public = bool(turn.work.settings.web.public_url)
    turn.reply_and_forget(screens.web_link(url, sign_in.LIFETIMES[TokenKind.ONCE], is_public))


@router.on(actions.ExportRecord)
async def export(_: actions.ExportRecord, turn: Turn) -> None:
    if await records.is_empty(turn.work):
        turn.reply(screens.NOTHING_TO_EXPORT)
        return
    for block in screens.export(*await records.export_zip(turn.work), turn.work.platform):
        turn.reply(block)


@router.on(actions.AskToForget)
async def ask_to_forget(_: actions.AskToForget, turn: Turn) -> None:
    turn.state.erasure = request = new_id()
    private, shared = list[str](), list[str]()
    for edition in (await catalog.owned(turn.work)).values():
        is_shared = await catalog.count_groups(turn.work, edition.id)
        (shared if is_shared else private).append(edition.course.title)
    turn.reply(screens.confirm_erasure(request, private, shared))


@router.on(actions.ConfirmErasure)
async def confirm_erasure(action: actions.ConfirmErasure, turn: Turn) -> None:
    _take_request(turn.state, action.request)
    records.erase(turn.work)
    turn.reply(screens.ERASED)


@router.on(actions.CancelErasure)
async def cancel_erasure(action: actions.CancelErasure, turn: Turn) -> None:
    _take_request(turn.state, action.request)
    turn.redraw()
    turn.reply(screens.NOT_ERASED)


def _take_request(state: State, request: str) -> None:
    if state.erasure != request:
        raise RefusedError(screens.ERASURE_LAPSED)
    state.erasure = None
