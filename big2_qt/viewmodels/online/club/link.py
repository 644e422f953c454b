"""What the club's view models share: the way to the server, and to the player's files."""

from functools import partial

from PySide6.QtCore import QLocale, QUrl

from big2.online.clubs import Clubs
from big2.online.invites import Server
from big2.online.threads import in_background
from big2.online.web import Web, WebError
from big2.protocol.clubs import ClubChange, ClubLookup
from big2_qt.services import files
from big2_qt.viewmodels.online.login import LoginViewModel
from big2_qt.wording import online as words
from big2_qt.wording import translate


class ClubLink:
    def __init__(self, login: LoginViewModel) -> None:
        self._login = login
        self._no_clubs = Clubs(lambda _: None)

    @property
    def clubs(self) -> Clubs:
        return self._login.client.clubs if self._login.client else self._no_clubs

    @property
    def own_id(self) -> str:
        client = self._login.client
        return client.account.profile.id if client and client.account else ""

    @property
    def server(self) -> Server | None:
        """As other people reach it."""
        return self._login.invite_server or self._login.server

    def look_up(self, lookup: ClubLookup) -> None:
        if (client := self._login.client) and client.connected and client.clubs.offered:
            client.ask(lookup)

    def change(self, change: ClubChange) -> None:
        if (client := self._login.client) and client.connected:
            client.clubs.change(change)

    def page_url(self, part: object) -> str:
        """Of the standings of a season, by its number, or of an event, by its id."""
        return f"{self.server.url}/standings/{self._page(part)}" if self.server else ""

    async def export(self, part: object, file: QUrl) -> str:
        """Saves those standings as CSV, and says how that went."""
        server, tls = self._login.server, self._login.tls
        if server is None or tls is None:
            return ""
        fetch = partial(Web(server, tls).standings, self._page(part), QLocale().bcp47Name())
        try:
            content = await in_background(fetch)
        except WebError as error:
            return words.problem_text(error.why)
        if why := await in_background(partial(files.write_bytes, files.path_of(file), content)):
            return translate("Club", "The file could not be saved: {reason}").format(reason=why)
        return translate("Club", "Saved as {file}").format(file=file.fileName())

    def _page(self, part: object) -> str:
        return f"{self.clubs.club.page}/{part}" if self.clubs.club else ""
