"""What has just happened at the table: in brief under the pile, and in full for a screen reader."""

from big2.client.playback import Frame
from big2.protocol.messages import EventKind
from big2.wording import translate
from big2.wording.cards import combination_name, kind_name, spoken_cards
from big2.wording.names import place_name, seat_name
from big2.wording.scores import deal_headline


def caption(frame: Frame) -> str:
    view = frame.view
    board = view.board
    if board is None:
        return "" if view.practice else translate("Table", "Waiting for everyone")
    if board.to_beat is None and board.winner is not None:
        return ""
    top = frame.top_play
    if top and frame.unbeatable:
        reason = translate("Table", "nothing left can beat it")
        return f"{seat_name(view, top[0])} · {reason}"
    if top and (board.to_beat is not None or frame.shows(EventKind.PLAYED)):
        return f"{seat_name(view, top[0])} · {combination_name(view.rules, top[1])}"
    # A seat that is out takes no trick, and the lead goes on to the next.
    taken = top is not None and top[0] == board.turn
    if board.turn == view.you:
        return translate("Table", "You take the trick") if taken else ""
    text = translate("Table", "{name} leads")
    if taken:
        text = translate("Table", "{name} takes the trick")
    return text.format(name=seat_name(view, board.turn))


def announcement(frame: Frame) -> str:
    view, event = frame.view, frame.event
    if event is None or view.board is None:
        return ""
    board, name = view.board, seat_name(view, event.seat)
    if frame.deals_cards:
        if view.cards is None:
            return caption(frame)
        text = translate("Table", "Your cards: {cards}.")
        return text.format(cards=spoken_cards(view.rules, view.cards.hand))
    if event.kind is EventKind.PLAYED and (top := frame.top_play):
        text = translate("Table", "{name}: {kind}, {cards}. Cards left: {count}.")
        if place := frame.place_taken:
            text = translate("Table", "{name}: {kind}, {cards}. Out: {place}.")
        return text.format(
            name=name,
            kind=kind_name(top[1].kind),
            cards=spoken_cards(view.rules, top[1].cards),
            count=board.counts[event.seat],
            place=place and place_name(place),
        )
    if event.kind is EventKind.PASSED:
        passed = translate("Table", "{name}: pass.").format(name=name)
        return f"{caption(frame)}. {passed}" if frame.unbeatable and not frame.settled else passed
    if event.kind is EventKind.DEAL_WON and view.result:
        return deal_headline(view, view.result.score)
    return caption(frame)
