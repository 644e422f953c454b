"""All that an operator can set, and every limit and wait of the server."""

from dataclasses import dataclass, field
from pathlib import Path

from big2.net.limits import Rate

HOUR = 3600
DAY = 24 * HOUR


class SetupError(Exception):
    """`big2-server` cannot do as it was asked. The text is for its operator."""


@dataclass(frozen=True, slots=True)
class Facebook:
    app_id: str
    secret: str = field(repr=False)
    friends: bool = True
    """Asks for `user_friends`, which Facebook grants an app only after its review."""
    version: str = "v27.0"
    dialog_url: str = "https://www.facebook.com"
    graph_url: str = "https://graph.facebook.com"
    timeout: float = 8.0
    retry_seconds: float = 0.5


@dataclass(frozen=True, slots=True)
class ServerLimits:
    players: int = 5000
    """On this node. Beyond it, only those who already have a seat get in."""
    loop_lag: float = 0.1
    """Seconds. A node that runs this late is full, however few its players."""
    sockets_per_address: int = 64
    guests_per_hour: int = 20
    sign_ins_per_hour: int = 120
    hellos_per_minute: int = 300
    joins_per_minute: int = 30
    """For each account, and ten times as many for each address."""
    clubs_per_hour: int = 5
    """That one account founds."""
    club_changes_per_minute: int = 60
    """For each account."""
    club_pages_per_minute: int = 120
    """For each address."""
    social_changes_per_minute: int = 30
    """For each account, as are the next six."""
    contact_lists_per_minute: int = 20
    reports_per_hour: int = 10
    renames_per_hour: int = 5
    rematches_per_hour: int = 20
    account_codes_per_hour: int = 10
    friend_codes_per_minute: int = 10
    """That are tried. Ten times as many for each address."""
    code_requests_per_hour: int = 60
    """For each address: to make an account's code, and as many to try one."""
    messages: Rate = Rate(120, 10)  # noqa: RUF009 (it is frozen)
    queries: Rate = Rate(40, 2)  # noqa: RUF009
    """Those of a connection's messages that reach the database."""
    incoming_bytes: Rate = Rate(32 * 1024, 2 * 1024)  # noqa: RUF009
    unsent_bytes: int = 512 * 1024
    bot_processes: int = 1


@dataclass(frozen=True, slots=True)
class Timing:
    """In seconds."""

    tick: float = 0.5
    lease: float = 4.0
    commit_gap: float = 0.04
    """The least time between two commits, so that a busy node stores many moves in each."""
    handshake: float = 10.0
    bot_move: float = 0.9
    grace: float = 40.0
    ready: float = 30.0
    seed: float = 3.0
    quick_turn: int = 30
    offer_bots: float = 10.0
    lobby_grace: float = 120.0
    abandoned: float = 600.0
    event_absence: float = 120.0
    """In place of `abandoned` at a table of an event, for which the other tables wait."""
    idle: float = 1800.0
    sweep: float = 60.0
    move_code: int = 600
    session: float = 90 * DAY
    keep_moves: float = 30 * DAY
    keep_reports: float = 90 * DAY


@dataclass(frozen=True, slots=True)
class Config:
    data_dir: Path | None
    """For SQLite, and None with a `database_url`."""
    database_url: str | None = field(default=None, repr=False)
    valkey_url: str | None = field(default=None, repr=False)
    public_url: str | None = None
    facebook: Facebook | None = None
    trusted_proxies: tuple[str, ...] = ()
    quick_deals: int = 4
    limits: ServerLimits = ServerLimits()
    timing: Timing = Timing()
