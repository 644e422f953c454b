"""Runs one of an operator's commands, and prints its outcome."""

import getpass
import json
import logging
import os
import sys
import unicodedata
from argparse import Namespace

from big2.server.config import Config
from big2.server.db import actions, backups, leases, opening
from big2.server.db.opening import Place
from big2.server.operating import changes, listings

_LISTINGS = {
    "people": listings.people,
    "tables": listings.tables,
    "reports": listings.list_reports,
    "invitations": listings.list_invitations,
    "log": listings.log,
}
_CHANGES = {
    "rename": changes.rename,
    "ban": changes.ban,
    "unban": changes.unban,
    "resolve": changes.resolve,
    "close": changes.close,
    "notice": changes.notice,
    "invitation-only": changes.invitation_only,
    "invite": changes.invite,
    "uninvite": changes.uninvite,
}


def run(args: Namespace, place: Place) -> None:
    """Raises `SetupError`, and then nothing has changed."""
    if args.command == "backup":
        file, contents = backups.back_up(place, args.file)
        print(f"Wrote {file} ({contents}).")
    elif args.command == "restore":
        _restore(args, place)
    elif args.command in _LISTINGS:
        _list(args, place)
    else:
        _change(args, place)


def doctor(config: Config, place: Place) -> int:
    """Returns the exit status."""
    from big2.server.operating.doctor import examine  # It loads the whole server.

    logging.disable()
    well = True
    try:
        for finding in examine(config, place):
            print(finding, flush=True)
            well &= not finding.remedy
    finally:
        logging.disable(logging.NOTSET)
    return 0 if well else 1


def _restore(args: Namespace, place: Place) -> None:
    contents, replaced = backups.restore(place, args.file, replace=args.replace)
    print(f"Restored {args.file} ({contents}).")
    if replaced and replaced.repeated:
        print(f"Later bans and deletions stay in force ({replaced.repeated}). All else is undone.")
    else:
        print(
            "All that happened since is undone, and there is no later data to take bans and "
            "deletions from. Repeat any ban. An account that was deleted since is back."
        )
    if replaced:
        print(f"What it replaced is in {replaced.kept_in}.")


def _list(args: Namespace, place: Place) -> None:
    with opening.visit(place, writing=False) as db:
        rows = _LISTINGS[args.command](db, args)
    shown = rows[: args.limit]
    print(json.dumps(shown, indent=1) if args.json else _columns(shown))
    if len(rows) > len(shown):
        print(f"There are more than these {len(shown)}; raise --limit.", file=sys.stderr)


def _change(args: Namespace, place: Place) -> None:
    with opening.visit(place, writing=True) as db:
        actions.take_turn(db)
        action, told = _CHANGES[args.command](db, args)
        actions.record(db, _operator(), action)
        running = leases.running(db)
    print(told)
    if not running:
        print("No server is running. This takes effect when one starts.", file=sys.stderr)


def _operator() -> str:
    try:
        return os.environ.get("SUDO_USER") or getpass.getuser()
    except (KeyError, OSError):  # A container's user may have no name.
        return "unknown"


def _columns(rows: listings.Rows) -> str:
    if not rows:
        return "There are none."
    lines = [list(map(str.upper, rows[0])), *([str(v) or "-" for v in r.values()] for r in rows)]
    widths = [max(map(_width, column)) for column in zip(*lines, strict=True)]

    def padded(line: list[str]) -> str:
        cells = zip(line, widths, strict=True)
        return "  ".join(cell + " " * (width - _width(cell)) for cell, width in cells).rstrip()

    return "\n".join(map(padded, lines))


def _width(text: str) -> int:
    """A terminal gives a Chinese character two cells."""
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in text)
