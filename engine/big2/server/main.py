"""The entry point of `big2-server`."""

import argparse
import contextlib
import ipaddress
import os
import sys
from argparse import ArgumentParser
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NoReturn
from urllib.parse import urlsplit

import idna
from platformdirs import user_data_path

from big2 import __version__
from big2.online.invites import DEFAULT_PORT, read_invite
from big2.server.config import Config, Facebook, ServerLimits, SetupError
from big2.server.logs import log_as_json
from big2.server.operating.arguments import add_commands, whole

_EPILOG = """Each option can also be set in the environment: --public-url as BIG2_PUBLIC_URL, and so
on, but --data-dir as BIG2_SERVER_DATA_DIR. Facebook sign-in needs BIG2_FACEBOOK_APP_ID,
BIG2_FACEBOOK_APP_SECRET and a public URL."""
_FACEBOOK_EXTRAS = ("version", "dialog_url", "graph_url")
_ALSO_AFTER_A_COMMAND = ("data-dir", "database-url", "valkey-url", "public-url")
_ON, _OFF = ("on", "yes", "true", "1"), ("off", "no", "false", "0")


class _ServerParser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"big2-server: {message} (see big2-server --help)\n")


def main(argv: Sequence[str] | None = None) -> int:
    args = _parse(sys.argv[1:] if argv is None else argv)
    try:
        if args.move_to_postgres:
            return _move(args)
        if args.command:
            return _operate(args)
        config = _config(args, os.environ)
        # Imported late, so that --help and a mistake are answered at once.
        from big2.server.serving import listen, run

        with listen(args.host, args.port) as listener:
            log_as_json()
            run(config, listener)
    except SetupError as error:
        print(f"big2-server: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _parse(words: Sequence[str]) -> argparse.Namespace:
    parser, shared = _options(os.environ)
    if not {"-h", "--help"} & set(words):
        # Otherwise the value of a mistyped option would be refused as an unknown command.
        _, rest = parser.parse_known_args(words)
        if rest and rest[0].startswith("-"):
            parser.error(f"unrecognized arguments: {rest[0]}")
    add_commands(parser, shared)
    return parser.parse_args(words)


def _options(environment: Mapping[str, str]) -> tuple[ArgumentParser, ArgumentParser]:
    """All of them, and those that may also follow a command."""
    # An abbreviation in an operator's script would break when a later option shared its start.
    parser = _ServerParser(
        prog="big2-server", description="Online play for Big 2.", epilog=_EPILOG, allow_abbrev=False
    )
    parser.add_argument("--version", action="version", version=f"big2-server {__version__}")
    shared = ArgumentParser(add_help=False)

    def option(name: str, kind: Callable[[str], Any], default: Any, about: str, value: str) -> None:
        # The game's own BIG2_DATA_DIR must not move the server's data.
        variable = "server_data_dir" if name == "data-dir" else name.replace("-", "_")
        about += f" (default: {default})".replace("%", "%%") if default else ""
        default = environment.get(f"BIG2_{variable.upper()}") or default
        parser.add_argument(f"--{name}", type=kind, default=default, help=about, metavar=value)
        if name in _ALSO_AFTER_A_COMMAND:
            # With a default, the command would undo the same option given before it.
            unset = argparse.SUPPRESS
            shared.add_argument(f"--{name}", type=kind, default=unset, help=about, metavar=value)

    limits, count = ServerLimits(), whole(1, 10**6)
    option("host", str, "127.0.0.1", "the address to listen on; 0.0.0.0 for all", "H")
    option("port", whole(0, 65535), DEFAULT_PORT, "0 for any that is free", "P")
    option("data-dir", Path, None, "for SQLite (default: big2-server in the user's data)", "DIR")
    option("public-url", public_url, None, "where players reach this server", "URL")
    option("trusted-proxies", _networks, (), "whose X-Forwarded-For to believe", "IP,NET")
    option("database-url", str, None, "PostgreSQL, in place of SQLite", "URL")
    option("valkey-url", str, None, "Valkey or Redis, which joins the nodes", "URL")
    option("max-players", count, limits.players, "on this node", "N")
    option("sockets-per-address", count, limits.sockets_per_address, "on this node", "N")
    option("guests-per-hour", count, limits.guests_per_hour, "from one address", "N")
    option("bot-processes", whole(1, 64), limits.bot_processes, "where bots think", "N")
    option("quick-deals", whole(1, 20), 4, "the length of a quick match", "N")
    parser.add_argument(
        "--move-to-postgres",
        action="store_true",
        help="copy the data folder's database to --database-url, and exit",
    )
    return parser, shared


def _config(args: argparse.Namespace, environment: Mapping[str, str]) -> Config:
    if bool(args.database_url) != bool(args.valkey_url):
        raise SetupError("--database-url and --valkey-url go together")
    sockets, usual = args.sockets_per_address, ServerLimits()
    return Config(
        data_dir=None if args.database_url else _data_dir(args),
        database_url=args.database_url,
        valkey_url=args.valkey_url,
        public_url=args.public_url,
        facebook=_facebook(environment, args.public_url),
        trusted_proxies=args.trusted_proxies,
        quick_deals=args.quick_deals,
        limits=ServerLimits(
            players=args.max_players,
            sockets_per_address=sockets,
            hellos_per_minute=max(usual.hellos_per_minute, 5 * sockets),
            guests_per_hour=args.guests_per_hour,
            bot_processes=args.bot_processes,
        ),
    )


def _data_dir(args: argparse.Namespace) -> Path:
    """The default is looked up only when it is needed, for a service's user may have no home."""
    if args.data_dir:
        return Path(args.data_dir)
    # Without a home, platformdirs raises, or in older versions leaves the tilde in the path.
    with contextlib.suppress(RuntimeError):
        if (folder := user_data_path("big2-server", appauthor=False)).is_absolute():
            return folder
    raise SetupError("this user has no home folder, so give --data-dir")


def _facebook(environment: Mapping[str, str], url: str | None) -> Facebook | None:
    def setting(name: str) -> str:
        return environment.get(f"BIG2_FACEBOOK_{name.upper()}", "").strip()

    app_id, secret = setting("app_id"), setting("app_secret")
    if not app_id and not secret:
        return None
    needed = {
        "BIG2_FACEBOOK_APP_ID": app_id,
        "BIG2_FACEBOOK_APP_SECRET": secret,
        "--public-url": url,
    }
    if missing := [name for name, value in needed.items() if not value]:
        raise SetupError(f"Facebook sign-in also needs {' and '.join(missing)}")
    extras: dict[str, Any] = {n: setting(n).rstrip("/") for n in _FACEBOOK_EXTRAS if setting(n)}
    friends = setting("friends").lower() or "on"
    if friends not in _ON + _OFF:
        raise SetupError("BIG2_FACEBOOK_FRIENDS must be on or off")
    return Facebook(app_id, secret, friends in _ON, **extras)


def _operate(args: argparse.Namespace) -> int:
    from big2.server.operating import commands

    place = args.database_url or _data_dir(args)
    if args.command == "doctor":
        return commands.doctor(_config(args, os.environ), place)
    commands.run(args, place)
    return 0


def _move(args: argparse.Namespace) -> int:
    if not args.database_url:
        raise SetupError("--move-to-postgres needs --database-url")
    from big2.server.db.moving import move_to_postgres

    copied = move_to_postgres(_data_dir(args), args.database_url)
    print("Copied", ", ".join(f"{table}: {rows}" for table, rows in copied.items()))
    return 0


def public_url(text: str) -> str:
    """As the app spells it, for the app offers Facebook only at exactly this URL."""
    url = text.strip().rstrip("/").lower()
    with contextlib.suppress(ValueError):
        parts = urlsplit(url)
        local = parts.scheme == "http" and parts.hostname in ("localhost", "127.0.0.1", "::1")
        bare = url == f"{parts.scheme}://{parts.netloc}"
        host = parts.hostname or ""
        host = host if host.isascii() else idna.encode(host, uts46=True).decode()
        server = read_invite(url.replace(parts.hostname or "", host, 1)).server
        if (parts.scheme == "https" or local) and bare and server and server.host == host:
            return server.url
    raise argparse.ArgumentTypeError("must look like https://big2.example.org, with no path")


def _networks(text: str) -> tuple[str, ...]:
    try:
        return tuple(str(ipaddress.ip_network(each.strip())) for each in text.split(","))
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
