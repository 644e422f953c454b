"""The page at an operator's invitation, and how its code reaches a sign-up."""

from fastapi import APIRouter, Request, Response

from big2.net.pasted import as_code
from big2.online.invites import ADMISSION_HEADER, ADMISSION_LENGTH
from big2.server.config import DAY, Config
from big2.server.pages import worded_page
from big2.wording.order import admission_page, broken_invitation_page

_COOKIE = "big2-invitation"


def admission_router(config: Config) -> APIRouter:
    router = APIRouter()

    @router.get("/i/{text}")
    async def invitation(request: Request, text: str) -> Response:
        # It uses nothing up, since chat apps fetch links. Only a sign-up tells whether it works.
        if len(code := as_code(text[: 2 * ADMISSION_LENGTH]) or "") != ADMISSION_LENGTH:
            return worded_page(request, broken_invitation_page, 404)
        response = worded_page(request, admission_page)
        secure = (config.public_url or "").startswith("https:")
        response.set_cookie(_COOKIE, code, 30 * DAY, path="/api", secure=secure, httponly=True)
        return response

    return router


def invitation_in(request: Request) -> str | None:
    return request.headers.get(ADMISSION_HEADER) or request.cookies.get(_COOKIE)
