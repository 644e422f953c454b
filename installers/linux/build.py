"""A .deb and a portable archive, for this machine's C library and newer ones."""

import argparse
import datetime
import os
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from installers import bundle, icons
from installers.product import (
    APP_ID,
    COMMAND,
    DIST,
    HERE,
    ICON,
    VERSION,
    PackagingError,
    emptied,
    fill,
    run,
    work_folder,
)

TEMPLATES = HERE / "linux"
WORK = work_folder("linux")
# Loaded by name or read as files, so no list of linked libraries shows them.
UNLINKED = ("fonts-wqy-microhei | fonts-noto-cjk", "fonts-dejavu-core | fonts-noto-core")
XZ_LEVEL, QUICK_XZ_LEVEL = 9, 0


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--quick", action="store_true", help="compress lightly, for a build that is only tested"
    )


def build(args: argparse.Namespace) -> list[Path]:
    if sys.platform != "linux":
        raise PackagingError("the Linux build is made on Debian or Ubuntu")
    os.umask(0o022)
    frozen = bundle.freeze(WORK) / COMMAND
    _strip_python(frozen)
    bundle.prove(frozen / COMMAND)
    tree = emptied(WORK / "deb")
    write_desktop_files(tree / "usr/share")
    level = QUICK_XZ_LEVEL if args.quick else XZ_LEVEL
    with ThreadPoolExecutor() as pool:
        jobs = pool.submit(_deb, frozen, tree, level), pool.submit(_archive, level)
        return [job.result() for job in jobs]


def write_desktop_files(share: Path) -> None:
    entry = fill(TEMPLATES / "big2.desktop", share / f"applications/{APP_ID}.desktop")
    about = share / f"metainfo/{APP_ID}.metainfo.xml"
    fill(TEMPLATES / "big2.metainfo.xml", about, date=datetime.date.today())
    run("desktop-file-validate", entry)
    run("appstreamcli", "validate", "--no-net", about)
    theme = share / "icons/hicolor"
    for size in icons.SIZES:
        icons.write(theme / f"{size}x{size}/apps/{APP_ID}.png", size)
    shutil.copyfile(ICON, emptied(theme / "scalable/apps") / f"{APP_ID}.svg")


def _strip_python(frozen: Path) -> None:
    """Other wheels' libraries come stripped, and stripping those that were patched breaks them."""
    inner = frozen / "_internal"
    unstripped = ("libpython*", "python3*/lib-dynload/*.so", "sqlalchemy/**/*.so")
    run("strip", *(file for pattern in unstripped for file in inner.glob(pattern)))


def _deb(frozen: Path, tree: Path, xz_level: int) -> Path:
    game = tree / "usr/lib" / COMMAND
    shutil.copytree(frozen, game, symlinks=True, copy_function=os.link)
    (emptied(tree / "usr/bin") / COMMAND).symlink_to(f"../lib/{COMMAND}/{COMMAND}")
    documents = emptied(tree / "usr/share/doc" / COMMAND)
    shutil.copyfile(game / "_internal/licences/README.txt", documents / "copyright")
    (documents / "licences").symlink_to(f"../../../lib/{COMMAND}/_internal/licences")
    files = [path for path in tree.rglob("*") if path.is_file() and not path.is_symlink()]
    architecture = run("dpkg", "--print-architecture", capture=True).strip()
    control = emptied(tree / "DEBIAN") / "control"
    fill(
        TEMPLATES / "control",
        control,
        architecture=architecture,
        kilobytes=sum(path.stat().st_size for path in files) // 1024,
        depends=", ".join([_linked_packages(files), *UNLINKED]),
    )
    deb = DIST / f"{COMMAND}_{VERSION}_{architecture}.deb"
    run(
        "dpkg-deb",
        "--root-owner-group",
        "-Zxz",
        f"-z{xz_level}",
        "--build",
        tree,
        deb,
        capture=True,
    )
    return deb


def _linked_packages(files: list[Path]) -> str:
    """dpkg works them out from the binaries, and fails if this machine lacks a library."""
    binaries = [path for path in files if path.name == COMMAND or ".so" in path.suffixes]
    # It will not run without a source package's control file, even an empty one.
    (emptied(WORK / "debian") / "control").touch()
    options = (
        "-O",
        "--ignore-missing-info",
        "--warnings=0",
        f"-l{WORK / 'deb/usr/lib' / COMMAND / '_internal'}",
    )
    said = run("dpkg-shlibdeps", *options, *binaries, cwd=WORK, capture=True)
    return said.strip().removeprefix("shlibs:Depends=")


def _archive(xz_level: int) -> Path:
    copy = bundle.portable_copy(WORK)
    archive = DIST / f"Big2-{VERSION}-linux-{os.uname().machine}.tar.xz"
    run(
        "tar",
        "--owner=0",
        "--group=0",
        f"-Ixz -{xz_level}",
        "-cf",
        archive,
        "-C",
        copy.parent,
        copy.name,
    )
    return archive
