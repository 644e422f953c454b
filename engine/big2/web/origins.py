"""Which browsers' requests are the page's own, and not those of some other site."""

import ipaddress
import re
from urllib.parse import urlsplit

_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9.-]+))(?::\d{1,5})?", re.ASCII)


def own_origins(host: str, public_url: str | None = None) -> list[str]:
    """Where the page is, for a request with this `Host` header. Empty if it is nowhere.

    Anybody can point a name of theirs at this machine, and their pages would then share an origin
    with ours. So the only names that count are the public one, and those that DNS never answers.
    """
    if not (parts := _HOST.fullmatch(host := host.lower())):
        return []
    public = urlsplit((public_url or "").lower())
    netloc = public.netloc.removesuffix(":443" if public.scheme == "https" else ":80")
    named = [f"{public.scheme}://{netloc}"] if public_url else []
    if host in (netloc, public.netloc):
        return named
    # A proxy may put its own way to the server in the header.
    return [f"http://{host}", *named] if _is_local(parts[1] or parts[2]) else []


def may_connect(origin: str | None, host: str, public_url: str | None = None) -> bool:
    """A browser always names the page's origin, and nothing else does."""
    return origin is None or origin in own_origins(host, public_url)


def _is_local(name: str) -> bool:
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return name == "localhost" or name.endswith(".local")
    return True
