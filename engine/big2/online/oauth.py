"""The app as a public OAuth client: the authorization-code flow with PKCE, in the browser."""

import asyncio
import secrets
import ssl
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any
from urllib.parse import parse_qsl

import requests
from oauthlib.oauth2 import OAuth2Error
from requests.adapters import HTTPAdapter
from requests_oauthlib import OAuth2Session

from big2.online.invites import Server
from big2.online.receiver import Receiver
from big2.online.threads import in_background
from big2.online.web import TIMEOUT_SECONDS, WebError, WebFault, fault_of, secure
from big2.protocol.answers import SignInFailure

CLIENT_ID = "big2"
WAIT_SECONDS = 300.0


@dataclass(frozen=True, slots=True)
class Browser:
    open: Callable[[str], bool]
    receiver: Callable[[], Receiver]
    wait_seconds: float = WAIT_SECONDS


class _Plain(HTTPAdapter):
    """oauthlib refuses every http URL, and can only be told to refuse none. So it is shown https,
    and this, mounted on one `Server` that may be spoken to in plain text, changes it back."""

    def send(self, request: requests.PreparedRequest, *args: Any, **kwargs: Any) -> Any:
        request.url = (request.url or "").replace("https:", "http:", 1)
        return super().send(request, *args, **kwargs)


async def sign_in(
    server: Server,
    tls: ssl.SSLContext,
    browser: Browser,
    guest_token: str | None = None,
    scope: str | None = None,
    admission: str | None = None,
) -> str:
    """Returns a session's token, for the guest's account if one is given. Raises `WebError`."""
    state = secrets.token_urlsafe(24)
    answer: asyncio.Future[dict[str, str]] = asyncio.get_running_loop().create_future()

    def offer(url: str) -> bool:
        # A browser carries Facebook's `#_=_` through every later redirect, and on to the link.
        told = dict(parse_qsl(url.partition("#")[0].partition("?")[2]))
        ours = secrets.compare_digest(told.get("state", "").encode(), state.encode())
        if ours and not answer.done():
            answer.set_result(told)
        return ours

    receiver, base = browser.receiver(), f"https://{server.name}"
    try:
        redirect = await receiver.open(offer)
        session = OAuth2Session(CLIENT_ID, redirect_uri=redirect, scope=scope, pkce="S256")
        url, _ = session.authorization_url(f"{base}/oauth/authorize", state)
        if not browser.open(url.replace(base, server.url, 1)):
            raise WebError(WebFault.NO_BROWSER)
        told = await asyncio.wait_for(answer, browser.wait_seconds)
    except TimeoutError:
        raise WebError(WebFault.TIMED_OUT) from None
    except OSError:
        raise WebError(WebFault.NO_BROWSER) from None
    finally:
        receiver.close()
    # A server that sent the browser on to another would otherwise be handed that one's code.
    if told.get("iss") != server.url:
        raise WebError(WebFault.WRONG_ISSUER)
    if "code" not in told:
        raise WebError(_reason_for(told))
    secure(session, tls)
    if not server.secure:
        session.mount(f"{base}/", _Plain())
    extras = {"link": guest_token, "invitation": admission}
    return await in_background(lambda: _exchange(session, base, told["code"], extras))


def _reason_for(told: dict[str, str]) -> SignInFailure:
    if told.get("reason") in tuple(SignInFailure):
        return SignInFailure(told["reason"])
    return (
        SignInFailure.CANCELLED
        if told.get("error") == "access_denied"
        else SignInFailure.START_AGAIN
    )


def _exchange(session: OAuth2Session, base: str, code: str, extras: dict[str, Any]) -> str:
    try:
        with session:
            token = session.fetch_token(
                f"{base}/oauth/token",
                code,
                timeout=TIMEOUT_SECONDS,
                include_client_id=True,
                **extras,
            )
    except requests.RequestException as error:
        raise WebError(fault_of(error)) from None
    except (OAuth2Error, Warning, ValueError, TypeError) as error:
        raise WebError(_reason_for({"reason": getattr(error, "error", "")})) from None
    return str(token["access_token"])
