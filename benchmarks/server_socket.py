"""The least that a WebSocket client can be, so that one core plays more people than one serves."""

import asyncio

from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

PING = Frame(Opcode.PING, b"ping").serialize(mask=True)


class LeanSocket(asyncio.Protocol):
    """It trusts the server to send whole messages of under 64 KiB."""

    def __init__(self):
        self._texts = asyncio.Queue()
        self._unread = b""
        self._open = False

    def connection_made(self, transport):
        self.transport = transport
        transport.max_size = 16 * 1024
        host, port = transport.get_extra_info("peername")
        transport.write(ClientProtocol(parse_uri(f"ws://{host}:{port}/play")).connect().serialize())

    def connection_lost(self, error):
        self._texts.put_nowait(None)

    def data_received(self, data):
        data = self._unread + data
        if not self._open and b"\r\n\r\n" in data:
            self._open, data = True, data.partition(b"\r\n\r\n")[2]
        while self._open and len(data) >= 2:
            start, size = (4, int.from_bytes(data[2:4])) if data[1] == 126 else (2, data[1])
            if len(data) < start + size:
                break
            opcode, payload, data = data[0] & 15, data[start : start + size], data[start + size :]
            if opcode == Opcode.TEXT:
                self._texts.put_nowait(payload.decode())
            elif opcode == Opcode.PING:
                self.transport.write(Frame(Opcode.PONG, payload).serialize(mask=True))
        self._unread = data

    def send(self, text):
        self.transport.write(Frame(Opcode.TEXT, text.encode()).serialize(mask=True))

    def ping(self):
        self.transport.write(PING)

    async def receive(self):
        if (text := await self._texts.get()) is None:
            raise ConnectionError("the server hung up")
        return text
