"""A strict stand-in for Facebook Login and the Graph API: it refuses what Facebook refuses."""

import base64
import hashlib
import hmac
import json
import secrets
import struct
import threading
import time
import zlib
from dataclasses import dataclass, field
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlencode, urlsplit

from big2.server.config import Facebook

APP_ID, SECRET, VERSION = "1234567890", "5ec2e7" * 5, "v27.0"
SCOPES = {"public_profile", "user_friends", "email"}


def png(colour, side=50):
    def chunk(kind, data):
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0))
    pixels = chunk(b"IDAT", zlib.compress((b"\0" + bytes(colour) * side) * side))
    return b"\x89PNG\r\n\x1a\n" + header + pixels + chunk(b"IEND", b"")


def signed_request(user_id, secret=SECRET, age=0):
    def encode(data):
        return base64.urlsafe_b64encode(data).rstrip(b"=")

    said = {"algorithm": "HMAC-SHA256", "issued_at": int(time.time() - age), "user_id": user_id}
    payload = encode(json.dumps(said).encode())
    return (encode(hmac.digest(secret.encode(), payload, "sha256")) + b"." + payload).decode()


@dataclass
class User:
    name: str
    friends: list[str] = field(default_factory=list)
    picture: bytes = png((200, 90, 60))


class Refusal(Exception):
    def __init__(self, code, subcode=None, message="No."):
        self.error = {"message": message, "type": "OAuthException", "code": code}
        if subcode:
            self.error["error_subcode"] = subcode


class FakeFacebook:
    def __init__(self):
        self.users = {"1": User("Mei", ["2", "3", "4"]), "2": User("Kai", ["1"])}
        self.logged_in = "1"
        self.redirect_uris = set()
        self.failures = {}
        """By path: the errors to give, in turn, before answering."""
        self.token_app_id = int(APP_ID)
        self.tokens = {}
        self._codes = {}
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), self._handler())
        self.url = f"http://127.0.0.1:{self._http.server_port}"
        # Another site than the server's, as the real one is, so that cookies behave alike.
        self.dialog_url = f"http://localhost:{self._http.server_port}"
        self.app = Facebook(APP_ID, SECRET, True, VERSION, self.dialog_url, self.url, 5, 0.01)
        threading.Thread(target=self._http.serve_forever, args=[0.01], daemon=True).start()

    def register(self, public_url):
        self.redirect_uris.add(f"{public_url}/oauth/facebook")

    @property
    def settings(self):
        """The environment of a `big2-server` that uses it."""
        named = {"APP_ID": APP_ID, "APP_SECRET": SECRET}
        named |= {"DIALOG_URL": self.dialog_url, "GRAPH_URL": self.url}
        return {f"BIG2_FACEBOOK_{name}": value for name, value in named.items()}

    def close(self):
        self._http.shutdown()
        self._http.server_close()

    def _handler(fake):
        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                parts = urlsplit(self.path)
                try:
                    status, kind, body = (
                        200,
                        *fake._answer(parts.path, dict(parse_qsl(parts.query))),
                    )
                except Refusal as refusal:
                    status, kind, body = 400, "application/json", {"error": refusal.error}
                self.send_response(status)
                self.send_header("Content-Type", kind)
                self.end_headers()
                self.wfile.write(body if isinstance(body, bytes) else json.dumps(body).encode())

            def log_message(self, *_):
                pass

        return Handler

    def _answer(self, path, query):
        if path.startswith("/photo/"):
            return "image/png", self.users[path.removeprefix("/photo/")].picture
        path = path.removeprefix(f"/{VERSION}/")
        if self.failures.get(path):
            raise Refusal(*self.failures[path].pop(0))
        if path == "dialog/oauth":
            return "text/html", self._dialog(query).encode()
        graph = {
            "oauth/access_token": self._exchange,
            "debug_token": self._inspect,
            "me": self._profile,
            "me/friends": self._friends,
        }
        if path not in graph:
            raise Refusal(2500)
        return "application/json", graph[path](query)

    def _dialog(self, query):
        uri, scopes = query.get("redirect_uri"), set(query.get("scope", "").split(","))
        if query.get("client_id") != APP_ID or uri not in self.redirect_uris or scopes - SCOPES:
            raise Refusal(191)

        def granting(granted):
            code = secrets.token_urlsafe(40)
            self._codes[code] = self.logged_in, uri, granted
            return {"code": code, "state": query.get("state", "")}

        choices = {
            "allow": granting(scopes),
            "no-friends": granting(scopes - {"user_friends"}),
            "cancel": {"error": "access_denied", "error_reason": "user_denied"},
        }
        # Facebook ends each of its redirects with this fragment.
        return "".join(
            f'<p><a id="{name}" href="{escape(f"{uri}?{urlencode(told)}#_=_")}">{name}</a>'
            for name, told in choices.items()
        )

    def _exchange(self, query):
        if query.get("client_secret") != SECRET:
            raise Refusal(1, message="Error validating client secret.")
        if query.get("client_id") != APP_ID:
            raise Refusal(101, message="Error validating application. Invalid application ID.")
        if query.get("grant_type") == "client_credentials":
            return {"access_token": f"{APP_ID}|{secrets.token_hex(14)}", "token_type": "bearer"}
        user, uri, scopes = self._codes.pop(query.get("code"), (None, None, None))
        if user is None or uri != query.get("redirect_uri"):
            raise Refusal(100)
        token = f"EAA{secrets.token_hex(40)}"
        self.tokens[token] = user, scopes
        return {"access_token": token, "token_type": "bearer", "expires_in": 5183944}

    def _inspect(self, query):
        if query.get("access_token") != f"{APP_ID}|{SECRET}":
            raise Refusal(190)
        if query.get("input_token") not in self.tokens:
            return {"data": {"is_valid": False, "scopes": []}}
        user, scopes = self.tokens[query["input_token"]]
        facts = {"app_id": self.token_app_id, "user_id": user, "scopes": sorted(scopes)}
        return {"data": {"is_valid": True, **facts}}

    def _holder(self, query):
        token = query.get("access_token", "")
        if token not in self.tokens:
            raise Refusal(190)
        proof = hmac.new(SECRET.encode(), token.encode(), hashlib.sha256).hexdigest()
        if query.get("appsecret_proof") != proof:
            raise Refusal(100)
        return self.tokens[token]

    def _profile(self, query):
        user, _ = self._holder(query)
        picture = {"data": {"url": f"{self.url}/photo/{user}", "is_silhouette": False}}
        known = {"id": user, "name": self.users[user].name, "picture": picture}
        wanted = query.get("fields", "id,name").split(",")
        if set(wanted) - set(known):
            raise Refusal(100)
        return {name: known[name] for name in wanted}

    def _friends(self, query):
        """The first page is empty and still has a next, as Facebook's can."""
        user, scopes = self._holder(query)
        if "user_friends" not in scopes:
            raise Refusal(200)
        listed, after = [None, *self.users[user].friends], int(query.get("after", 0))
        page = {"data": [{"id": friend} for friend in listed[after : after + 1] if friend]}
        following = urlencode({"access_token": query["access_token"], "after": after + 1})
        more = {"next": f"{self.url}/{VERSION}/me/friends?{following}"}
        return page | {"paging": more if after + 1 < len(listed) else {}}
