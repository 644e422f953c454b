# PyInstaller's recipe for all three desktops. `installers.bundle` runs it on a staged folder.
import json
import sys
from pathlib import Path

from installers import icons, inventory, notices
from installers.macos import build as macos
from installers.product import APP_ID, COMMAND, HERE, NAME, VERSION
from installers.windows import build as windows

UNUSED_STANDARD_MODULES = ("_bz2", "_lzma", "_uuid", "curses", "readline", "tkinter")

staged = Path(sys.argv[1])
linux, mac = sys.platform == "linux", sys.platform == "darwin"

analysis = Analysis(
    [str(staged / "main.py")],
    pathex=[str(staged)],
    hookspath=[str(HERE / "hooks")],
    hiddenimports=json.loads((staged / inventory.FILE_NAME).read_text(encoding="utf-8")),
    datas=[
        (str(file), str(file.parent.relative_to(staged)))
        for file in staged.rglob("*")
        if file.is_file() and file.suffix not in (".py", ".pyc")
    ],
    # A library may use whatever happens to be installed. We carry only what we have licences for.
    excludes=[*notices.uncarried_modules(), *UNUSED_STANDARD_MODULES],
)


def belongs_to_the_system(name, source):
    """Linux's libraries must match its drivers, and Windows brings its own ICU and C library."""
    if linux:
        from_a_wheel = "site-packages" in Path(source).parts or not Path(source).is_absolute()
        return name.startswith("lib") and not name.startswith("libpython") and not from_a_wheel
    return Path(name).name.lower().startswith(("api-ms-", "bcryptprimitives", "icu", "ucrtbase"))


def is_needed(name, source, _kind):
    # Without a graphics card, Qt Quick falls back on Direct3D's own software renderer.
    return Path(name).name != "opengl32sw.dll" and not belongs_to_the_system(name, source)


program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    name=COMMAND,
    exclude_binaries=True,
    console=False,
    upx=False,
    icon=None if linux else str(icons.write(staged.with_name("big2.icns" if mac else "big2.ico"))),
    version=windows.version_resource() if sys.platform == "win32" else None,
    codesign_identity=macos.signing_identity() if mac else None,
    entitlements_file=str(macos.ENTITLEMENTS) if mac else None,
)
folder = COLLECT(
    program,
    [entry for entry in analysis.binaries if is_needed(*entry)],
    analysis.datas,
    name=COMMAND,
    upx=False,
)
if mac:
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=str(staged.with_name("big2.icns")),
        bundle_identifier=APP_ID,
        version=VERSION,
        info_plist=macos.INFO,
    )
