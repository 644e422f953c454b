#!/bin/sh
# Installed as /usr/local/bin/big2-server, so that a command has the settings of the service.
if [ ! -r /etc/big2/server.env ]; then
    echo "big2-server: cannot read /etc/big2/server.env; run this with sudo" >&2
    exit 1
fi
export BIG2_SERVER_DATA_DIR=/var/lib/big2
set -a
# shellcheck source=/dev/null
. /etc/big2/server.env
exec /opt/big2/bin/big2-server "$@"
