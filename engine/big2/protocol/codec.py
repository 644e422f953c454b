"""Commands and replies as JSON text. There is no way to encode a `Game`, only a seat's view."""

from typing import Any

from big2.protocol.messages import (
    Command,
    Event,
    EventKind,
    HintUsed,
    Move,
    Objection,
    Phrase,
    Ready,
    Rejected,
    Reply,
    RestartDeal,
    Said,
    Say,
    Undo,
    Update,
)
from big2.protocol.view import Turn
from big2.protocol.view_codec import MAX_DEALS, MAX_MOVES, read_view, view_to_json
from big2.protocol.wire import Value, dump, parse
from big2.rules import Refusal

MAX_COMMAND_LENGTH = 1024
MAX_REPLY_LENGTH = 32 * 1024

_TURN_COMMANDS: dict[str, type[Undo | RestartDeal | HintUsed]] = {
    "undo": Undo,
    "restart-deal": RestartDeal,
    "hint-used": HintUsed,
}


def encode_command(command: Command) -> str:
    message: dict[str, Any]
    if isinstance(command, Ready):
        return dump({"type": "ready", "deal": command.deal})
    if isinstance(command, Say):
        return dump({"type": "say", "phrase": command.phrase})
    if isinstance(command, Move):
        message = {"type": "move", "cards": str(command.cards), "automatic": command.automatic}
    else:
        message = {"type": next(k for k, kind in _TURN_COMMANDS.items() if kind is type(command))}
    return dump(message | {"deal": command.turn.deal, "moves": command.turn.moves})


def decode_command(text: str) -> Command:
    """Raises `WireError`."""
    return read_command(parse(text, MAX_COMMAND_LENGTH))


def read_command(message: Value) -> Command:
    kind = message["type"].text(32)
    if kind == "say":
        return Say(message["phrase"].choice(Phrase))
    if kind not in ("ready", "move", *_TURN_COMMANDS):
        raise message["type"].error("a command")
    deal = message["deal"].whole(0, MAX_DEALS + 1)
    if kind == "ready":
        return Ready(deal)
    turn = Turn(deal, message["moves"].whole(0, MAX_MOVES))
    if kind == "move":
        return Move(turn, message["cards"].cards(), message["automatic"].flag())
    return _TURN_COMMANDS[kind](turn)


def encode_reply(reply: Reply) -> str:
    if isinstance(reply, Rejected):
        return dump({"type": "rejected", "reason": reply.reason})
    if isinstance(reply, Said):
        return dump({"type": "said", "seat": reply.seat, "phrase": reply.phrase})
    events = [{"kind": event.kind, "seat": event.seat} for event in reply.events]
    view = view_to_json(reply.view)
    return dump({"type": "update", "seq": reply.seq, "events": events, "view": view})


def decode_reply(text: str) -> Reply:
    """Raises `WireError`."""
    return read_reply(parse(text, MAX_REPLY_LENGTH))


def read_reply(message: Value) -> Reply:
    kind = message["type"].raw
    if kind == "rejected":
        reason = message["reason"]
        objected = reason.raw in tuple(Objection)
        return Rejected(reason.choice(Objection) if objected else reason.choice(Refusal))
    if kind == "said":
        return Said(message["seat"].whole(0, 3), message["phrase"].choice(Phrase))
    if kind != "update":
        raise message["type"].error("a reply")
    view = read_view(message["view"])
    events = tuple(
        Event(event["kind"].choice(EventKind), event["seat"].whole(0, len(view.players) - 1))
        for event in message["events"].items(2)
    )
    return Update(message["seq"].whole(0, 2**53), events, view)
