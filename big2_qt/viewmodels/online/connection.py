"""What a table on a server adds to a visit: an invite, photos, the shuffle's check and a rating."""

from collections.abc import Callable
from dataclasses import replace

from big2.client.remote_match import RemoteMatch
from big2.client.visit import Visit
from big2.online.audit import Verdict
from big2.online.client import OnlineClient
from big2.online.invites import Server
from big2.protocol.evening import CloseTable
from big2.protocol.requests import GetAccount, GetHistory
from big2.protocol.view import Player
from big2.rules.sealing import spaced
from big2_qt.viewmodels.lobby import JoinCode, LobbyState
from big2_qt.viewmodels.table import TableViewModel
from big2_qt.wording import online as words
from big2_qt.wording import paragraph, translate
from big2_qt.wording.clubs import sealed_text


class OnlineConnection:
    def __init__(
        self,
        client: OnlineClient,
        visit: Visit,
        *,
        invite_server: Callable[[], Server | None],
        photo: Callable[[str | None], str],
        problem: Callable[[], str],
        remember: Callable[..., object],
        go_offline: Callable[[], None],
    ) -> None:
        self.visit = visit
        own = client.account.profile if client.account else None
        self.player = Player(own.name, own.avatar) if own else Player("", 0)
        self._client = client
        self._invite_server = invite_server
        self._photo = photo
        self._problem = problem
        self._remember = remember
        self._go_offline = go_offline
        self._rated_match: RemoteMatch | None = None

    def describe(self, state: LobbyState) -> LobbyState:
        lobby, account = self.visit.lobby, self._client.account
        if lobby is None or lobby.online is None:
            return state
        pairs = zip(state.seats, self._pictures(), strict=True)
        state = replace(
            state,
            seats=tuple(replace(seat, picture=picture) for seat, picture in pairs),
            warning=state.warning or self._problem(),
            description=words.rated_text(lobby),
        )
        if lobby.online.quick:
            waiting = translate("Online", "Waiting for the others to agree to a rematch")
            status = state.status if self.visit.outage else waiting
            return replace(state, title=translate("Online", "Quick match"), status=status)
        server = self._invite_server()
        return replace(
            state,
            warning=state.warning or ("" if server else words.this_device_only_text()),
            codes=(JoinCode(spaced(lobby.id)),),
            invite=(server or self._client.server).invite(lobby.id),
            has_friends=self._client.contacts.offered or bool(account and account.shares_friends),
        )

    def annotate(self, table: TableViewModel, match: RemoteMatch) -> None:
        client, match_id = self._client, match.view.match_id
        table.show_pictures(dict(enumerate(self._pictures())))
        if match_id in client.forged and not self.visit.outage:
            table.show_banner(words.forged_banner())
        if match.over and match is not self._rated_match:
            self._rated_match = match
            client.ask(GetAccount())
            client.ask(GetHistory())
        # The screen can be behind the table, so this speaks of the deal that it shows.
        deal = table.session.frame.view.deal if table.session and table.session.frame else 0
        verdict = client.auditor.verdicts.get((match_id, deal))
        lines = [sealed_text() if match.view.sealed else words.verdict_text(verdict)]
        for past in client.history[:1]:
            if past.id == match_id and past.rating_change is not None and client.account:
                lines.append(words.rating_text(client.account.profile.rating, past.rating_change))
        table.show_assurance(paragraph(*lines), alarming=verdict is Verdict.FORGED)

    def remember(self, now: float) -> None:
        self._remember(seated_since=now)

    def leave(self, *, from_match: bool) -> None:
        """A seat in a match that is still on is kept, since to give it up is to come last."""
        seated = self.visit.lobby is not None and self.visit.lobby.seat is not None
        if from_match and seated and self.visit.in_play:
            self.visit.step_out()
        elif self._client.visit is self.visit:
            self._client.leave()
        self.remember(0.0)
        if from_match:
            self._go_offline()

    def close(self) -> None:
        self.visit.send(CloseTable())

    def _pictures(self) -> list[str]:
        online = self.visit.lobby.online if self.visit.lobby else None
        return list(map(self._photo, online.pictures)) if online else []
