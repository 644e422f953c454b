"""The authorization-code flow with PKCE, for the app, with Facebook behind it.

    app ─browser─▶ /oauth/authorize ─▶ Facebook ─▶ /oauth/facebook ─code─▶ app ─▶ /oauth/token

The code goes only to the device that the browser runs on, and is worth nothing without the
verifier. A link passed to somebody else therefore signs nobody in.
"""

import asyncio
import base64
import hashlib
import json
import logging
import re
import secrets
from typing import Any
from urllib.parse import urlencode

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse, RedirectResponse

from big2.protocol.answers import SignInFailure
from big2.protocol.handshake import Denial, key_of
from big2.server.config import HOUR
from big2.server.db import accounts
from big2.server.db.accounts import Identity
from big2.server.db.invitations import InvitationNeeded
from big2.server.node import Node
from big2.server.pages import page, read_form
from big2.server.player_socket import address_of
from big2.server.signin.facebook import Graph, SignInFailed

log = logging.getLogger(__name__)

CLIENT_ID = "big2"
CALLBACK_PATH = "/oauth/facebook"
ATTEMPT_SECONDS, CODE_SECONDS = 600, 60
_REDIRECT = re.compile(r"http://(127\.0\.0\.1|\[::1\]):[0-9]{1,5}(/[\w/-]{0,64})?|big2://signed-in")
_CHALLENGE = re.compile(r"[A-Za-z0-9_-]{43}")
_STATE = re.compile(r"[ -~]{1,256}")
_TRY_AGAIN = "Go back to Big 2 and choose Continue with Facebook again."


class OAuth:
    def __init__(self, node: Node, graph: Graph) -> None:
        self._node = node
        self._graph = graph
        self._secure = (node.config.public_url or "").startswith("https:")
        # The prefix stops a neighbouring subdomain from planting an attempt of its own.
        self._cookie = "__Host-big2-attempt" if self._secure else "big2-attempt"
        self.router = APIRouter()
        self.router.get("/oauth/authorize")(self.authorize)
        self.router.get(CALLBACK_PATH)(self.callback)
        self.router.post("/oauth/token")(self.token)

    async def authorize(self, request: Request) -> Response:
        node, asked = self._node, request.query_params
        attempt = {
            name: asked.get(name, "") for name in ("redirect_uri", "state", "code_challenge")
        }
        fixed = [
            asked.get(name) for name in ("client_id", "response_type", "code_challenge_method")
        ]
        if not (
            fixed == [CLIENT_ID, "code", "S256"]
            and _REDIRECT.fullmatch(attempt["redirect_uri"])
            and _STATE.fullmatch(attempt["state"])
            and _CHALLENGE.fullmatch(attempt["code_challenge"])
        ):
            return page("This sign-in did not come from Big 2", _TRY_AGAIN, 400)
        cookie, attempt["ours"] = secrets.token_urlsafe(32), secrets.token_urlsafe(32)
        most, key = node.config.limits.sign_ins_per_hour, f"attempt:{key_of(cookie)}"
        if not (
            await node.within(most, HOUR, "sign-in", address_of(request))
            and await node.broker.put([key], json.dumps(attempt), ATTEMPT_SECONDS)
        ):
            return self._fail(attempt, SignInFailure.BUSY)
        response = RedirectResponse(self._graph.dialog_url(attempt["ours"]), 302)
        response.set_cookie(
            self._cookie, cookie, ATTEMPT_SECONDS, secure=self._secure, httponly=True
        )
        return response

    async def callback(self, request: Request) -> Response:
        broker, told = self._node.broker, request.query_params
        key = f"attempt:{key_of(request.cookies.get(self._cookie, ''))}"
        (stored,) = await broker.get([key])
        attempt = json.loads(stored) if stored else None
        # Facebook may leave the state out when the person cancels.
        state = told.get("state", attempt["ours"] if attempt and "error" in told else "")
        ours = attempt and secrets.compare_digest(state.encode(), attempt["ours"].encode())
        if attempt is None or not ours or not await broker.take(key):
            return page("This sign-in has expired", _TRY_AGAIN, 400)
        if "error" in told or "code" not in told:
            cancelled = told.get("error") == "access_denied"
            return self._fail(
                attempt, SignInFailure.CANCELLED if cancelled else SignInFailure.START_AGAIN
            )
        try:
            who = await asyncio.to_thread(self._graph.identify, told["code"])
        except SignInFailed as failed:
            log.warning("facebook refused", extra={"reason": failed.reason, "code": failed.code})
            return self._fail(attempt, failed.reason)
        code, grant = secrets.token_urlsafe(32), json.dumps(attempt | _identity_to_json(who))
        if not await broker.put([f"code:{key_of(code)}"], grant, CODE_SECONDS):
            return self._fail(attempt, SignInFailure.BUSY)
        return self._back_to_app(attempt, code=code)

    async def token(self, request: Request) -> Response:
        node, form = self._node, await read_form(request)
        if (form.get("grant_type"), form.get("client_id")) != ("authorization_code", CLIENT_ID):
            return JSONResponse({"error": "invalid_request"}, 400)
        stored = await node.broker.take(f"code:{key_of(form.get('code', ''))}")
        grant = json.loads(stored) if stored else {}
        proof = _challenge(form.get("code_verifier", "")), form.get("redirect_uri")
        if proof != (grant.get("code_challenge"), grant.get("redirect_uri")):
            return JSONResponse({"error": "invalid_grant"}, 400)
        who = _read_identity(grant)
        try:
            token, guest = await node.database.run(
                accounts.sign_in, who, form.get("link"), form.get("invitation")
            )
        except InvitationNeeded:
            return JSONResponse({"error": SignInFailure.INVITATION_NEEDED}, 400)
        if guest is not None:
            node.roster.dismiss(guest, Denial.REMOVED)
        node.metrics.sign_ins.labels("facebook").inc()
        return JSONResponse({"access_token": token, "token_type": "Bearer"})

    def _fail(self, attempt: dict[str, str], reason: SignInFailure) -> Response:
        self._node.metrics.sign_ins.labels(reason).inc()
        error = "access_denied" if reason is SignInFailure.CANCELLED else "server_error"
        return self._back_to_app(attempt, error=error, reason=reason)

    def _back_to_app(self, attempt: dict[str, str], **outcome: str) -> Response:
        # `iss` (RFC 9207) stops another server from passing this one's sign-in off as its own.
        query = urlencode(
            {**outcome, "state": attempt["state"], "iss": self._node.config.public_url}
        )
        # The empty fragment replaces Facebook's `#_=_`, which the browser would carry on. The `&`
        # keeps it off the last value in the first release of the app, which does not split it off.
        response = RedirectResponse(f"{attempt['redirect_uri']}?{query}&#", 302)
        response.delete_cookie(self._cookie, secure=self._secure, httponly=True)
        return response


def _challenge(verifier: str) -> str:
    digest = hashlib.sha256(verifier.encode()).digest()
    return base64.urlsafe_b64encode(digest).rstrip(b"=").decode()


def _identity_to_json(who: Identity) -> dict[str, Any]:
    picture = base64.b64encode(who.picture or b"").decode()
    return {"id": who.facebook_id, "name": who.name, "picture": picture, "friends": who.friends}


def _read_identity(grant: dict[str, Any]) -> Identity:
    friends = None if grant["friends"] is None else tuple(grant["friends"])
    return Identity(grant["id"], grant["name"], base64.b64decode(grant["picture"]) or None, friends)
