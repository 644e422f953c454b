"""The server's event loop goes on listening, which on Windows asyncio's own does not."""

import asyncio
import socket
import struct
import sys

import pytest

from big2.server import loop
from big2.server.loop import new_loop


def greeting_after(mishap):
    async def greet(_, writer):
        writer.write(b"hello")
        writer.close()

    async def call():
        listener = socket.create_server(("127.0.0.1", 0))
        address = listener.getsockname()
        mishap(address)
        async with await asyncio.start_server(greet, sock=listener), asyncio.timeout(20):
            reader, writer = await asyncio.open_connection(*address)
            heard = await reader.read()
            writer.close()
            return heard

    with asyncio.Runner(loop_factory=new_loop) as runner:
        return runner.run(call())


def test_a_caller_who_hangs_up_before_being_accepted():
    def hang_up(address):
        at_once = struct.pack("hh" if sys.platform == "win32" else "ii", 1, 0)
        with socket.create_connection(address) as caller:
            caller.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, at_once)

    assert greeting_after(hang_up) == b"hello"


def test_neither_a_timer_nor_a_thread_waits_for_the_beat(monkeypatch):
    monkeypatch.setattr(loop, "_BEAT_PER_SOCKET", 3600)

    async def between_beats():
        near, far = socket.socketpair()
        with near, far:
            near.setblocking(False)
            asyncio.get_running_loop().call_soon(far.send, b"!")
            await asyncio.get_running_loop().sock_recv(near, 1)
        await asyncio.sleep(0.001)
        return await asyncio.to_thread(str, "answered")

    with asyncio.Runner(loop_factory=lambda: new_loop(3600)) as runner:
        assert runner.run(asyncio.wait_for(between_beats(), 20)) == "answered"


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows has the proactor")
def test_the_error_that_windows_gives_for_such_a_caller(monkeypatch):
    """Wine does not give it."""
    real, errors = asyncio.IocpProactor.accept, [OSError(0, "name deleted", None, 64)]

    def accept(self, listener):
        if errors:
            raise errors.pop()
        return real(self, listener)

    monkeypatch.setattr(asyncio.IocpProactor, "accept", accept)
    assert greeting_after(lambda _: None) == b"hello"
