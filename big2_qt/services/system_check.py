"""Finds out whether Qt can open a window here, since Qt's own answer is to abort."""

import ctypes
import os
import shutil

from big2_qt.services.platform import is_desktop_linux

# Each library's package on Debian and Ubuntu, then on Fedora.
_ALWAYS = {
    "libEGL.so.1": ("libegl1", "libglvnd-egl"),
    "libGL.so.1": ("libgl1", "libglvnd-glx"),
    "libX11.so.6": ("libx11-6", "libX11"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus-libs"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig"),
    "libfreetype.so.6": ("libfreetype6", "freetype"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libgssapi_krb5.so.2": ("libgssapi-krb5-2", "krb5-libs"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon"),
}
_X11 = {
    "libX11-xcb.so.1": ("libx11-xcb1", "libX11-xcb"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm"),
    "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms"),
    "libxcb-randr.so.0": ("libxcb-randr0", "libxcb"),
    "libxcb-render-util.so.0": ("libxcb-render-util0", "xcb-util-renderutil"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb"),
    "libxcb-sync.so.1": ("libxcb-sync1", "libxcb"),
    "libxcb-util.so.1": ("libxcb-util1", "xcb-util"),
    "libxcb-xfixes.so.0": ("libxcb-xfixes0", "libxcb"),
    "libxcb-xkb.so.1": ("libxcb-xkb1", "libxcb"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11"),
}
_WAYLAND = {
    "libwayland-client.so.0": ("libwayland-client0", "libwayland-client"),
    "libwayland-cursor.so.0": ("libwayland-cursor0", "libwayland-cursor"),
}


def has_display() -> bool:
    displays = os.environ.get("DISPLAY"), os.environ.get("WAYLAND_DISPLAY")
    return not is_desktop_linux() or any(displays)


def why_no_window() -> str | None:
    """One line that says what to do, or None when nothing is known to be missing."""
    if not is_desktop_linux():
        return None
    platform = os.environ.get("QT_QPA_PLATFORM", "")
    if not platform and not has_display():
        return "there is no screen to open a window on: neither DISPLAY nor WAYLAND_DISPLAY is set"
    platform = platform or ("wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb")
    needed = _ALWAYS | {"xcb": _X11, "wayland": _WAYLAND}.get(platform, {})
    missing = [library for library in needed if not _loads(library)]
    if not missing:
        return None
    for column, tool in enumerate(("apt", "dnf")):
        if shutil.which(tool):
            packages = " ".join(sorted({needed[library][column] for library in missing}))
            return (
                f"Qt needs system libraries that are missing. Run: sudo {tool} install {packages}"
            )
    return f"Qt needs system libraries that are missing. Install: {' '.join(missing)}"


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
