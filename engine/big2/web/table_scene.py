"""The frame that a session shows, as a scene: the seats, the pile, the hand and any result."""

import time
from collections.abc import Iterable

from big2.client.hand_order import second_row
from big2.client.outcome import finishing_order, match_rank
from big2.client.payments import payments
from big2.client.playback import Frame
from big2.client.session import Remark, Session
from big2.client.tricks import as_laid
from big2.protocol.scenes import (
    Figure,
    HandScene,
    Offer,
    ResultLine,
    ResultScene,
    Run,
    SeatScene,
    TableScene,
)
from big2.protocol.view import DealResult, Phase, Presence, TableView, totals
from big2.rules import PASS, Card, Direction, classify, match_winners
from big2.wording import podium, scores, translate
from big2.wording.cards import kind_name
from big2.wording.commentary import caption
from big2.wording.hand import advice, play_label
from big2.wording.names import absence_text, place_name, progress, rules_title, seat_name

HINT = "hint"
_PLAYS_ON_THE_PILE = 2


def laid(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def table_scene(session: Session, selections: int, announcement: str) -> TableScene | None:
    if (frame := session.frame) is None:
        return None
    view, deadline = frame.view, frame.deadline
    step = -1 if view.rules.direction is Direction.CLOCKWISE else 1
    order = [(view.seat + step * place) % view.rules.players for place in range(view.rules.players)]
    plays = [cards for _, cards in frame.trick if cards][-_PLAYS_ON_THE_PILE:]
    result = view.result if frame.settled else None
    return TableScene(
        match=view.match_id,
        deal=view.deal,
        moves=view.turn.moves,
        title=rules_title(view.rules, view.rules_name),
        progress=progress(view.deal, view.rules),
        seats=tuple(_seat(frame, seat) for seat in order),
        pile=tuple(laid(as_laid(view.rules, cards)) for cards in plays),
        played_by=frame.top_play[0] if frame.top_play else None,
        caption=caption(frame),
        announcement=announcement,
        seconds_left=None if deadline is None else round(max(0, deadline - time.monotonic()), 1),
        hand=_hand(session, view, selections),
        result=_result(view, result) if result else None,
        podium=_podium(view) if result and view.phase is Phase.MATCH_OVER else None,
        sheet=tuple(
            tuple(scores.signed(line.scores[seat]) for seat in order) for line in view.sheet
        ),
    )


def _figure(view: TableView, seat: int, note: str, score: int) -> Figure:
    here, avatar = view.presence[seat] is Presence.HERE, view.players[seat].avatar
    return Figure(seat_name(view, seat), avatar, seat == view.you, here, note, scores.signed(score))


def _seat(frame: Frame, seat: int) -> SeatScene:
    view = frame.view
    to_move = frame.settled and view.to_move == seat
    # A deal's score stays off the plates until its result is shown.
    sheet = view.sheet[:-1] if view.result and not frame.settled else view.sheet
    note = absence_text(view.presence[seat])
    if place := view.finish_of(seat):
        note = place_name(place)
    elif view.players[seat].bot_level:
        note = translate("Portrait", "Bot")
    elif not note and seat in view.hinted:
        note = translate("Evening", "Has hints")
    return SeatScene(
        seat=seat,
        figure=_figure(view, seat, note, totals(sheet, view.rules.players)[seat]),
        count=view.board.counts[seat] if view.board else 0,
        to_move=to_move,
        passed=not to_move and dict(frame.trick).get(seat) == PASS,
    )


def _hand(session: Session, view: TableView, selections: int) -> HandScene | None:
    if session.cards is None:
        return None
    cards, groups, selection = session.hand, session.groups, session.selection
    play = classify(view.rules, selection)
    offers = [
        Offer(kind.value, kind_name(kind), kind in session.offers, bool(play and play.kind is kind))
        for kind in session.held
    ]
    if view.may_hint:
        offers.insert(0, Offer(HINT, translate("ChipRow", "Hint"), session.my_turn, False))
    words, objecting = advice(session)
    return HandScene(
        cards=laid(cards),
        second_row=second_row(groups, len(cards)),
        groups=tuple(
            Run(laid(cards[slot] for slot in group.slots), kind_name(group.play.kind))
            for group in groups
        ),
        offers=tuple(offers),
        selection=laid(selection),
        number=selections,
        my_turn=session.my_turn,
        can_play=bool(selection) and session.why_not(selection) is None,
        can_pass=session.can_pass,
        pass_advised=session.must_pass or session.remark is Remark.HINT_PASS,
        label=play_label(session),
        advice=words,
        objecting=objecting,
    )


def _result(view: TableView, result: DealResult) -> ResultScene:
    owed = payments(view.rules, result.score)
    rows = tuple(
        ResultLine(
            _figure(view, seat, scores.how_it_ended(view, result, seat), result.scores[seat]),
            laid(sorted(result.leftovers[seat], key=view.rules.strength)),
            scores.payments_of(view, seat, owed),
            scores.signed(view.totals[seat]),
        )
        for seat in finishing_order(view, result)
    )
    outcome = scores.own_outcome(view, result) if view.you is not None else ""
    note = " · ".join(filter(None, (outcome, scores.settlement(view, result.score))))
    won = view.you in (None, result.winner)
    return ResultScene(scores.deal_headline(view, result.score), note, won, rows)


def _podium(view: TableView) -> ResultScene:
    standing = view.totals
    rows = tuple(
        ResultLine(
            _figure(view, seat, place_name(match_rank(standing, seat)), standing[seat]), "", "", ""
        )
        for seat in sorted(range(len(standing)), key=lambda seat: -standing[seat])
    )
    won = view.you in (None, *match_winners(standing))
    return ResultScene(podium.headline(view, view.you), podium.story(view, view.you), won, rows)
