"""Dates on a page. The server writes them in UTC, and the browser puts them on its own clock."""

import base64
import hashlib
from datetime import UTC, datetime

_CODE = (
    "const language=document.documentElement.lang,"
    "locale=navigator.languages.find(tag=>tag.startsWith(language))??language;"
    'for(const time of document.querySelectorAll("time"))'
    "time.textContent=new Date(time.dateTime).toLocaleString(locale,"
    'time.className?{dateStyle:"full",timeStyle:"short"}:{dateStyle:"medium"})'
)
SCRIPT = f"<script>{_CODE}</script>"
"""It goes after the last date."""
SCRIPT_POLICY = (
    f"script-src 'sha256-{base64.b64encode(hashlib.sha256(_CODE.encode()).digest()).decode()}'"
)


def day_element(seconds: float) -> str:
    moment = datetime.fromtimestamp(int(seconds), UTC)
    return f'<time datetime="{moment.isoformat()}">{moment:%Y-%m-%d}</time>'


def moment_element(seconds: float) -> str:
    moment = datetime.fromtimestamp(int(seconds), UTC)
    return f'<time class="clock" datetime="{moment.isoformat()}">{moment:%Y-%m-%d %H:%M} UTC</time>'
