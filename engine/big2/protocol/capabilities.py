"""What has been added to the protocol since the first release, and whether a peer knows of it.

A released app hangs up on a rule, a word or a message that it does not know. So each addition
belongs to a named capability, both sides name theirs in the handshake, and nobody is sent a thing
that they lack. A new field needs no capability, since every version ignores unknown fields.
"""

from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass, fields, is_dataclass
from typing import get_args

from big2.protocol.answers import Banned, Notice, ServerReason
from big2.protocol.clubs import ClubAnswer, ClubReason, ClubRequest, ClubRole, EventStage
from big2.protocol.evening import EveningRequest, Role
from big2.protocol.fields import added_options
from big2.protocol.handshake import VERSION, Denial, Greeting
from big2.protocol.lobby import ChangeTerms, Rotation, Terms
from big2.protocol.messages import Restored, Watched
from big2.protocol.requests import Open, Search
from big2.protocol.scenes import SceneReply, SceneRequest
from big2.protocol.social import Friendship, Offence, SocialAnswer, SocialReason, SocialRequest
from big2.rules import Ending, LastCard, Redeal, Refusal, Ruleset


@dataclass(frozen=True, slots=True)
class Capability:
    name: str
    """Short, since a nearby hello must hold them all. Once released, its meaning never changes."""
    adds: tuple[object, ...] = ()
    """Message classes, enum members (those of rule options too), or any other whole values."""
    rule_keys: tuple[str, ...] = ()
    """New options. Rules use one only if they set it otherwise than the Hong Kong preset does."""
    rule_range: Callable[[Ruleset], bool] = lambda _: False
    """Tells rules that take an old option beyond its old range, such as a fifth seat."""
    new_use: Callable[[object], bool] = lambda _: False
    """Tells any other old thing that is used in a way which an older peer would get wrong."""

    def is_used_by(self, part: object) -> bool:
        if isinstance(part, Ruleset):
            return self.rule_range(part) or any(k in self.rule_keys for k in added_options(part))
        if self.new_use(part):
            return True
        # An enum member equals its word, and so equals a player's name or another enum's member.
        return any(new is type(part) or (type(new), new) == (type(part), part) for new in self.adds)


EVENING = "evening"
SCENES = "scenes"
"""For a client that knows no rules. The app leaves it out of its hello."""


def _is_for_an_evening(part: object) -> bool:
    if isinstance(part, Open):
        return part.terms.turn_seconds is None or part.terms.no_spectators
    return isinstance(part, Terms) and part.host_watches


CAPABILITIES: list[Capability] = [
    Capability("restored", adds=(Restored,)),
    Capability("notices", adds=(Notice, Banned)),
    Capability(
        "rules-2",
        adds=(
            Ending.PLACES,
            LastCard.MUST_BEAT,
            LastCard.TAKES_PENALTIES,
            Redeal.WEAK_HAND,
            Refusal.MUST_BEAT_SINGLE,
            Search("philippines-places"),
            Search("taiwan-online"),
        ),
        rule_keys=("ending", "place_points", "two_price"),
        rule_range=lambda rules: rules.hand_size == 21,
    ),
    Capability(
        "clubs", adds=(*get_args(ClubRequest | ClubAnswer), *ClubReason, *ClubRole, *EventStage)
    ),
    Capability(
        "social",
        adds=(
            *get_args(SocialRequest | SocialAnswer),
            *(*Friendship, *Offence, *SocialReason, ServerReason.BLOCKED),
        ),
    ),
    Capability(
        EVENING,
        adds=(
            *get_args(EveningRequest),
            *(ChangeTerms, Watched, *Rotation, *Role),
            *(Denial.LOCKED, ServerReason.LOCKED, ServerReason.UPDATE_NEEDED),
        ),
        new_use=_is_for_an_evening,
    ),
    Capability(SCENES, adds=get_args(SceneRequest | SceneReply)),
]


def supported() -> frozenset[str]:
    return frozenset(capability.name for capability in CAPABILITIES)


def greeting_of(table_id: str) -> Greeting:
    """With which a host or a server opens each connection."""
    return Greeting(VERSION, table_id, supported())


def missing(thing: object, capabilities: Container[str] = ()) -> frozenset[str]:
    """What a peer with these capabilities lacks, to understand some terms, rules or message."""
    lacked = [capability for capability in CAPABILITIES if capability.name not in capabilities]
    return frozenset(each.name for each in lacked if any(map(each.is_used_by, _parts(thing))))


def _parts(thing: object) -> Iterator[object]:
    yield thing
    if is_dataclass(thing):
        thing = tuple(getattr(thing, field.name) for field in fields(thing))
    if isinstance(thing, tuple | frozenset):
        for part in thing:
            yield from _parts(part)
