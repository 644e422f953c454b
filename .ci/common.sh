# What the scripts in this folder share. Each is for Debian or Ubuntu, and can be run by itself.
cd "$(dirname "$0")/.." || exit
export QT_QPA_PLATFORM=offscreen PATH=$PWD/.venv/bin:$PATH
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

step() { printf '\n== %s (%d s in)\n' "$1" "$SECONDS"; }
as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo -E env "PATH=$PATH" "$@"; fi; }
offline() { as_root unshare -n sh -c 'ip link set lo up && exec "$@"' - "$@"; }

# set_up EXTRAS [LIST...] installs the project with those extras, and the system packages listed.
# .ci/run does it once for all the scripts, which could not share apt or pip while side by side.
set_up() {
    [ -z "${BIG2_SET_UP:-}" ] || return 0
    local extras=$1 npm=
    shift
    [[ $* != *service-packages* ]] || command -v npm >/dev/null || npm=npm
    as_root apt-get update -qq
    grep -hv '^#' .ci/packages.txt "$@" |
        as_root env DEBIAN_FRONTEND=noninteractive \
            xargs apt-get install -y -qq --no-install-recommends --no-upgrade $npm >/dev/null &
    local apt=$!
    python3 run.py --version
    .venv/bin/python -m pip install --quiet -c constraints.txt -e ".[$extras]"
    wait "$apt"
    hash -r
    export BIG2_SET_UP=1
}
