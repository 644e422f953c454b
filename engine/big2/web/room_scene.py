"""A lobby as a scene: who is here, the tally, and what this guest can ask of the room."""

from collections.abc import Iterator
from dataclasses import replace

from big2.protocol.codec import encode
from big2.protocol.evening import Evening, Participant, Pause, Role, StepAway, WatchOnly
from big2.protocol.lobby import Again, Lobby, Start
from big2.protocol.messages import Ready
from big2.protocol.scenes import (
    Button,
    Figure,
    ResultLine,
    ResultScene,
    Scene,
    TableScene,
    TallyScene,
)
from big2.protocol.view import Phase, TableView
from big2.wording import evening as night
from big2.wording import lan, translate
from big2.wording.names import name_at, place_name, player_name
from big2.wording.scores import signed

_PODIUM_STEPS = 4


def scene_of(lobby: Lobby, view: TableView | None, table: TableScene | None) -> Scene:
    evening, me = lobby.evening, lobby.me
    in_play = view is not None and view.phase is not Phase.MATCH_OVER
    offers = (*_for_the_match(lobby, view), *_for_the_evening(lobby, in_play=in_play))
    if table and me and me.away:
        table = replace(table, hand=None)  # The phone may be left lying on the table.
    if table and table.podium and view and view.takes_turns and evening:
        table = replace(table, podium=_podium_of_people(evening))
    return Scene(
        title=lobby.terms.name or lan.hosts_table(player_name(lobby.host_player)),
        summary=lan.terms_summary(lobby.terms),
        status=_status(lobby, in_play=in_play),
        banner=night.hold_text(evening, me) if evening and me else "",
        seats=tuple(_seat(lobby, number) for number in range(len(lobby.seats))),
        others=tuple(_others(lobby, evening)) if evening else (),
        tally=_tally(evening) if evening else None,
        buttons=tuple(Button(name, label, encode(request)) for name, label, request in offers),
        table=table,
    )


def _status(lobby: Lobby, *, in_play: bool) -> str:
    evening = lobby.evening
    own = night.own_status(evening) if evening and lobby.seat is None else ""
    if not in_play or evening is None:
        return " · ".join(filter(None, (own, translate("Lan", "Waiting for the host to start"))))
    return night.changes_text(lobby, evening) or own


def _seat(lobby: Lobby, number: int) -> Figure:
    seat = lobby.seats[number]
    name = name_at([each.player for each in lobby.seats], number)
    return Figure(
        name=translate("Lan", "Free seat") if seat.player.bot_level else name,
        avatar=seat.player.avatar,
        mine=number == lobby.seat,
        here=seat.here and not seat.player.bot_level,
        note=lan.seat_role(lobby, number),
        score=signed(seat.score) if lobby.played else "",
    )


def _person(evening: Evening, person: Participant, note: str, score: str) -> Figure:
    name, mine = night.person_name(evening, person.id), person.id == evening.you
    return Figure(name, person.player.avatar, mine, person.here, note, score)


def _others(lobby: Lobby, evening: Evening) -> Iterator[Figure]:
    watching = (person for person in evening.people if person.role is Role.WATCHING)
    for person in (*map(evening.person, evening.queue), *watching):
        yield _person(evening, person, night.person_role(lobby, evening, person), "")


def _tally(evening: Evening) -> TallyScene | None:
    """None until there is a score in it."""
    if not any(person.score for person in evening.people):
        return None
    rows = (_person(evening, each, "", signed(each.score)) for each in night.ranked(evening))
    transfers = (night.transfer_text(evening, transfer) for transfer in evening.transfers)
    lines = (night.bots_text(evening), night.settling_text(evening), *transfers)
    return TallyScene(tuple(rows), tuple(filter(None, lines)))


def _podium_of_people(evening: Evening) -> ResultScene:
    """Where people take turns, the leader may have no seat at the end."""
    best = night.ranked(evening)[:_PODIUM_STEPS]
    figures = (_person(evening, p, place_name(p.rank or 1), signed(p.score)) for p in best)
    rows = tuple(ResultLine(figure, "", "", "") for figure in figures)
    won = evening.person(evening.you).rank in (None, 1)
    headline = night.tally_headline(evening, over=False)
    return ResultScene(headline, night.match_text(evening), won, rows)


def _for_the_match(lobby: Lobby, view: TableView | None) -> Iterator[tuple[str, str, object]]:
    if view and view.phase is Phase.DEAL_OVER and view.you not in (None, *view.ready):
        yield "ready", translate("ResultSheet", "Next deal"), Ready(view.deal + 1)
    if lobby.online and lobby.match_id and view and view.phase is Phase.MATCH_OVER:
        yield "again", translate("PodiumScreen", "Rematch"), Again()
    # A server hands a table on to a guest when its host leaves.
    if lobby.hosting and lobby.match_id is None:
        yield "start", translate("LobbyScreen", "Deal the cards"), Start()


def _for_the_evening(lobby: Lobby, *, in_play: bool) -> Iterator[tuple[str, str, object]]:
    evening, me = lobby.evening, lobby.me
    if evening is None or me is None or (lobby.online and lobby.online.quick):
        return
    if evening.paused and evening.may_resume:
        yield "resume", translate("HoldSheet", "Carry on"), Pause(False)
    if me.away:
        yield "come-back", translate("HoldSheet", "I’m back"), StepAway(False)
    elif me.role is Role.WATCHING:
        yield "take-turns", translate("Browser", "Ask for a seat"), WatchOnly(False)
    elif in_play:
        yield "step-away", translate("Evening", "Be right back"), StepAway(True)
    may_rise = me.role is Role.QUEUED or (me.role is Role.SEATED and not in_play)
    if may_rise and not (lobby.terms.no_spectators or lobby.hosting):
        yield "watch-only", translate("PeopleSheet", "Just watch"), WatchOnly(True)
