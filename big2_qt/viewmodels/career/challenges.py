"""Challenges: sending a finished deal, taking a friend's code, and the results side by side."""

from dataclasses import replace

from PySide6.QtCore import Property, QObject, Signal, Slot
from PySide6.QtGui import QGuiApplication

from big2.career.challenge import (
    Challenge,
    ChallengeError,
    CodeFault,
    challenge_code,
    challenge_from,
    challenge_id,
)
from big2.career.occasions import Occasion, occasion_of
from big2.career.progress import Duel
from big2.protocol.view import TableView
from big2.rules.limits import MAX_BYTES
from big2.table.record import MatchRecord
from big2.wording import translate
from big2.wording.names import rules_title
from big2_qt.services.storage import Storage
from big2_qt.services.tasks import Tasks
from big2_qt.viewmodels.backend import QmlElement
from big2_qt.viewmodels.career.daily import DailyViewModel
from big2_qt.viewmodels.career.logbook import Logbook
from big2_qt.viewmodels.career.versus import Comparison, contender
from big2_qt.viewmodels.rows import Row, list_property, row_property
from big2_qt.viewmodels.settings import SettingsViewModel
from big2_qt.viewmodels.solo import SoloViewModel
from big2_qt.viewmodels.table_connection import TableConnection
from big2_qt.wording import daily as words

MOST_LISTED = 30


class ListedChallenge(Row):
    id: str
    avatar: int
    rules: str
    verdict: str
    chosen: bool


@QmlElement
class ChallengesViewModel(QObject):
    changed = Signal()

    def __init__(
        self,
        logbook: Logbook,
        daily: DailyViewModel,
        solo: SoloViewModel,
        settings: SettingsViewModel,
        storage: Storage,
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._logbook = logbook
        self._daily = daily
        self._solo = solo
        self._settings = settings
        self._storage = storage
        self._tasks = Tasks()
        self._chosen = "", 0
        """The duel on show, and which of its friends."""
        self._fault: CodeFault | None = None
        self._missing = False
        logbook.changed.connect(self.changed)

    listed = list_property(ListedChallenge, lambda self: self._listed(), changed)
    comparison = row_property(Comparison, lambda self: self._comparison(), changed)
    code = Property(str, lambda self: self._code(), notify=changed)
    """The player's own, once they have played the cards on show."""
    replying = Property(bool, lambda self: self._is_reply(), notify=changed)
    missing = Property(bool, lambda self: self._missing, notify=changed)
    """The deal that was to be sent is not among the saved ones."""
    problem = Property(
        str, lambda self: words.code_fault(self._fault) if self._fault else "", notify=changed
    )

    @Slot(str, int)
    def open(self, match_id: str, number: int) -> None:
        """To send a finished deal. With no match it shows the latest challenge."""
        answered = (duel.match_id for duel in self._logbook.progress.duels if duel.friends)
        self._show("" if match_id else next(answered, ""))
        if match_id:
            self._tasks.start(self._offer(match_id, number))

    @Slot(str)
    def choose(self, listed_id: str) -> None:
        match_id, friend = listed_id.split()
        self._show(match_id, int(friend))

    @Slot(str, result=bool)
    def enter(self, text: str) -> bool:
        try:
            friend = challenge_from(text)
        except ChallengeError as error:
            self._fault = error.fault
            self.changed.emit()
            return False
        progress = self._logbook.progress
        self._logbook.keep(progress.with_duel(progress.duel(friend.match_id).with_friend(friend)))
        self._show(friend.match_id)
        return True

    @Slot(result=str)
    def clipboardText(self) -> str:
        return QGuiApplication.clipboard().text()[: MAX_BYTES + 1]

    @Slot(bool)
    def copy(self, reply: bool) -> None:
        if code := self._code():
            QGuiApplication.clipboard().setText(words.challenge_message(code, reply=reply))

    @Slot()
    def play(self) -> None:
        """Today's deal, sent by a friend before the player took it, counts as today's deal."""
        if self._duel.own or (friend := self._friend) is None:
            return
        today = self._daily.record(friend.rules, "")
        is_todays = challenge_id(today) == friend.match_id and self._daily.may_play(today.id)
        self._solo.take_up(today if is_todays else friend.record(self._settings.player))

    def friends_with(self, record: MatchRecord) -> tuple[Challenge, ...]:
        """Those who have sent their results with the same cards, the latest first."""
        return self._logbook.progress.duel(challenge_id(record)).friends

    def dressed(self, record: MatchRecord, plain: TableConnection) -> TableConnection:
        """For the deal of the day too, whose verdict then comes first."""

        def verdict(view: TableView) -> str:
            lines = [plain.verdict(view)] if plain.verdict else []
            if friends := self.friends_with(record):
                own = view.sheet[0].scores[view.seat]
                lines.append(words.challenge_verdict(own, friends[0].points))
            return "\n".join(lines)

        onward = translate("Daily", "See the verdict")
        return replace(plain, aided=False, verdict=verdict, onward=onward, podium=False)

    def note(self, record: MatchRecord, number: int) -> str:
        """Keeps the result of a finished deal, for when a friend's comes. Gives the duel's id."""
        own = Challenge.of(record, number)
        self._logbook.keep(self._logbook.progress.with_result(own, (record.id, number)))
        return own.match_id

    def stop(self) -> None:
        self._tasks.cancel()

    @property
    def _duel(self) -> Duel:
        return self._logbook.progress.duel(self._chosen[0])

    @property
    def _friend(self) -> Challenge | None:
        return next(iter(self._duel.friends[self._chosen[1] :]), None)

    def _show(self, match_id: str, friend: int = 0, *, missing: bool = False) -> None:
        self._chosen, self._fault, self._missing = (match_id, friend), None, missing
        self.changed.emit()

    async def _offer(self, match_id: str, number: int) -> None:
        saved = await self._storage.with_matches(lambda store: store.read(match_id))
        if saved and 1 <= number <= len(saved.match.sheet):
            self._show(self.note(saved.match.record, number))
        else:
            self._show("", missing=True)

    def _code(self) -> str:
        return challenge_code(own) if (own := self._duel.own) else ""

    def _is_reply(self) -> bool:
        """The cards came from the friend on show, or were the same day's for both."""
        duel = self._duel
        occasion = duel.played_in and occasion_of(duel.played_in[0])
        return bool(duel.friends) and occasion in (Occasion.CHALLENGE, Occasion.DAILY)

    def _listed(self) -> list[ListedChallenge]:
        duels = self._logbook.progress.duels
        met = [(duel, *friend) for duel in duels for friend in enumerate(duel.friends)]
        return [
            ListedChallenge(
                id=f"{duel.match_id} {number}",
                avatar=friend.avatar,
                rules=rules_title(friend.rules, ""),
                verdict=_verdict(duel.own, friend),
                chosen=(duel.match_id, number) == self._chosen,
            )
            for duel, number, friend in met[:MOST_LISTED]
        ]

    def _comparison(self) -> Comparison | None:
        duel, friend = self._duel, self._friend
        if (known := duel.own or friend) is None:
            return None
        own_points = duel.own.points if duel.own else None
        # A friend's score would tell how good the cards are.
        their_points = friend.points if friend and duel.own else None
        match_id, deal = duel.played_in or ("", 1)
        return Comparison(
            title=rules_title(known.rules, ""),
            own=contender(translate("Names", "You"), self._settings.state.avatar, own_points),
            other=contender(
                translate("Daily", "Your friend"), friend.avatar if friend else -1, their_points
            ),
            verdict=_verdict(duel.own, friend),
            note=_note(duel.own, friend),
            match_id=match_id,
            deal=deal,
        )


def _verdict(own: Challenge | None, friend: Challenge | None) -> str:
    if friend is None:
        return translate("Daily", "Can a friend do better?")
    if own is None:
        return translate("Daily", "Waiting for your try")
    return words.against_friend(own.points, friend.points)


def _note(own: Challenge | None, friend: Challenge | None) -> str:
    if friend is None:
        return translate("Daily", "Send this code. Your friend gets your cards and your opponents.")
    if own is None:
        return translate("Daily", "Play your friend’s cards, with no hints or undo.")
    return translate("Daily", "Your friend had a hint or an undo.") if friend.aided else ""
