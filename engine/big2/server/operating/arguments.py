"""The commands as `--help` shows them. Nothing here loads the server's libraries."""

import argparse
from argparse import ArgumentParser
from collections.abc import Callable
from pathlib import Path

from big2.protocol.fields import MAX_LONG_TEXT_LENGTH, MAX_NAME_LENGTH, MAX_TITLE_LENGTH
from big2.protocol.text import plain_text


def add_commands(parser: ArgumentParser, shared: ArgumentParser) -> None:
    """`shared` has the options that say which server a command is about."""
    about = "With no command, the server runs. Each command has its own --help."
    commands = parser.add_subparsers(
        title="commands", description=about, dest="command", metavar="COMMAND"
    )

    def command(name: str, about: str) -> ArgumentParser:
        return commands.add_parser(
            name, help=about, description=about, parents=[shared], allow_abbrev=False
        )

    def listing(name: str, about: str) -> ArgumentParser:
        made = command(name, about)
        most = "the most rows (default: 50)"
        made.add_argument("--limit", type=whole(1, 10**6), default=50, metavar="N", help=most)
        made.add_argument("--json", action="store_true", help="print JSON, for a script")
        return made

    def about_a_person(name: str, about: str) -> ArgumentParser:
        made = command(name, about)
        who = "a name, or at least the first six characters of an id"
        made.add_argument("who", type=_line(64), metavar="WHO", help=who)
        return made

    command("doctor", "check the set-up, and say what to change")
    backup = command("backup", "copy the database to a new file, even while people play")
    backup.add_argument("file", type=Path, metavar="FILE", help="or a folder, for a dated name")
    restore = command("restore", "put a backup in place, with the server stopped")
    restore.add_argument("file", type=Path, metavar="FILE")
    restore.add_argument("--replace", action="store_true", help="set today's players aside first")

    people = listing("people", "list accounts: first those at a table, then the latest")
    people.add_argument("text", nargs="?", type=_line(64), metavar="TEXT", help="part of a name")
    people.add_argument("--banned", action="store_true", help="only those who are banned")
    listing("tables", "list the tables, and who sits at them")
    reports = listing("reports", "list what players have reported of each other")
    reports.add_argument("--all", action="store_true", help="the resolved ones too")
    about_a_person("resolve", "mark the reports of a person as dealt with")

    rename = about_a_person("rename", "give a person a name that they cannot change")
    either = rename.add_mutually_exclusive_group(required=True)
    either.add_argument("name", nargs="?", type=_line(MAX_NAME_LENGTH), metavar="NAME")
    either.add_argument("--free", action="store_true", help="let them choose their name again")
    ban = about_a_person("ban", "send a person away, and keep their account out")
    sentence = _line(MAX_LONG_TEXT_LENGTH)
    ban.add_argument("--reason", type=sentence, metavar="TEXT", help="the person is shown it")
    about_a_person("unban", "let a person in again")
    close = command("close", "close a table; its match ends with no result")
    close.add_argument("table", type=sentence, metavar="CODE", help="its code, or its invite")

    notice = command("notice", "show every player a notice")
    either = notice.add_mutually_exclusive_group(required=True)
    either.add_argument("text", nargs="?", type=sentence, metavar="TEXT")
    either.add_argument("--clear", action="store_true", help="take the notice down")

    only = command("invitation-only", "whether a new account needs an invitation")
    only.add_argument("state", choices=("on", "off"))
    invite = command("invite", "print a link with which newcomers can sign up")
    invite.add_argument("--uses", type=whole(1, 10_000), default=1, metavar="N", help="default: 1")
    invite.add_argument("--days", type=whole(1, 365), default=7, metavar="N", help="default: 7")
    invite.add_argument(
        "--label", type=_line(MAX_TITLE_LENGTH), metavar="TEXT", help="whom it is for"
    )
    listing("invitations", "list the invitations that still work")
    uninvite = command("uninvite", "withdraw an invitation")
    uninvite.add_argument("code", type=sentence, metavar="CODE", help="its code, or its link")
    listing("log", "list what operators have done, the latest first")


def whole(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.strip().isdecimal() and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"must be a whole number from {least} to {most}")
        return int(text)

    return read


def _line(longest: int) -> Callable[[str], str]:
    def read(text: str) -> str:
        line = plain_text(text, len(text))
        if not 0 < len(line) <= longest:
            raise argparse.ArgumentTypeError(f"must be from 1 to {longest} characters")
        return line

    return read
