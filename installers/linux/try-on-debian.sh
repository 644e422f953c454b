#!/usr/bin/env bash
# Installs the .deb in a minimal Debian 13 that has no Python, plays it in a real window, and
# removes it. Needs root, debootstrap and xvfb. The X server stays outside, so that it cannot lend
# the game a library that the package forgot.
#
#   installers/linux/try-on-debian.sh DEB [FOLDER]
set -euo pipefail
deb=$(realpath "$1")
root=$(realpath -m "${2:-build/debian}")
inside() { chroot "$root" env HOME=/root DEBIAN_FRONTEND=noninteractive "$@"; }

if [ -z "${BIG2_OWN_MOUNTS:-}" ]; then
    [ -d "$root" ] || debootstrap --variant=minbase trixie "$root" >/dev/null
    BIG2_OWN_MOUNTS=1 exec xvfb-run -a -s '-screen 0 1280x800x24' unshare --mount "$0" "$deb" "$root"
fi
mkdir -p "$root/tmp/.X11-unix"
mount --bind /tmp/.X11-unix "$root/tmp/.X11-unix"
mount -t proc proc "$root/proc"
cp "$XAUTHORITY" "$root/tmp/xauthority"
cp "$deb" "$root/tmp/big2.deb"

inside apt-get update -qq
inside apt-get install -y -qq --no-install-recommends /tmp/big2.deb >/dev/null
if inside sh -c 'command -v python3'; then
    echo "Python was installed, so this proves nothing" >&2
    exit 1
fi
export XAUTHORITY=/tmp/xauthority QT_QPA_PLATFORM=xcb
inside big2 --check-parts
inside big2 --self-test --screenshot /tmp/self-test.png
# An ordinary start, which `timeout` ends as logging out would.
inside timeout --preserve-status 15 big2
inside apt-get purge -y -qq big2 >/dev/null
test ! -e "$root/usr/lib/big2"
test -f "$root/root/.local/share/Big2/matches.sqlite3"
echo "installed, played and removed; the saves are still there"
