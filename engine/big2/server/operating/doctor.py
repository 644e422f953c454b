"""Checks a server's set-up, and says what to change. It changes nothing itself."""

import asyncio
import contextlib
import shutil
from collections.abc import Iterator
from pathlib import Path

from big2.server.config import Config, SetupError
from big2.server.db import backups, leases, opening
from big2.server.db.opening import Place
from big2.server.node import new_broker
from big2.server.operating.findings import Finding
from big2.server.operating.from_outside import check_from_outside
from big2.server.signin.facebook import Graph
from big2.server.signin.oauth import CALLBACK_PATH

_LEAST_FREE_MEGABYTES = 200
_VALKEY_SECONDS = 3
_RESTORE = "Stop the server, and run big2-server restore --replace with a backup."


def examine(config: Config, place: Place) -> Iterator[Finding]:
    server_id = None
    try:
        with opening.visit(place, writing=False, any_revision=True) as db:
            server_id, nodes = opening.server_id(db), leases.running(db)
            damage, contents = backups.damage_in(db), backups.Contents.of(db)
        if damage:
            yield Finding("database", f"It is damaged: {damage}", _RESTORE)
        else:
            # This fails on a database that is read-only, or that waits for an upgrade.
            with opening.visit(place, writing=True) as db:
                leases.release(db, "")
            yield Finding("database", f"It can be read and written ({contents}).")
    except SetupError as error:
        damaged = any(words in str(error) for words in ("malformed", "not a database"))
        remedy = _RESTORE if damaged else "Use the server's own settings and user, and start it."
        yield Finding("database", f"{str(error)[0].upper()}{str(error)[1:]}.", remedy)
    if server_id is not None:
        remedy = "Start it. If it stops, its log says why (journalctl -u big2-server)."
        yield Finding("server", f"Nodes running: {nodes}.", "" if nodes else remedy)
    if isinstance(place, Path) and server_id is not None:
        yield _disk(place)
    if config.valkey_url:
        yield asyncio.run(_valkey(config.valkey_url))
    yield from check_from_outside(config, server_id)
    yield _facebook(config)


def _disk(folder: Path) -> Finding:
    free = shutil.disk_usage(folder).free // 10**6
    remedy = "Make room. While the disk is full, no table can move."
    return Finding("disk", f"{free:,} MB are free.", remedy if free < _LEAST_FREE_MEGABYTES else "")


async def _valkey(url: str) -> Finding:
    broker = new_broker(url, "doctor")
    listening = asyncio.ensure_future(broker.run(["doctor"], lambda _: None))
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(_VALKEY_SECONDS):
            while not broker.up:
                await asyncio.sleep(0.05)
    # Redis before 6.2 lacks the command behind `take`.
    works = await broker.put(["probe"], "1", 5) and await broker.take("probe")
    listening.cancel()
    await asyncio.wait([listening])
    if works:
        return Finding("valkey", "It answers.")
    remedy = "Start Valkey, or Redis 7 or later, and check the host and password in its URL."
    return Finding("valkey", "It does not answer as it should.", remedy)


def _facebook(config: Config) -> Finding:
    if config.facebook is None:
        return Finding("facebook", "It is not set up, so everybody signs in as a guest.")
    redirect = f"{config.public_url}{CALLBACK_PATH}"
    if mistake := Graph(config.facebook, redirect).mistake():
        return Finding("facebook", "The app's id and secret were not accepted.", f"{mistake}.")
    seen = f"It accepts the id and secret. See that its valid redirect URI is {redirect}"
    return Finding("facebook", seen)
