"""The few words that a browser is ever shown, on the game's felt."""

from html import escape

CONTENT_POLICY = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"
_STYLE = (
    "body{margin:0;min-height:100vh;display:grid;place-content:center;text-align:center;"
    "background:#12503f;color:#f4f1e6;font:1.15rem/1.5 system-ui,sans-serif}"
    "h1{color:#e9c46a}h1,p{max-width:32em;margin:.5em 1rem;overflow-wrap:anywhere}"
)


def html_page(title: str, text: str, language: str = "en") -> str:
    return (
        f'<!doctype html><html lang="{language.replace("_", "-")}"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width,initial-scale=1">'
        f"<title>{escape(title)}</title><style>{_STYLE}</style>"
        f"<h1>{escape(title)}</h1><p>{escape(text)}</p>"
    )
