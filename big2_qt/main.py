"""The `big2` command. Qt is imported only once the call and the system have been found sound."""

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

import big2
from big2.rules import RulesError, load_rules
from big2_qt.services import loading
from big2_qt.services.platform import usual_data_folder
from big2_qt.services.system_check import has_display, why_no_window


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\n")


def _parser() -> _Parser:
    parser = _Parser(prog="big2", description="Play Big Two.")
    parser.add_argument("--version", action="version", version=f"big2 {big2.__version__}")
    parser.add_argument(
        "--data-dir",
        metavar="DIR",
        help="where saves and settings live (default: $BIG2_DATA_DIR, or the system's usual place)",
    )
    parser.add_argument(
        "--rules", metavar="NAME|FILE|CODE", help="start a new match under these rules"
    )
    parser.add_argument(
        "--self-test",
        action="store_true",
        help="play alone and at a table on loopback, with a scratch data folder, and exit",
    )
    parser.add_argument(
        "--screenshot", metavar="FILE", type=Path, help="with --self-test: picture the deal midway"
    )
    return parser


def data_folder(given: str | None) -> Path:
    if chosen := given or os.environ.get("BIG2_DATA_DIR"):
        return Path(chosen).expanduser().absolute()
    return usual_data_folder()


def main(argv: Sequence[str] | None = None) -> int:
    parser = _parser()
    args = parser.parse_args(argv)
    if args.screenshot and not args.self_test:
        parser.error("--screenshot works only with --self-test")
    if args.screenshot and not args.screenshot.absolute().parent.is_dir():
        parser.error(f"--screenshot: there is no folder {args.screenshot.parent}")
    if args.screenshot and args.screenshot.suffix.lower() not in (".png", ".jpg", ".jpeg", ".bmp"):
        parser.error("--screenshot: the file's name must end in .png, .jpg or .bmp")
    try:
        rules = None if args.rules is None else load_rules(args.rules)
    except RulesError as error:
        parser.error(str(error))
    folder = data_folder(args.data_dir)
    if not args.self_test and os.path.isfile(folder):  # noqa: PTH113 (it never raises)
        parser.error(f"the data folder {folder} is a file")
    if args.self_test and not has_display():
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    if reason := why_no_window():
        print(f"big2: {reason}", file=sys.stderr)
        return 1

    with loading.hurried():
        from big2_qt import launch

        if args.self_test:
            from big2_qt.self_test import self_test

            return launch.run(lambda: self_test(rules, args.screenshot))
        return launch.run(lambda: launch.play(folder, rules))
