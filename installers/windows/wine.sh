#!/usr/bin/env bash
# Builds the Windows installer on Debian 12 under Wine, and tries it as a player would.
#
#   installers/windows/wine.sh [prepare] [build] [install] [test]      (all four by default)
#
# Needs Debian's wine, wine64, nsis and binutils-mingw-w64-x86-64, and micromamba and uv.
# `python` must be one that can run `python -m installers`.
set -euo pipefail
cd "$(dirname "$0")/../.."
work=${BIG2_WINE_DIR:-$PWD/build/wine}
export WINEPREFIX=$work/prefix WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=;ucrtbase=n,b'
# Wine drops QT_* variables, and its own windows crash Qt.
export WINEQT_QPA_PLATFORM=offscreen WINEQT_QPA_FONTDIR='Z:\usr\share\fonts\truetype\dejavu'
export WINEPATH="Z:$work/python/Library/bin"
export PYTHONPATH=.:engine:qml:resources
packages=$work/python/Lib/site-packages
system=$WINEPREFIX/drive_c/windows/system32
profile=$WINEPREFIX/drive_c/users/$(id -un)

# Through pipes, because Python under Wine cannot use a Linux file as a standard stream.
windows() { true | PYTHONPATH=${PYTHONPATH//:/;} wine "$@" 2>&1 | cat; }
windows_python() { windows "$work/python/python.exe" "$@"; }

# Makes a system library that Wine 8 lacks, from lines of "name = library.function" on stdin.
forwarder() {
    { echo "LIBRARY $1" && echo EXPORTS && cat; } >"$work/forwarder.def"
    x86_64-w64-mingw32-ld --shared -e 0 -o "$system/$1" "$work/forwarder.def"
}

step_prepare() {
    mkdir -p "$work"
    [ -d "$work/python" ] ||
        micromamba create -y -q -p "$work/python" --platform win-64 -c conda-forge python=3.11
    [ -d "$work/icu" ] || micromamba create -y -q -p "$work/icu" --platform win-64 -c conda-forge icu=78
    uv pip install -q --target "$packages" --python-version 3.11 --only-binary :all: \
        --python-platform x86_64-pc-windows-msvc -c constraints.txt \
        -r pyproject.toml --extra installers --extra test
    [ -d "$system" ] || windows winecfg -v win10
    echo 'ProcessPrng = advapi32.SystemFunction036' | forwarder bcryptprimitives.dll
    # numpy calls functions that Wine's own C library lacks.
    cp "$work/python/ucrtbase.dll" "$system"
    cp "$work"/icu/Library/bin/icu{uc,dt}78.dll "$system"
    x86_64-w64-mingw32-objdump -p "$packages/PySide6/Qt6Core.dll" |
        awk '/DLL Name/ { icu = /icuuc/ } icu && $3 ~ /^(u_|ucnv_|UCNV_)/ { print $3 " = icuuc78." $3 "_78" }' |
        forwarder icuuc.dll
}

step_build() {
    windows_python -m installers windows --only freeze
    python -m installers windows --only package
}

step_install() {
    local game="$profile/AppData/Local/Programs/Big 2" save=$profile/AppData/Local/Big2/settings.json
    local shortcut="$profile/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Big 2.lnk"
    unset WINEPATH
    mkdir -p "$(dirname "$save")" && echo '{"version": 1}' >"$save"
    windows dist/Big2-*-windows-setup.exe /S
    touch "$game/_internal/from-an-older-release"
    windows dist/Big2-*-windows-setup.exe /S
    test -f "$shortcut"
    test ! -e "$game/_internal/from-an-older-release"
    windows "$game/big2.exe" --check-parts
    windows "$game/big2.exe" --self-test --screenshot build/windows/self-test.png | grep 'self-test passed'
    windows "$game/uninstall.exe" /S
    wineserver --wait
    test ! -e "$game"
    test ! -e "$shortcut"
    test -f "$save"
    echo "installed, upgraded and uninstalled; the saves are still there"
}

step_test() {
    windows_python -m pytest -q tests/{bots,cli,client,protocol,rules,store,table}
}

[ $# -gt 0 ] || set -- prepare build install test
for step; do ("step_$step"); done
