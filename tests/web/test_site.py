"""The page is served from a fixed list, to its own address alone, within the table's limits."""

import asyncio
import gzip
import json
import re
from dataclasses import replace
from importlib.resources import files

import pytest
from websockets.exceptions import InvalidStatus

from big2.net.limits import LIMITS, Rate
from big2.web import site
from big2.web.origins import may_connect
from big2.wording.languages import preferred_language
from tests.net.party import with_party

HERE = {"host": "192.168.1.20:22822", "accept-encoding": "gzip, deflate"}


class Client:
    """One connection, which sends requests exactly as they are written."""

    @classmethod
    async def of(cls, party):
        client = cls()
        client.reader, client.writer = await asyncio.open_connection("127.0.0.1", party.host.port)
        party.stack.callback(client.writer.close)
        return client

    async def ask(self, line, host="127.0.0.1"):
        self.writer.write(f"{line} HTTP/1.1\r\nHost: {host}\r\n\r\n".encode())
        head = (await self.reader.readuntil(b"\r\n\r\n")).decode()
        length = 0 if line.startswith("HEAD") else int(re.search(r"Length: (\d+)", head)[1])
        return int(head.split()[1]), head, await self.reader.readexactly(length)


def test_the_list_holds_every_module_and_all_that_they_name():
    folder = files("big2.web") / "page"
    written = {str(path.relative_to(folder).as_posix()) for path in folder.rglob("*.js")}
    assert written == set(site.MODULES)
    texts = [site.document("", {"host": "localhost"}).body]
    texts.append(site.file("/page/style.css", {"host": "localhost"}).body)
    named = {path.decode() for text in texts for path in re.findall(rb"/page/[\w/.]+\.\w+", text)}
    assert named - {"/page/generated/theme.css"} == set(site.PATHS)


def test_the_first_load_is_small_and_names_no_other_site():
    responses = [site.document("lang=zh_HK", HERE), *(site.file(p, HERE) for p in site.PATHS)]
    assert sum(len(response.body) for response in responses) < 400_000
    text = b"".join(gzip.decompress(r.body) for r in responses if "font" not in str(r.headers)[:30])
    assert set(re.findall(rb"https?://[\w.]+", text)) == {b"http://www.w3.org"}
    policy = responses[0].headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy and "*" not in policy
    assert "connect-src 'self' ws://192.168.1.20:22822;" in policy


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("fr-FR,fr;q=0.9", "en"),
        ("zh-TW,zh;q=0.9", "zh_TW"),
        ("zh-Hant-HK", "zh_HK"),
        ("zh-Hans-HK", "zh_CN"),
        ("de, ms-MY;q=0.8, en;q=0.5", "ms"),
        ("ido,id", "id"),
    ],
)
def test_the_page_speaks_the_browsers_language(header, language):
    assert preferred_language(header) == language
    page = site.document("lang=../x", {"host": "localhost", "accept-language": header}).body
    words = json.loads(re.search(rb'id="words">(.*)</script>', page)[1])
    assert (words["language"], words["sitDown"] == "Take a seat") == (language, language == "en")


@pytest.mark.parametrize(
    ("origin", "host", "public_url", "allowed"),
    [
        (None, "any.example", None, True),
        ("http://192.168.1.20:22822", "192.168.1.20:22822", None, True),
        ("http://[fd00::2]:22822", "[fd00::2]:22822", None, True),
        ("http://laptop.local:22822", "Laptop.local:22822", None, True),
        ("http://192.168.1.20:8000", "192.168.1.20:22822", None, False),
        ("null", "192.168.1.20:22822", None, False),
        ("http://rebound.example:22822", "rebound.example:22822", None, False),
        ("https://big2.example", "big2.example", "https://big2.example", True),
        ("https://big2.example", "127.0.0.1:22880", "https://big2.example:443", True),
        ("http://big2.example", "big2.example", "https://big2.example", False),
        ("https://other.example", "other.example", "https://big2.example", False),
        ("http://1.2.3.4; script-src *", "1.2.3.4; script-src *", None, False),
    ],
)
def test_only_the_pages_own_origin_may_connect(origin, host, public_url, allowed):
    assert may_connect(origin, host, public_url) is allowed


@with_party
async def test_a_table_serves_its_files_on_one_connection_and_nothing_else(party):
    await party.open()
    client = await Client.of(party)
    for path in ("/", "/?lang=id", *site.PATHS):
        status, head, body = await client.ask(f"GET {path}")
        assert (status, bool(body), "nosniff" in head) == (200, True, True)
    assert (await client.ask("HEAD /"))[::2] == (200, b"")
    for line, host, status in [
        ("GET /page/../site.py", "127.0.0.1", 404),
        ("GET /page/index.html", "127.0.0.1", 404),
        ("GET /", "rebound.example", 403),
        ("GET /", "127.0.0.1\r\nHost: rebound.example", 403),
        ("POST /", "127.0.0.1", 405),
    ]:
        client = await Client.of(party)
        assert (await client.ask(line, host))[0] == status
        assert await client.reader.read() == b""
    client = await Client.of(party)
    client.writer.write(b"\x16\x03\x01 a browser that tries https first")
    assert await client.reader.read() == b""
    own = await party.raw(origin=f"http://{party.address}")
    assert (await own.hello("a"))["type"] == "lobby"
    with pytest.raises(InvalidStatus, match="403"):
        await party.raw(origin="http://127.0.0.1:1")


@with_party
async def test_requests_are_limited_and_idle_browsers_keep_nobody_out(party):
    await party.open(limits=replace(LIMITS, pages_per_address=Rate(12, 0)))
    greeted = await party.raw()
    for _ in range(12):
        assert (await (await Client.of(party)).ask("GET /page/main.js"))[0] == 200
    assert (await (await Client.of(party)).ask("GET /"))[0] == 429
    assert (await greeted.hello("a"))["type"] == "lobby"
