"""Sign-in through a real browser. Run by .ci/browser, in a network namespace of its own:

BIG2_TEST_NODE_DIR=DIR pytest tests/faults/signin.py

DIR is a copy of signin_provider/ in which `npm ci` has been run.
"""

import asyncio
import os
import subprocess

import pytest

from big2.online.invites import Server
from big2.online.oauth import Browser, sign_in
from big2.online.receiver import LoopbackReceiver
from big2.online.web import WebError, trusted_roots
from big2.protocol.answers import SignInFailure
from tests.qt.conftest import kept_pictures, launch, loop, qapp_cls
from tests.qt.test_online import arrive, facebook, play_out, says, server, start, with_easy_bot
from tests.server.people import http
from tests.server.processes import await_port, free_port
from tests.server.services import program

__all__ = ["facebook", "kept_pictures", "launch", "loop", "qapp_cls", "server", "start"]

NODE_DIR = os.environ.get("BIG2_TEST_NODE_DIR")
CONSENT = ["[name=login]:=mei", "[name=password]:=any", "text=Sign-in >> nth=-1", "text=Continue"]


class Chromium:
    def __init__(self, *steps, tamper=lambda url: url):
        self._steps, self._tamper = steps, tamper

    def __call__(self, url):
        command = ["node", "browser.js", program("chromium"), self._tamper(url), *self._steps]
        self._process = subprocess.Popen(command, cwd=NODE_DIR, stdout=subprocess.PIPE, text=True)
        return True

    def last_page(self):
        return self._process.communicate(timeout=60)[0]


def test_the_app_signs_in_through_chromium_and_finishes_a_match(launch, server, tmp_path):
    mei = arrive(launch, server.url, tmp_path / "mei")
    login = mei.model.online.login
    for choice, outcome in (("#cancel", "was cancelled"), ("#allow", "Mei")):
        login.open_browser = browser = Chromium(choice)
        mei.tap("facebook")
        says(mei, outcome)
        page = browser.last_page()
        assert "go back to the game" in page and "#_=_" not in page
    with_easy_bot(mei)
    play_out(mei)
    says(mei, "Shuffle verified")


@pytest.fixture(scope="module")
def provider():
    port = free_port()
    with subprocess.Popen(["node", "provider.js", str(port)], cwd=NODE_DIR) as process:
        await_port(port, process)
        yield Server("127.0.0.1", port, secure=False)
        process.kill()


def attempt(provider, chromium):
    browser = Browser(chromium, lambda: LoopbackReceiver("Done", ""), 90)
    try:
        return asyncio.run(sign_in(provider, trusted_roots(), browser, scope="openid"))
    finally:
        chromium.last_page()


def test_the_apps_client_gets_a_working_token_from_oidc_provider(provider):
    token = attempt(provider, Chromium(*CONSENT))
    me = http().get(f"{provider.url}/me", headers={"Authorization": f"Bearer {token}"})
    assert me.json() == {"sub": "mei"}


def test_its_refusals_become_the_apps_own(provider):
    def other_challenge(url):
        head, mark, tail = url.partition("code_challenge=")
        return head + mark + "A" * 43 + tail[43:]

    for chromium, trouble in (
        (Chromium("text=Cancel"), SignInFailure.CANCELLED),
        (Chromium(*CONSENT, tamper=other_challenge), SignInFailure.START_AGAIN),
    ):
        with pytest.raises(WebError) as failure:
            attempt(provider, chromium)
        assert failure.value.why is trouble
