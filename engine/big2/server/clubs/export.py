"""Standings for people outside the app: as a page, and as CSV. In both, a name is only text."""

import csv
import io
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape

from big2.net.page import html_page

Cell = str | int | float | None

_MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_LOOKS_LIKE_A_VALUE = re.compile(rf"(true|false)$|({_MONTHS})[a-z]*\W*\d|(hk|nt|us|s|r[mp])\W*\d")
_STYLE = (
    "<style>body{place-content:start center;padding:1rem 0;box-sizing:border-box}"
    "h1,p{margin:.4em auto;padding:0 1rem}div{max-width:100vw;overflow-x:auto}"
    "table{border-collapse:collapse;margin:1rem auto;font-variant-numeric:tabular-nums;"
    "font-size:clamp(.7rem,3vw,1.15rem)}"
    "th,td{padding:.4em .6em;text-align:right}tr>:nth-child(2){text-align:left}"
    "th{color:#e9c46a;font-size:.85em}tbody tr:nth-child(odd){background:#0003}"
    "a{color:#e9c46a}nav a{display:block;padding:.3em}</style>"
)


@dataclass(frozen=True, slots=True)
class Sheet:
    title: str
    caption: str
    headings: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    links: Sequence[tuple[str, str]] = ()
    """The text and the address of each."""


def as_csv(sheet: Sheet) -> str:
    """The byte order mark tells Excel that it is UTF-8."""
    out = io.StringIO()
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(sheet.headings)
    writer.writerows([_as_text(c) if isinstance(c, str) else c for c in row] for row in sheet.rows)
    return "\ufeff" + out.getvalue()


def as_html(sheet: Sheet) -> str:
    head = "".join(f'<th scope="col">{escape(heading)}</th>' for heading in sheet.headings)
    body = "".join(f"<tr>{''.join(map(_html_cell, row))}</tr>" for row in sheet.rows)
    links = "".join(f'<a href="{escape(url)}">{escape(text)}</a>' for text, url in sheet.links)
    table = f"<div><table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>"
    return f"{html_page(sheet.title, sheet.caption)}{_STYLE}{table}<nav>{links}</nav>"


def _html_cell(cell: Cell) -> str:
    if isinstance(cell, str):
        return f"<td><bdi>{escape(cell)}</bdi></td>"
    return f"<td>{'' if cell is None else f'{cell:.2f}' if isinstance(cell, float) else cell}</td>"


def _as_text(name: str) -> str:
    """Quotes do not stop a spreadsheet from reading a formula, a number or a date. This does.

    Where the list separator is a semicolon, Excel starts a new cell at one, quotes or not.
    """
    plain = unicodedata.normalize("NFKC", name).casefold()
    risky = name and (not plain[:1].isalpha() or _LOOKS_LIKE_A_VALUE.match(plain))
    name = re.sub(r";(?=[\s\"]*[=+\-@＝＋－＠])", ";'", name)
    return f"'{name}" if risky else name
