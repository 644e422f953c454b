"""An installed server serves its page and a match, as confined as DynamicUser leaves it.

unshare -n sh -c 'ip link set lo up && python -m tests.faults.server_alone VENV/bin/big2-server'

Its user has no home and no entry in /etc/passwd, and can write only to the data folder.
"""

import subprocess
import sys
import tempfile
from types import SimpleNamespace

from big2.web.site import PATHS
from tests.server.people import Person, http, play, started
from tests.server.processes import await_port, free_port

CONFINE = """
mount --bind "$0" "$0" && mount -o remount,bind,ro / && cd / &&
exec unshare --user --map-user=61234 --map-group=61234 env -i "$@" --data-dir "$0"
"""


def main(command):
    port = free_port()
    with tempfile.TemporaryDirectory() as folder:
        confined = ["unshare", "--mount", "sh", "-c", CONFINE, folder, command, "--port", str(port)]
        with subprocess.Popen(confined, stderr=subprocess.PIPE, text=True) as process:
            try:
                await_port(port, process)
                url = f"http://127.0.0.1:{port}"
                for path in ("/t/CAM6-DTVX?lang=id", *PATHS):
                    http().get(url + path).raise_for_status()
                ann = Person(SimpleNamespace(port=port, url=url))
                started(ann)
                play([ann])
                ann.close()
            finally:
                process.terminate()
                print(log := process.communicate()[1], end="")
    assert process.returncode == 0 and '"error"' not in log and "match finished" in log


if __name__ == "__main__":
    main(sys.argv[1])
