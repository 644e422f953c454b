"""Messages as JSON text. Nothing that is read is trusted, and a `Game` cannot be written at all.

Every function that reads raises `WireError`. Unknown fields are ignored. pydantic is imported, and
each class's validator is built, when it is first needed.
"""

import json
import re
from dataclasses import dataclass, fields
from functools import cache
from itertools import accumulate
from typing import TYPE_CHECKING, Any, TypeVar, cast, get_args

from big2.protocol.answers import ServerAnswer
from big2.protocol.clubs import ClubAnswer, ClubRequest
from big2.protocol.deals import Commitment, FetchDeal, FinishedDeal, Seed
from big2.protocol.handshake import VERSION, Denial, Denied, Dismissed, Hello, Versioned
from big2.protocol.lobby import Lobby, LobbyRequest
from big2.protocol.messages import Command, Reply, Watched
from big2.protocol.requests import ServerRequest
from big2.protocol.scenes import SceneReply, SceneRequest
from big2.protocol.social import SocialAnswer, SocialRequest
from big2.protocol.wire import INLINE_FIELDS, MESSAGE_TYPES, WireError

if TYPE_CHECKING:
    from pydantic import TypeAdapter

T = TypeVar("T")

MAX_COMMAND_LENGTH = 1024
"""Of a message to a nearby host."""
MAX_REQUEST_LENGTH = 4096
"""Of a message to a server."""
MAX_REPLY_LENGTH = 32 * 1024
MAX_NESTING = 8
_STRINGS = re.compile(r'"(?:[^"\\]++|\\.?)*+"?', re.DOTALL)
_STEPS = {"[": 1, "{": 1, "]": -1, "}": -1}


@dataclass(frozen=True, slots=True)
class Unknown:
    """A message of a later version. A client skips it, and a table rejects it."""


ClientMessage = (Command | LobbyRequest | FetchDeal | Seed | ServerRequest | SceneRequest) | (
    ClubRequest | SocialRequest
)
"""What a client may send after its `Hello`."""
TableMessage = (
    Reply
    | Watched
    | Lobby
    | FinishedDeal
    | Commitment
    | Dismissed
    | ServerAnswer
    | SceneReply
    | ClubAnswer
    | SocialAnswer
)
"""What a host or a server may send after its `Greeting`."""

_FROM_CLIENT = {MESSAGE_TYPES[cls]: cls for cls in get_args(ClientMessage)}
_FROM_TABLE = {MESSAGE_TYPES[cls]: cls for cls in get_args(TableMessage)}


def encode(message: object) -> str:
    return dump(write(message))


def decode_from_client(text: str, max_length: int = MAX_REQUEST_LENGTH) -> ClientMessage | Unknown:
    return cast(ClientMessage | Unknown, _read_any(_FROM_CLIENT, parse(text, max_length)))


def decode_from_table(text: str) -> TableMessage | Unknown:
    return cast(TableMessage | Unknown, _read_any(_FROM_TABLE, parse(text, MAX_REPLY_LENGTH)))


def decode_hello(text: str) -> Hello:
    """Raises `Denied` for another version, whose other fields may mean anything."""
    data = parse(text, MAX_REQUEST_LENGTH)
    if data.get("type") == MESSAGE_TYPES[Hello] and read(Versioned, data).version != VERSION:
        raise Denied(Denial.UPDATE_NEEDED)
    return read(Hello, data)


def decode(cls: type[T], text: str, max_length: int = MAX_REPLY_LENGTH) -> T:
    """Where only one class will do."""
    return read(cls, parse(text, max_length))


def dump(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def parse(text: str, max_length: int) -> dict[str, Any]:
    """A JSON object. Its size and its depth are checked before any of it is built."""
    if len(text) > max_length:
        raise WireError(f"the message is longer than {max_length} characters")
    if text.count("[") + text.count("{") > MAX_NESTING and _depth(text) > MAX_NESTING:
        raise WireError(f"the message is nested more than {MAX_NESTING} deep")
    try:
        data = json.loads(text)
    except ValueError:
        raise WireError("the message is not JSON") from None
    if not isinstance(data, dict):
        raise WireError("the message must be an object")
    return data


def write(value: object) -> dict[str, Any]:
    """A message, or any other declared dataclass, as the data that JSON holds."""
    cls: type = type(value)
    data: dict[str, Any] = adapter(cls).dump_python(value, mode="json", by_alias=True)
    if cls in INLINE_FIELDS:
        data |= data.pop(INLINE_FIELDS[cls]) or {}
    return {"type": MESSAGE_TYPES[cls]} | data if cls in MESSAGE_TYPES else data


def read(declared: type[T], data: dict[str, Any]) -> T:
    """The reverse of `write`."""
    from pydantic import ValidationError

    cls: type = declared
    if cls in MESSAGE_TYPES and data.get("type") != MESSAGE_TYPES[cls]:
        raise WireError(f"type: must be {MESSAGE_TYPES[cls]}")
    if inline := INLINE_FIELDS.get(cls):
        optional_keys = _optional_keys(cls, inline)
        data = data | {inline: None if optional_keys and not optional_keys & data.keys() else data}
    try:
        value: T = adapter(cls).validate_python(data, context={})
    except ValidationError as error:
        first = error.errors(include_input=False)[0]
        # The place also names the branch of a union, in brackets.
        path = (str(step) for step in first["loc"] if step != inline and "[" not in str(step))
        cause = first["msg"].removeprefix("Value error, ")
        raise WireError(f"{'.'.join(path)}: {cause[0].lower()}{cause[1:]}") from None
    if check := getattr(value, "check", None):
        check()
    return value


@cache
def adapter(cls: type) -> "TypeAdapter[Any]":
    from pydantic import TypeAdapter

    return TypeAdapter(cls)


def _depth(text: str) -> int:
    brackets = re.findall(r"[\[\]{}]", _STRINGS.sub("", text))
    return max(accumulate(map(_STEPS.__getitem__, brackets)), default=0)


def _read_any(classes: dict[str, type], data: dict[str, Any]) -> object:
    if not isinstance(type_name := data.get("type"), str):
        raise WireError("type: must be text")
    return read(classes[type_name], data) if type_name in classes else Unknown()


@cache
def _optional_keys(cls: Any, inline: str) -> set[str]:
    """If the inline field may be None, the keys by which to tell that it is not."""
    choices = get_args(cls.__annotations__[inline])
    return {field.name for field in fields(choices[0])} if choices else set()
