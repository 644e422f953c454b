"""An invite is the page, which alone of all pages may sign a guest up and connect."""

import json

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from big2.web.site import PATHS
from tests.server.people import http, sign_up


def test_an_invite_opens_the_page_at_the_servers_own_names_alone(start):
    server = start(public_url="https://big2.example")

    def get(path, **headers):
        return http().get(server.url + path, headers=headers)

    page = get("/t/cam6-dtvx?lang=id", Host="big2.example")
    assert 'lang="id" data-table="CAM6DTVX"' in page.text
    assert "connect-src 'self' wss://big2.example;" in page.headers["Content-Security-Policy"]
    assert {get(path).status_code for path in PATHS} == {200}
    unknown = ("/t/%22%3E%3Cb", "/page/%2e%2e/site.py", "/page/index.html")
    assert {get(path).status_code for path in unknown} == {404}
    assert get("/t/CAM6-DTVX", Host="rebound.example").status_code == 403
    assert sign_up(server, headers={"Origin": "https://big2.example"}).status_code == 201
    assert sign_up(server, headers={"Origin": "http://big2.example"}).status_code == 403
    url = f"ws://127.0.0.1:{server.port}/play"
    with connect(url, proxy=None, origin=server.url) as socket:
        assert "scenes" in json.loads(socket.recv())["capabilities"]
    with pytest.raises(InvalidStatus), connect(url, proxy=None, origin="http://127.0.0.1:1"):
        pass
