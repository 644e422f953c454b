"""Who is at the table, and the player's and the host's say in it. Each control is a request."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import Property, QObject, Signal, Slot

from big2.bots import Level
from big2.client.visit import TableRequest, Visit
from big2.protocol.evening import (
    MAX_TAKING_TURNS,
    AllowHints,
    Excuse,
    Lock,
    Pause,
    Remove,
    Role,
    StepAway,
    WatchOnly,
)
from big2.protocol.lobby import ChangeTerms, Lobby, SeatBot
from big2.wording import evening as words
from big2.wording import translate
from big2_qt.viewmodels.backend import QmlElement
from big2_qt.viewmodels.night.people import PersonAtTable, is_private, may_take_sides, people_rows
from big2_qt.viewmodels.rows import list_property, row_property
from big2_qt.viewmodels.snapshot import publish, shown


@dataclass(frozen=True, slots=True)
class EveningState:
    people: Sequence[PersonAtTable] = ()
    available: bool = False
    """False at a table of an earlier release, which has people and no more."""
    bench_title: str = ""
    status: str = ""
    """For somebody with no seat."""
    changes: str = ""
    in_the_middle: bool = False
    watches_only: bool = False
    queue_full: bool = False
    away: bool = False
    hold_text: str = ""
    locked: bool = False
    spectators: bool = False
    may_choose_to_watch: bool = False
    may_step_away: bool = False
    may_pause: bool = False
    may_resume: bool = False
    may_lock: bool = False
    may_close: bool = False
    ends_with_host: bool = False
    """The table runs in this app, so it cannot go on without this player."""
    closing_text: str = ""
    restraint: str = ""
    """Why the host lacks some of the controls just now."""
    muted: frozenset[str] = frozenset()


def _state(
    lobby: Lobby, pictures: Sequence[str], *, in_play: bool, connected: bool
) -> EveningState:
    state = EveningState(people_rows(lobby, pictures, in_play=in_play))
    if (evening := lobby.evening) is None or (me := lobby.me) is None:
        return state
    terms = lobby.terms
    quick = lobby.online is not None and lobby.online.quick
    in_the_middle = lobby.hosting and terms.host_watches
    may_stand = me.seat is None or lobby.match_id is None
    taking_turns = sum(person.role in (Role.SEATED, Role.QUEUED) for person in evening.people)
    closing = translate("Evening", "Your guests will have to leave too.")
    if in_play:
        closing = translate("Evening", "The match ends here for everybody. Finished deals count.")
    restraint = translate(
        "Evening", "This match is rated, so hints, removing a player and closing wait for its end."
    )
    return replace(
        state,
        available=True,
        bench_title=words.bench_title(evening),
        status="" if me.seat is not None or in_the_middle else words.own_status(evening),
        changes=words.changes_text(lobby, evening),
        in_the_middle=in_the_middle,
        watches_only=me.role is Role.WATCHING,
        queue_full=terms.rotation is not None and taking_turns >= MAX_TAKING_TURNS,
        away=me.away,
        hold_text=words.hold_text(evening, me),
        locked=evening.locked,
        spectators=not terms.no_spectators,
        may_choose_to_watch=may_stand and not (lobby.hosting or quick or terms.no_spectators),
        may_step_away=connected and not me.away and me.role is not Role.WATCHING,
        may_pause=connected
        and lobby.hosting
        and in_play
        and is_private(lobby)
        and not evening.paused,
        may_resume=evening.may_resume,
        may_lock=lobby.hosting,
        may_close=may_take_sides(lobby, in_play=in_play),
        ends_with_host=lobby.hosting and lobby.online is None,
        closing_text=closing,
        restraint=restraint if lobby.hosting and in_play and evening.rated else "",
    )


@QmlElement
class EveningViewModel(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.state = EveningState()
        self._visit: Visit | None = None
        self._chosen = ""

    people = list_property(PersonAtTable, shown("people"), changed)
    bench = list_property(
        PersonAtTable, lambda self: [each for each in self.state.people if each.on_bench], changed
    )
    next = row_property(
        PersonAtTable,
        lambda self: next((each for each in self.state.people if each.place == 1), None),
        changed,
    )
    chosen = row_property(PersonAtTable, lambda self: self.person(self._chosen), changed)
    chosenMuted = Property(bool, lambda self: self._chosen in self.state.muted, notify=changed)
    available = Property(bool, shown("available"), notify=changed)
    benchTitle = Property(str, shown("bench_title"), notify=changed)
    status = Property(str, shown("status"), notify=changed)
    changes = Property(str, shown("changes"), notify=changed)
    inTheMiddle = Property(bool, shown("in_the_middle"), notify=changed)
    watchesOnly = Property(bool, shown("watches_only"), notify=changed)
    queueFull = Property(bool, shown("queue_full"), notify=changed)
    away = Property(bool, shown("away"), notify=changed)
    held = Property(bool, lambda self: bool(self.state.hold_text), notify=changed)
    holdText = Property(str, shown("hold_text"), notify=changed)
    locked = Property(bool, shown("locked"), notify=changed)
    spectators = Property(bool, shown("spectators"), notify=changed)
    mayChooseToWatch = Property(bool, shown("may_choose_to_watch"), notify=changed)
    mayStepAway = Property(bool, shown("may_step_away"), notify=changed)
    mayPause = Property(bool, shown("may_pause"), notify=changed)
    mayResume = Property(bool, shown("may_resume"), notify=changed)
    mayLock = Property(bool, shown("may_lock"), notify=changed)
    mayClose = Property(bool, shown("may_close"), notify=changed)
    endsWithHost = Property(bool, shown("ends_with_host"), notify=changed)
    closingText = Property(str, shown("closing_text"), notify=changed)
    restraint = Property(str, shown("restraint"), notify=changed)

    def show(self, visit: Visit | None, pictures: Sequence[str] = ()) -> None:
        self._visit, state = visit, EveningState()
        if visit is not None and visit.lobby is not None:
            connected = visit.outage is None
            state = _state(visit.lobby, pictures, in_play=visit.in_play, connected=connected)
            state = replace(state, muted=frozenset(visit.muted))
        publish(self, state)

    def person(self, person_id: str) -> PersonAtTable | None:
        return next((each for each in self.state.people if each.id == person_id), None)

    @Slot(str)
    def choose(self, person_id: str) -> None:
        self._chosen = person_id
        self.changed.emit()

    @Slot(bool)
    def stepAway(self, away: bool) -> None:
        self._ask(StepAway(away))

    @Slot(bool)
    def watchOnly(self, only: bool) -> None:
        self._ask(WatchOnly(only))

    @Slot(bool)
    def pause(self, paused: bool) -> None:
        self._ask(Pause(paused))

    @Slot(bool)
    def lock(self, locked: bool) -> None:
        self._ask(Lock(locked))

    @Slot(bool)
    def allowSpectators(self, allowed: bool) -> None:
        if self._visit is not None and (lobby := self._visit.lobby) is not None:
            self._ask(ChangeTerms(replace(lobby.terms, no_spectators=not allowed)))

    @Slot(str, bool)
    def mute(self, person_id: str, muted: bool) -> None:
        if self._visit is not None:
            self._visit.mute(person_id, muted)

    @Slot(str, bool)
    def allowHints(self, person_id: str, allowed: bool) -> None:
        self._ask(AllowHints(person_id, allowed))

    @Slot(str)
    def excuse(self, person_id: str) -> None:
        if (person := self.person(person_id)) and person.excusable:
            self._ask(Excuse(person.seat))

    @Slot(str)
    def unseat(self, person_id: str) -> None:
        lobby = self._visit.lobby if self._visit else None
        if lobby and (person := self.person(person_id)) and person.unseatable:
            levels = filter(None, (seat.player.bot_level for seat in lobby.seats))
            self._ask(SeatBot(person.seat, next(levels, Level.MEDIUM.value)))

    @Slot(str)
    def remove(self, person_id: str) -> None:
        self._ask(Remove(person_id))

    def _ask(self, request: TableRequest) -> None:
        if self._visit is not None:
            self._visit.send(request)
