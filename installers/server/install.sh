#!/bin/sh
# Puts a Big 2 server on the internet, on Debian or Ubuntu with systemd. Run it again to upgrade.
set -eu

fail() { echo "install.sh: $*" >&2; exit 1; }
step() { printf '\n== %s\n' "$1"; }

source=$(cd "$(dirname "$0")/../.." && pwd)
here=$source/installers/server
settings=/etc/big2/server.env

case $#:${1:-} in
1:[!-]*) url=https://${1#https://} ;;
0:) url=$(sed -n 's/^BIG2_PUBLIC_URL=//p' $settings 2>/dev/null | tr -d "\"'") ;;
*) url= ;;
esac
[ -n "$url" ] || fail "usage: sudo $0 big2.example.org"
[ "$(id -u)" = 0 ] || fail "run it with sudo"
if [ ! -d /run/systemd/system ] || ! command -v apt-get >/dev/null; then
    fail "it needs Debian or Ubuntu with systemd; docs/server.md has the other ways"
fi

step "Installing Python and Caddy"
apt-get update -qq
DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    ca-certificates caddy python3-venv >/dev/null
python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))' ||
    fail "it needs Python 3.11, which Debian 12 and Ubuntu 24.04 have"

step "Installing the server in /opt/big2"
umask 022
[ -x /opt/big2/bin/pip ] || python3 -m venv /opt/big2
/opt/big2/bin/pip install --quiet -c "$source/constraints.txt" "${here}[cluster]"
url=$(/opt/big2/bin/python -I -c 'import sys; from big2.server.main import public_url
print(public_url(sys.argv[1]))' "$url" 2>/dev/null) ||
    fail "give a domain name alone, such as big2.example.org"

mkdir -p /etc/big2
[ -e $settings ] || (umask 077 && echo BIG2_TRUSTED_PROXIES=127.0.0.1 >$settings)
sed -i -e '/^BIG2_PUBLIC_URL=/d' $settings
# The file may lack its last line's end.
[ -z "$(tail -c 1 $settings)" ] || echo >>$settings
echo "BIG2_PUBLIC_URL=$url" >>$settings
install -m 755 "$here/big2-server.sh" /usr/local/bin/big2-server
install -m 644 "$here/big2-server.service" /etc/systemd/system/
systemctl daemon-reload
systemctl enable --quiet big2-server
systemctl restart big2-server

step "Serving $url"
# In a file of its own, so that Caddy's other sites stay as they are.
sed "s|{\$BIG2_PUBLIC_URL}|$url|" "$here/Caddyfile" >/etc/caddy/big2.caddy
grep -qx 'import big2.caddy' /etc/caddy/Caddyfile ||
    printf '\nimport big2.caddy\n' >>/etc/caddy/Caddyfile
systemctl enable --quiet caddy
systemctl reload-or-restart caddy ||
    fail "Caddy did not start. Is another program on port 80 or 443? See journalctl -u caddy"

step "Waiting for the certificate"
deadline=$(($(date +%s) + 60))
until report=$(/usr/local/bin/big2-server doctor); do
    if [ "$(date +%s)" -gt $deadline ]; then
        echo "$report"
        fail "change what is marked FIX, and then run: sudo big2-server doctor"
    fi
    sleep 3
done
printf '%s\n\nPlayers can now enter %s under Play online.\n' "$report" "$url"
