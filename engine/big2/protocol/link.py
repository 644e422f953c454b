"""A seat's way to its table, wherever the table runs."""

from collections.abc import Callable
from typing import Protocol

from big2.protocol.messages import Command, Reply


class Link(Protocol):
    def open(self, receive: Callable[[Reply], None]) -> None:
        """Take the seat. The first reply, as after any reconnection, is an update of no events."""

    def send(self, command: Command) -> None: ...

    def close(self) -> None: ...
