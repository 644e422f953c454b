"""What a signed-in player can ask of a server itself, and not of a table on it."""

from typing import Annotated

from big2.protocol.fields import Flag, Identifier
from big2.protocol.lobby import Terms
from big2.protocol.wire import WireError, limits, message
from big2.rules import PRESETS

SHORTEST_TURN, LONGEST_TURN = 10, 120


def clock_suits_a_server(terms: Terms, *, listed: bool) -> bool:
    """Without a clock, a stranger could hold a table up for ever."""
    seconds = terms.turn_seconds
    return not listed if seconds is None else SHORTEST_TURN <= seconds <= LONGEST_TURN


@message("search")
class Search:
    """Looks for a quick match."""

    preset: Annotated[str, limits(pattern=f"^({'|'.join(PRESETS)})$")]


@message("accept-bots")
class AcceptBots:
    """Lets bots take the seats that the search has not filled."""


@message("stop-searching")
class StopSearching: ...


@message("open")
class Open:
    """Opens a table, with this player as its host."""

    terms: Terms
    listed: Flag

    def check(self) -> None:
        if not clock_suits_a_server(self.terms, listed=self.listed):
            raise WireError(f"terms.turn_seconds: must be from {SHORTEST_TURN} to {LONGEST_TURN}")


@message("join")
class Join:
    table: Identifier


@message("rejoin")
class Rejoin:
    """Goes back to the table at which the account has a seat."""


@message("invite")
class Invite:
    friend: Identifier


@message("sign-out")
class SignOut: ...


@message("delete-account")
class DeleteAccount: ...


@message("account")
class GetAccount: ...


@message("tables")
class GetTables: ...


@message("friends")
class GetFriends: ...


@message("leaders")
class GetLeaders: ...


@message("history")
class GetHistory: ...


Lookup = GetAccount | GetTables | GetFriends | GetLeaders | GetHistory
"""Each is answered by a message of the same `type`."""
ServerRequest = (
    Search | AcceptBots | StopSearching | Open | Join | Rejoin | Invite | SignOut | DeleteAccount
) | Lookup
