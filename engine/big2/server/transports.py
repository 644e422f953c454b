"""Limits that only the bytes can keep: an ASGI app never sees pings, or a request half sent."""

import asyncio

from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from big2.net.limits import Allowance, Rate


def metered_sockets(rate: Rate) -> type[WebSocketsSansIOProtocol]:
    class Metered(WebSocketsSansIOProtocol):
        def connection_made(self, transport: asyncio.BaseTransport) -> None:
            super().connection_made(transport)
            self._bytes = Allowance(rate)

        def data_received(self, data: bytes) -> None:
            if self._bytes.spend(len(data)):
                super().data_received(data)
            else:
                self.transport.abort()

    return Metered


def impatient_http(seconds: float) -> type[H11Protocol]:
    class Impatient(H11Protocol):
        def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
            super().connection_made(transport)
            self.loop.call_later(seconds, self._hang_up_if_idle)

        def _hang_up_if_idle(self) -> None:
            if self.transport.is_closing() or self.transport.get_protocol() is not self:
                return
            if self.cycle is None or self.cycle.response_complete:
                self.transport.close()
            else:
                self.loop.call_later(seconds, self._hang_up_if_idle)

    return Impatient
