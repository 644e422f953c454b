"""A Wi-Fi made of network namespaces on a bridge. It has no way out to any real network."""

import os
import subprocess


def run(*command, text=None):
    subprocess.run(command, input=text, text=True, check=True)


class Namespace:
    def __init__(self, stack, name):
        self.name = f"big2-{os.getpid()}-{name}"
        self.prefix = ["ip", "netns", "exec", self.name]
        run("ip", "netns", "add", self.name)
        stack.callback(run, "ip", "netns", "delete", self.name)
        self.ip("link set lo up")

    def ip(self, *commands):
        run("ip", "-netns", self.name, "-batch", "-", text="\n".join(commands))

    def drop(self, table, *matches):
        """Silently loses the packets that match, in and out. With no matches, stops losing."""
        rules = "".join(f"{match} drop;" for match in matches)
        chains = "".join(
            f"chain {hook} {{ type filter hook {hook} priority 0; {rules} }}\n"
            for hook in ("input", "output")
        )
        script = f"table ip {table}\ndelete table ip {table}\ntable ip {table} {{\n{chains}}}\n"
        run(*self.prefix, "nft", "-f", "-", text=script)


class Air(Namespace):
    def __init__(self, stack):
        super().__init__(stack, "air")
        self.ip("link add air type bridge", "link set air up")


class Device(Namespace):
    """On a /16, with no default route."""

    def __init__(self, stack, air, name, address):
        super().__init__(stack, name)
        air.ip(
            f"link add name to-{name} type veth peer name wlan0 netns {self.name}",
            f"link set to-{name} master air up",
        )
        self.ip("link set wlan0 up")
        self.move_to(address)

    def move_to(self, address):
        self.ip("address flush dev wlan0")
        self.ip(f"address add {address}/16 broadcast + dev wlan0")

    def add_dead_end(self, name, subnet):
        """A VPN or a mobile link: it takes the default route, and leads to no table."""
        self.ip(
            f"link add {name} type veth peer name far",
            f"link set {name} up",
            "link set far up",
            f"address add {subnet}.2/24 dev {name}",
            f"route add default via {subnet}.1",
        )
