"""A match as somebody with no hand sees it: a spectator, or everyone round a shared device."""

from dataclasses import dataclass, fields
from typing import Any, Self

from big2.protocol.view import Phase, Presence, PublicView, TableView


@dataclass(frozen=True, slots=True, kw_only=True)
class OnlookerView(TableView):
    """It is never sent. Its `seat` says only who is drawn at the bottom of the screen."""

    @classmethod
    def of(cls, view: PublicView, nearest: int) -> Self:
        shared: dict[str, Any] = {each.name: getattr(view, each.name) for each in fields(view)}
        shared.update(seat=nearest, hand=None, can_undo=False)
        return cls(**shared)

    @property
    def you(self) -> None:
        return None

    @property
    def watching(self) -> bool:
        return False

    @property
    def awaited(self) -> list[int]:
        people = (seat for seat, player in enumerate(self.players) if player.bot_level is None)
        playing = (seat for seat in people if self.presence[seat] is not Presence.COVERED)
        if self.phase is Phase.PLAYING:
            return [seat for seat in playing if seat == self.to_move]
        return [seat for seat in playing if self.ready and seat not in self.ready]
