"""A link as a picture that a phone's camera can read."""

from functools import lru_cache

import segno

_PIXELS_PER_MODULE = 16


@lru_cache(maxsize=2)
def qr_picture(link: str) -> str:
    """A data URL, or nothing for no link."""
    if not link:
        return ""
    code = segno.make(link, error="m", micro=False)
    return code.png_data_uri(scale=_PIXELS_PER_MODULE, dark="#000", light=None)
