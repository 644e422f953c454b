"""A request that waits for a connection, as one from an invite must while its player signs in."""

from collections.abc import Callable

from big2.protocol.clubs import JoinClub
from big2.protocol.requests import ServerRequest
from big2.protocol.social import AddFriend
from big2_qt.viewmodels.online.login import LoginViewModel

Errand = ServerRequest | JoinClub | AddFriend


class Errands:
    def __init__(self, login: LoginViewModel, asked: Callable[[], None]) -> None:
        self.waiting: Errand | None = None
        self._login = login
        self._asked = asked

    def ask(self, errand: Errand) -> None:
        """It takes the place of any that still waits."""
        self.waiting = errand
        self._asked()

    def send_if_connected(self) -> None:
        if (client := self._login.client) and client.connected and self.waiting:
            errand, self.waiting = self.waiting, None
            if isinstance(errand, AddFriend):
                client.contacts.change(errand)
            else:
                client.ask(errand)
