"""The routes by which a guest's account gets to another device, or back after losing one."""

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import JSONResponse

from big2.protocol.answers import SignedUp
from big2.protocol.codec import write
from big2.protocol.handshake import Denial
from big2.protocol.social import AccountCode, CodeShown, CodeWanted
from big2.server.config import HOUR
from big2.server.db import accounts, codes
from big2.server.guest_page import from_another_site
from big2.server.node import Node
from big2.server.pages import read_json, worded_page
from big2.server.player_socket import address_of
from big2.wording.links import account_page

_SECRET = {"Cache-Control": "no-store"}


def moving_router(node: Node) -> APIRouter:
    router, query = APIRouter(), node.database.run
    limits, timing = node.config.limits, node.config.timing

    async def admit(request: Request, what: str) -> None:
        if from_another_site(request, node.config):
            raise HTTPException(403, "another site's pages may not use this")
        if not await node.within(limits.code_requests_per_hour, HOUR, what, address_of(request)):
            raise HTTPException(429, "too many tries from this address; try again within an hour")

    @router.post("/api/codes")
    async def issue(request: Request) -> Response:
        wanted = await read_json(request, CodeWanted)
        await admit(request, "new-code")
        guest = await query(accounts.guest_in_session, wanted.token, timing.session)
        if guest is None:
            raise HTTPException(401, "that is not the token of a guest")
        if not await node.within(limits.account_codes_per_hour, HOUR, "new-code", guest):
            raise HTTPException(429, "too many codes for this account; try again within an hour")
        kind = codes.Kind(wanted.kind)
        seconds = timing.move_code if kind is codes.Kind.MOVE else None
        if (code := await query(accounts.issue_code, guest, kind, seconds)) is None:
            raise HTTPException(401, "the account has been deleted")
        return JSONResponse(write(AccountCode(code, seconds)), 201, _SECRET)

    @router.post("/api/sessions")
    async def redeem(request: Request) -> Response:
        shown = await read_json(request, CodeShown)
        await admit(request, "use-code")
        if (found := await query(accounts.sign_in_by_code, shown.code, shown.player)) is None:
            raise HTTPException(401, "that code is wrong, used, replaced or out of date")
        token, recovered = found
        if recovered is not None:
            # Not `removed`: if this came late, the new device would throw its token away.
            node.roster.dismiss(recovered, Denial.REPLACED)
        node.metrics.sign_ins.labels("code").inc()
        return JSONResponse(write(SignedUp(token)), 201, _SECRET)

    @router.get("/a/{code}")
    async def account_link(request: Request) -> Response:
        """Uses nothing up, since a messenger may fetch a link to preview it."""
        return worded_page(request, account_page)

    return router
