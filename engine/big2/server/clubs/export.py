"""Standings for people outside the app: as a page, and as CSV. In both, a name is only text."""

import csv
import io
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape

from big2.net.page import html_page
from big2.server.clubs.local_time import SCRIPT, day_element
from big2.wording.clubs import no_results_text

Cell = str | int | float | None

_MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_LOOKS_LIKE_A_VALUE = re.compile(rf"(true|false)$|({_MONTHS})[a-z]*\W*\d|(hk|nt|us|s|r[mp])\W*\d")
_STYLE = (
    "<style>body{place-content:start center;grid-template-columns:minmax(0,44rem);"
    "padding:1rem .5rem;box-sizing:border-box;"
    "background:radial-gradient(at top,#1b6b54,#0b352a) fixed}"
    "h1,p{margin:.1em auto;padding:0 .5rem}p+p,nav time{color:#b9d3c7;font-size:.85em}"
    "div{margin:1rem 0;overflow-x:auto;border-radius:1rem;background:#0003}div p{margin:2em auto}"
    "table{width:100%;border-collapse:collapse;font-variant-numeric:tabular-nums;"
    "font-size:clamp(.85rem,3.5vw,1.15rem)}"
    "th,td{padding:.55em clamp(.25em,1.2vw,.8em);text-align:right;white-space:nowrap}"
    "tr>:first-child{text-align:center}tr>:last-child{padding-right:.8em}"
    "tr>:nth-child(2){width:100%;text-align:left;white-space:normal;overflow-wrap:anywhere;"
    "min-width:5em}th{color:#e9c46a;font-size:.8em}td:nth-child(-n+3){font-weight:700}"
    "td:nth-child(3){color:#e9c46a}tbody tr:nth-child(odd){background:#0003}"
    "@media(max-width:32em){th{vertical-align:bottom}"
    "th:nth-child(n+4):not(:lang(zh)){writing-mode:vertical-rl;vertical-align:top}}"
    "nav{display:flex;flex-wrap:wrap;gap:.5rem;justify-content:center}"
    "a{padding:.75rem 1.2rem;border-radius:1.5rem;background:#0004;color:#e9c46a;font-size:1rem;"
    "text-decoration:none;overflow-wrap:anywhere}a:hover{background:#0006}</style>"
)


@dataclass(frozen=True, slots=True)
class Link:
    text: str
    url: str
    day: float | None = None


@dataclass(frozen=True, slots=True)
class Sheet:
    title: str
    caption: str
    headings: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    days: Sequence[float | None] = ()
    """Its day, or its first and its last. None is an open end."""
    links: Sequence[Link] = ()


def as_csv(sheet: Sheet) -> str:
    """The byte order mark tells Excel that it is UTF-8."""
    out = io.StringIO()
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(sheet.headings)
    writer.writerows([_as_text(c) if isinstance(c, str) else c for c in row] for row in sheet.rows)
    return "\ufeff" + out.getvalue()


def as_html(sheet: Sheet, language: str) -> str:
    head = "".join(f'<th scope="col">{escape(heading)}</th>' for heading in sheet.headings)
    body = "".join(f"<tr>{''.join(map(_html_cell, row))}</tr>" for row in sheet.rows)
    table = f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"
    days = " – ".join(day_element(day) if day else "" for day in sheet.days)
    return (
        f"{html_page(sheet.title, sheet.caption, language)}{_STYLE}<p>{days}</p>"
        f"<div>{table if sheet.rows else f'<p>{escape(no_results_text())}</p>'}</div>"
        f"<nav>{''.join(map(_html_link, sheet.links))}</nav>{SCRIPT}"
    )


def _html_link(link: Link) -> str:
    day = f" {day_element(link.day)}" if link.day else ""
    return f'<a href="{escape(link.url)}"><bdi>{escape(link.text)}</bdi>{day}</a>'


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
