"""Facebook's side of a sign-in. It blocks. No URL ever leaves it: they carry the app's secret."""

import base64
import hashlib
import hmac
import json
import logging
import time
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit

import requests

from big2.protocol.answers import SignInFailure
from big2.protocol.fields import MAX_NAME_LENGTH
from big2.protocol.text import plain_text
from big2.server.config import DAY, Facebook
from big2.server.db.accounts import Identity

MAX_PICTURE_BYTES = 128 * 1024
_MAX_ANSWER_BYTES = 1 << 20
_ATTEMPTS = 3
_MOST_PAGES = 50
_PICTURE_HOSTS = (".fbcdn.net", ".fbsbx.com", ".facebook.com")
_PICTURE_TYPES = {b"\xff\xd8\xff": "image/jpeg", b"\x89PNG\r\n\x1a\n": "image/png"}
_WRONG_SETTINGS = [
    # Code 1 is also Facebook's "unknown error", so only the message tells these from an outage.
    (1, "client secret", "BIG2_FACEBOOK_APP_SECRET is not the secret of this Facebook app"),
    (1, "desktop app", "the Facebook app must not be marked as a native or desktop app"),
    (101, "", "BIG2_FACEBOOK_APP_ID is not the id of a Facebook app"),
    (191, "", "the Facebook app does not list this server's redirect URI"),
]
"""A Graph error's code, words in its message, and what the operator is told."""

log = logging.getLogger(__name__)


class SignInFailed(Exception):
    def __init__(self, reason: SignInFailure, code: object = None, advice: str = "") -> None:
        super().__init__(reason)
        self.reason = reason
        self.advice = advice
        self.code = code if isinstance(code, int) else None


def picture_type(data: bytes) -> str | None:
    return next((kind for start, kind in _PICTURE_TYPES.items() if data.startswith(start)), None)


class Graph:
    def __init__(self, app: Facebook, redirect_uri: str) -> None:
        self._app = app
        self._redirect_uri = redirect_uri

    def dialog_url(self, state: str) -> str:
        app = self._app
        query = {
            "client_id": app.app_id,
            "redirect_uri": self._redirect_uri,
            "state": state,
            "scope": "public_profile,user_friends" if app.friends else "public_profile",
        }
        return f"{app.dialog_url}/{app.version}/dialog/oauth?{urlencode(query)}"

    def identify(self, code: str) -> Identity:
        """Raises `SignInFailed`."""
        try:
            return self._identify(code)
        except (KeyError, TypeError, AttributeError, ValueError):
            raise SignInFailed(SignInFailure.FACEBOOK_DOWN) from None

    def mistake(self) -> str | None:
        """What to change, unless Facebook gives the app a token of its own."""
        client = {"client_id": self._app.app_id, "client_secret": self._app.secret}
        try:
            self._get("oauth/access_token", client | {"grant_type": "client_credentials"})
        except SignInFailed as failed:
            if failed.code is not None:
                return failed.advice or f"Look up the Graph API's error {failed.code}"
        except (TypeError, AttributeError, ValueError):
            pass
        else:
            return None
        return f"Let this machine reach {self._app.graph_url}, which gave no answer"

    def signed_user(self, signed_request: str) -> str | None:
        """The person whom a callback is about, if Facebook signed it, and within a day."""
        signature, _, payload = signed_request.partition(".")
        expected = hmac.digest(self._app.secret.encode(), payload.encode(), "sha256")
        try:
            if not hmac.compare_digest(_unpadded(signature), expected):
                return None
            said = json.loads(_unpadded(payload))
            fresh = time.time() - said.get("issued_at", time.time()) < DAY
            return str(said["user_id"]) if fresh else None
        except (KeyError, TypeError, AttributeError, ValueError):
            return None

    def _identify(self, code: str) -> Identity:
        app = self._app
        client = {"client_id": app.app_id, "client_secret": app.secret}
        exchange = client | {"redirect_uri": self._redirect_uri, "code": code}
        token = self._get("oauth/access_token", exchange)["access_token"]
        inspect = {"input_token": token, "access_token": f"{app.app_id}|{app.secret}"}
        facts = self._get("debug_token", inspect)["data"]
        if facts.get("is_valid") is not True or str(facts.get("app_id")) != app.app_id:
            raise SignInFailed(SignInFailure.SIGN_IN_AGAIN)
        proof = hmac.new(app.secret.encode(), token.encode(), hashlib.sha256).hexdigest()
        credentials = {"access_token": token, "appsecret_proof": proof}
        me = self._get("me", credentials | {"fields": "id,name,picture"})
        if str(me["id"]) != str(facts["user_id"]):
            raise SignInFailed(SignInFailure.SIGN_IN_AGAIN)
        return Identity(
            str(me["id"]),
            plain_text(me["name"], MAX_NAME_LENGTH),
            self._picture(me.get("picture", {}).get("data", {})),
            self._friends(credentials) if "user_friends" in facts.get("scopes", ()) else None,
        )

    def _friends(self, credentials: dict[str, str]) -> tuple[str, ...] | None:
        """Of `paging.next` only the query is used, so the token can go nowhere but to Graph."""
        friends: list[str] = []
        cursor: dict[str, str] = {}
        try:
            for _ in range(_MOST_PAGES):
                page = self._get("me/friends", cursor | credentials)
                friends += (str(friend["id"]) for friend in page["data"])
                if not (following := page.get("paging", {}).get("next")):
                    break
                cursor = dict(parse_qsl(urlsplit(following).query))
        except SignInFailed:
            return None
        return tuple(friends)

    def _picture(self, picture: dict[str, Any]) -> bytes | None:
        url = picture.get("url", "")
        parts = urlsplit(url)
        theirs = parts.scheme == "https" and (parts.hostname or "").endswith(_PICTURE_HOSTS)
        if picture.get("is_silhouette") or not (
            theirs or url.startswith(f"{self._app.graph_url}/")
        ):
            return None
        data = self._fetch(url, {}, MAX_PICTURE_BYTES)
        return data if data and picture_type(data) else None

    def _get(self, path: str, query: dict[str, str]) -> Any:
        app = self._app
        for attempt in range(1, _ATTEMPTS + 1):
            body = self._fetch(f"{app.graph_url}/{app.version}/{path}", query, _MAX_ANSWER_BYTES)
            if body is None:
                break
            answer = json.loads(body)
            if "error" not in answer:
                return answer
            if advice := _advice_for(answer["error"]):
                log.error("facebook sign-in is set up wrongly", extra={"cause": advice})
                raise SignInFailed(SignInFailure.MISCONFIGURED, answer["error"]["code"], advice)
            reason = _reason_for(answer["error"])
            if reason is not SignInFailure.FACEBOOK_DOWN or attempt == _ATTEMPTS:
                raise SignInFailed(reason, answer["error"].get("code"))
            time.sleep(app.retry_seconds * attempt)
        raise SignInFailed(SignInFailure.FACEBOOK_DOWN)

    def _fetch(self, url: str, query: dict[str, str], most: int) -> bytes | None:
        data, timeout = b"", self._app.timeout
        try:
            with requests.get(
                url, params=query, timeout=timeout, stream=True, allow_redirects=False
            ) as response:
                for chunk in response.iter_content(64 * 1024):
                    data += chunk
                    if len(data) > most:
                        return None
        except requests.RequestException:
            return None
        return data


def _advice_for(error: dict[str, Any]) -> str | None:
    for code, words, advice in _WRONG_SETTINGS:
        if error.get("code") == code and words in str(error.get("message")).lower():
            return advice
    return None


def _reason_for(error: dict[str, Any]) -> SignInFailure:
    code, subcode = error.get("code"), error.get("error_subcode")
    if code in (1, 2):
        return SignInFailure.FACEBOOK_DOWN
    if code in (4, 17, 32, 341, 613):
        return SignInFailure.BUSY
    if code == 10 or code in range(200, 300):
        return SignInFailure.PERMISSION
    if code in (102, 190):
        return (
            SignInFailure.VISIT_FACEBOOK if subcode in (459, 464) else SignInFailure.SIGN_IN_AGAIN
        )
    return SignInFailure.START_AGAIN


def _unpadded(text: str) -> bytes:
    return base64.urlsafe_b64decode(text + "=" * (-len(text) % 4))
