"""The terms that a host chooses for a table, before it opens or from its lobby."""

from dataclasses import dataclass, replace

from PySide6.QtCore import Property, QObject, Signal, Slot

from big2.client.visit import Visit
from big2.protocol.fields import MAX_TITLE_LENGTH
from big2.protocol.lobby import ChangeTerms, Rotation, Terms
from big2.protocol.text import plain_text
from big2.wording import translate
from big2.wording.evening import rotation_description, rotation_name
from big2_qt.viewmodels.backend import QmlElement
from big2_qt.viewmodels.rows import TextOption, list_property
from big2_qt.viewmodels.settings import SettingsViewModel
from big2_qt.viewmodels.snapshot import publish, shown


@dataclass(frozen=True, slots=True)
class HostingState:
    name: str = ""
    turn_seconds: int = 0
    rotation: Rotation | None = None
    spectators: bool = True
    in_the_middle: bool = False
    listed: bool = False


@QmlElement
class HostingViewModel(QObject):
    """The rules and the length are the `SetupViewModel`'s."""

    changed = Signal()
    refused = Signal(str)
    accepted = Signal()

    def __init__(self, settings: SettingsViewModel, parent: QObject) -> None:
        super().__init__(parent)
        self.state = HostingState()
        self.visit: Visit | None = None
        self._settings = settings

    name = Property(str, shown("name"), notify=changed)
    turnSeconds = Property(int, shown("turn_seconds"), notify=changed)
    rotation = Property(str, lambda self: str(self.state.rotation or ""), notify=changed)
    rotationDescription = Property(
        str, lambda self: rotation_description(self.state.rotation), notify=changed
    )
    rotations = list_property(
        TextOption,
        lambda _: [TextOption(str(r or ""), rotation_name(r)) for r in (None, *Rotation)],
        changed,
    )
    spectators = Property(bool, shown("spectators"), notify=changed)
    inTheMiddle = Property(bool, shown("in_the_middle"), notify=changed)
    listed = Property(bool, shown("listed"), notify=changed)

    @Slot(str)
    def setRotation(self, rotation: str) -> None:
        publish(self, replace(self.state, rotation=Rotation(rotation) if rotation else None))

    @Slot(bool)
    def setSpectators(self, allowed: bool) -> None:
        publish(self, replace(self.state, spectators=allowed))

    @Slot(bool)
    def setInTheMiddle(self, in_the_middle: bool) -> None:
        publish(self, replace(self.state, in_the_middle=in_the_middle))

    @Slot()
    def readTable(self) -> None:
        """Starts from the terms of the open table."""
        if self.visit is not None and (lobby := self.visit.lobby) is not None:
            terms, listed = lobby.terms, bool(lobby.online and lobby.online.listed)
            choices = terms.rotation, not terms.no_spectators, terms.host_watches, listed
            publish(self, HostingState(terms.name, terms.turn_seconds or 0, *choices))

    @Slot(str, int)
    def change(self, name: str, turn_seconds: int) -> None:
        if self.visit is None or (lobby := self.visit.lobby) is None:
            return
        terms = self.terms(name, turn_seconds)
        people = sum(seat.player.bot_level is None for seat in lobby.seats)
        people -= terms.host_watches and lobby.seat is not None
        if people > terms.rules.players and not terms.rotation:
            text = translate("Lan", "These rules seat {seats}. Remove a guest first.")
            self.refused.emit(text.format(seats=terms.rules.players))
        else:
            self.visit.send(ChangeTerms(terms))
            self.accepted.emit()

    def terms(self, name: str, turn_seconds: int) -> Terms:
        """They are also what the next table starts from."""
        name, chosen = plain_text(name, MAX_TITLE_LENGTH), self.state
        publish(self, replace(chosen, name=name, turn_seconds=turn_seconds))
        return Terms(
            name,
            *self._settings.state.hosted_rules,
            turn_seconds or None,
            rotation=chosen.rotation,
            no_spectators=not chosen.spectators,
            host_watches=chosen.in_the_middle,
        )
