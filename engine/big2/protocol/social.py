"""Friends, mutes, blocks and reports, and the codes that take an account to another device."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, Literal

from big2.protocol.answers import Profile
from big2.protocol.fields import Count, Flag, Identifier, Maybe, Name, Timestamp, at_most, line
from big2.protocol.handshake import Person
from big2.protocol.wire import message

MAX_TIES = 200
"""Of each kind, for one account: friends with those who are asked, mutes, and blocks."""
CONTACTS_PER_PAGE = 40
"""So many fit in one message, whatever the names."""
MAX_NOTE_LENGTH = 200
FRIEND_CODE_LENGTH, MOVE_CODE_LENGTH, RECOVERY_CODE_LENGTH = 8, 12, 20

TypedCode = Annotated[str, at_most(64)]
"""In any case, with or without dashes and spaces."""


class Friendship(StrEnum):
    NONE = "none"
    ASKED = "asked"
    """The player has asked, and has no answer yet."""
    ASKING = "asking"
    """The other person has."""
    FRIENDS = "friends"
    FACEBOOK = "facebook"
    """Friends there, which only Facebook or a block can undo."""


class Offence(StrEnum):
    NAME = "offensive-name"
    HARASSMENT = "harassment"
    CHEATING = "cheating"
    STALLING = "stalling"
    OTHER = "other"


class SocialReason(StrEnum):
    NO_SUCH_PERSON = "no-such-person"
    NO_SUCH_CODE = "no-such-code"
    YOURSELF = "yourself"
    NOT_MET = "not-met"
    UNBLOCK_FIRST = "unblock-first"
    LIST_FULL = "list-full"
    NO_SUCH_MATCH = "no-such-match"
    NOBODY_FREE = "nobody-free"
    NAME_EMPTY = "name-empty"
    NAME_FIXED = "name-fixed"
    TOO_OFTEN = "too-often"


@dataclass(frozen=True, slots=True)
class Whom:
    id: Identifier
    """A profile's, or with a `table`, the one that the person has in its lobby."""
    table: Maybe[Identifier] = None


@message("befriend")
class Befriend:
    """Asks or accepts. When off, it withdraws, declines or ends the friendship."""

    person: Whom
    on: Flag


@message("mute")
class Mute:
    person: Whom
    on: Flag


@message("block")
class Block:
    person: Whom
    on: Flag


@message("report")
class Report:
    person: Whom
    reason: Offence
    note: Annotated[str, *line(MAX_NOTE_LENGTH)] = ""
    block: Flag = False


@message("add-friend")
class AddFriend:
    """Needs no answer from the other person, who agreed by giving their code."""

    code: TypedCode


@message("renew-code")
class RenewCode:
    """Replaces the player's friend code."""


@message("rename")
class Rename:
    name: Name


@message("rematch")
class Rematch:
    """Opens a table with the rules of a recent match, and invites the people who played it."""

    match_id: Identifier = field(metadata={"alias": "match"})


@message("contacts")
class GetContacts: ...


@dataclass(frozen=True, slots=True)
class Contact:
    """Somebody as one player knows them. It never shows that they have muted or blocked back."""

    profile: Profile
    friendship: Friendship = Friendship.NONE
    muted: Flag = False
    blocked: Flag = False
    met_at: Maybe[Timestamp] = None
    """When their last match together began, if that was recent."""
    rematch: Maybe[Identifier] = None
    """That match, if it can be played again."""


@message("contacts")
class Contacts:
    code: Identifier
    """The player's own friend code."""
    recoverable: Flag
    skip: Count
    more: Flag
    rows: Annotated[tuple[Contact, ...], at_most(CONTACTS_PER_PAGE)]


@message("contact")
class ContactChanged:
    """By somebody else."""

    contact: Contact


@message("social-done")
class SocialDone:
    contact: Maybe[Contact] = None


@message("social-refused")
class SocialRefused:
    reason: SocialReason


PersonChange = Befriend | Mute | Block | Report | AddFriend
SocialChange = PersonChange | RenewCode | Rename
SocialRequest = SocialChange | Rematch | GetContacts
SocialAnswer = Contacts | ContactChanged | SocialDone | SocialRefused


@dataclass(frozen=True, slots=True)
class CodeWanted:
    """The body of `POST /api/codes`."""

    token: Identifier = field(repr=False)
    kind: Literal["move", "recovery"]


@dataclass(frozen=True, slots=True)
class AccountCode:
    """Its answer."""

    code: Identifier = field(repr=False)
    seconds: Maybe[Count]
    """For how long it works. None is until it is replaced."""


@dataclass(frozen=True, slots=True)
class CodeShown:
    """The body of `POST /api/sessions`."""

    code: TypedCode = field(repr=False)
    player: Maybe[Person] = None
    """What the device will say in its hellos, and so is not to replace the account's name."""
