"""Finds the codes and addresses in text that people type or paste, for nearby and online play.

Chinese has no spaces, and its characters may be part of a host's name. So where a name ends is
worked out from the script, and a name whose end is in doubt is reported without a host: connecting
to a guess would be worse than asking again.
"""

import contextlib
import ipaddress
import re
import unicodedata
from dataclasses import dataclass

import idna

from big2.rules.sealing import CODE_ALPHABET, LOOKALIKES

MAX_LENGTH = 2000

# Not NFKC, which would make full stops of an ellipsis and digits of a numbered bullet.
_HALF_WIDTH = {0xFF01 + n: 0x21 + n for n in range(94)} | {0x3000: " ", 0xFF61: "。", 0x2212: "-"}
_CJK_RANGES = (
    "\u1100-\u11ff\u3005-\u3007\u3041-\u30fa\u30fc-\ud7ff\uf900-\ufaff\U00020000-\U0003ffff"
)
_CJK = f"[{_CJK_RANGES}]"
_SPACED = rf"[^\W_{_CJK_RANGES}]"
"""A digit, or a letter of a script that puts spaces between words."""
_DASH = "[-\u2010-\u2015\ufe58\ufe63]"
_WIDE_FORM, _NARROW_FORM = "[０-９Ａ-Ｚａ-ｚ]", "[0-9A-Za-z]"

_ENDING = "(?:com|org|net|edu|app|dev|io|cn|hk|mo|tw|sg|my|id|ph|local|lan)"
"""Endings so usual that a name can be taken to stop at one. Others need a clear boundary."""
_CJK_ENDING = "(?:台灣|台湾|香港|澳門|中國|中国|新加坡|公司|網絡|网络|游戏|測試|测试|テスト)"
_PART_OF_A_SENTENCE = re.compile(f"[是係喺在到去來来入用連连的址器]|{_CJK}[a-zA-Z0-9]")
_OCTETS = re.compile(
    r"(?<![\d.])(?<!\d。)(\d+) ?[.。] ?(\d+) ?[.。] ?(\d+) ?[.。] ?(\d+)"
    r"(?!\.?\d|。\d+(?![\d點点時时]))"
)
"""An IPv4 address from a Chinese keyboard. A fifth number may only be the time of day."""
_CHINESE_DOTS = re.compile(
    rf"(?<!{_SPACED})(?<![.。-])([a-z0-9-]+。)+{_ENDING}(?!{_SPACED}|\.\w|。[a-z])"
    r"|(?<=://)[\w。-]+(?=(:\d+)?/t/)"
)
"""A name from a Chinese keyboard, with 。 for every dot."""
_START = re.compile(
    rf"""(?i:(?P<scheme>https?|wss?)://)
    | (?<!{_SPACED}) (?<![_.@/%=-])
      (?= (?:{_SPACED}|-)+[.:] | (?i:localhost) | \[[\w:.%-]+\] | :: | {_CJK}+\.\w )""",
    re.VERBOSE,
)
"""A scheme, or the beginning of a word that could be a host."""
_HOST = re.compile(
    r"""\[(?P<bracketed>[\w:.%-]+)\]
    | (?P<six>(?a:([0-9a-f]*:){2}[0-9a-f:]*[0-9a-f](%[\w.-]+)?(?!\w)))
    | [\w.:%-]*@[\w.%@-]* | [\w.%-]*""",
    re.VERBOSE | re.IGNORECASE,
)
"""An IPv6 address, or else all that could belong to a name, the next words included."""
_REST = re.compile(
    rf"(:(?P<port>\d+))?(?P<path>/t/\w{{4}}({_DASH}\w{{4}}|\w{{4}}(?=\d+{_CJK}))|/[\w/%-]*)?"
    r"([?#][\w-]+=[!-~]*)?",
    re.ASCII,
)
_LABEL = "[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?"
_NAME = re.compile(rf"({_LABEL}\.)*(?=[a-z]){_LABEL}")
_CODE = re.compile(
    rf"(?<!{_SPACED})(?<![/.@])(?<!\w{{4}}-)"
    rf"(?=([0-9A-Z]{{4}}( ?{_DASH} ?| )?[0-9A-Z]{{4}}(\2[0-9A-Z]{{3}})?+)"
    rf"(?:\d+{_CJK}|(?!{_SPACED}|[-.@][A-Z0-9])))",
    re.IGNORECASE,
)
"""A lookahead, so that in `BIG2 CAM6-DTVX` the first two groups do not hide the last two."""


@dataclass(frozen=True, slots=True)
class Mention:
    """Something in the text that is written like an address."""

    scheme: str
    host: str | None
    """In ASCII and lower case. None if it is no host, or if its start or end is in doubt."""
    port: int | None
    path: str


def tidied(text: str) -> str:
    """Without invisible marks or full-width forms. The other functions expect this."""
    text = unicodedata.normalize("NFC", text[:MAX_LENGTH])
    text = "".join(char for char in text if unicodedata.category(char) != "Cf").strip()
    text = re.sub(f"(?<={_NARROW_FORM})．", "。", text)
    if re.search(rf"\s|{_CJK}", text):
        # In a sentence, a change of width may be where a name ends. No name has an underscore.
        change = f"(?<={_WIDE_FORM})(?={_NARROW_FORM})|(?<={_NARROW_FORM})(?={_WIDE_FORM})"
        text = re.sub(change, "_", text)
    return text.translate(_HALF_WIDTH)


def as_code(text: str) -> str | None:
    """All of the text as the characters of a code, whatever its case, spaces and dashes."""
    code = re.sub(rf"[\s_]|{_DASH}", "", text).upper().translate(LOOKALIKES)
    return code if set(code) <= set(CODE_ALPHABET) else None


def find_codes(text: str) -> list[str]:
    """The different codes of eight or eleven characters. A word or a phone number is not one."""
    alone = as_code(re.sub(r"^\W+|\W+$", "", text))
    if alone and len(alone) in (8, 11):
        return [alone]
    dashed, others = [], []
    for found in _CODE.finditer(text):
        written, gap = found[1], found[2]
        mixed = re.search(r"\d", written) and written.upper() != written.lower()
        if gap and gap != " " and (mixed or written.isupper()):
            dashed.append(as_code(written))
        elif mixed and (written.isupper() or not gap):
            others.append(as_code(written))
    return list(dict.fromkeys(filter(None, dashed or others)))


def find_addresses(text: str) -> list[Mention]:
    """The different ones. Those that name their scheme put the others out of the running."""
    text = _OCTETS.sub(r"\1.\2.\3.\4", text)
    text = _CHINESE_DOTS.sub(lambda name: name[0].replace("。", "."), text)
    text = re.sub("(?i)(?=(https?|wss?)://)", " ", text)
    found, position = [], 0
    while start := _START.search(text, position):
        mention, end = _read(text, start.end(), (start["scheme"] or "").lower())
        position = max(end, start.end() + 1)
        if mention.host or mention.scheme or mention.path.startswith("/t/"):
            found.append(mention)
    return list(dict.fromkeys([mention for mention in found if mention.scheme] or found))


def _read(text: str, start: int, scheme: str) -> tuple[Mention, int]:
    run = _HOST.match(text, start)
    assert run is not None
    six = run["bracketed"] or run["six"]
    linked = bool(re.match(r"(:\d+)?/t/", text[run.end() :]))
    name, sure = (run[0], True) if six else _cut(run[0], linked=linked)
    end = start + len(name)
    rest = _REST.match(text, end)
    assert rest is not None
    before, after = text[:start], text[rest.end() :]
    port, path = int(rest["port"]) if rest["port"] else None, rest["path"] or ""
    alone = not re.search(r"\w", before + after)
    quoted = bool(re.search("[「『“\"'(<《【]$", before) and re.match("[」』”\"')>》】]", after))
    usual = re.search(rf"\.({_ENDING}|{_CJK_ENDING}|\d+)$|^localhost$", name, re.IGNORECASE)
    if not (six or scheme):
        # Without a scheme, words with a full stop between them could pass for a name.
        sure &= bool(usual or alone or quoted or linked or port or name.count(".") > 1)
        sure &= bool(usual or "." in name or (alone and port))
        sure &= not re.search(r"\b[0-9A-Z]{4}-[0-9A-Z]{4}\b", name)
        # In `big2。example.org`, the Chinese full stop may be one of the name's dots.
        sure &= not re.search(rf"(?<!{_SPACED})[a-z][a-z0-9-]*。$", before)
        if re.search(_CJK, name) and not name.lower().startswith("www."):
            sure &= (alone or quoted) and not _PART_OF_A_SENTENCE.search(name)
    if not (six or usual or rest[0]):  # Likewise in `big2.example。org`.
        sure &= not re.match(r"。[a-z]" if "." in name else r"。\w", after)
    # The address goes on: with a port that is no number, with an invite's path, or with an accent
    # that stands apart from its letter, as in Hindi.
    sure &= bool(rest[0]) or not re.match(":[a-z]", after)
    sure &= bool(path) or not re.match(r"[.。-][\w.。-]*(:\d+)?/t/", after)
    sure &= not (after and unicodedata.category(after[0]) in ("Mn", "Mc") and after[0] != "\ufe0f")
    return Mention(scheme, _host(six or name) if sure else None, port, path), rest.end()


def _cut(run: str, *, linked: bool) -> tuple[str, bool]:
    """The name that a run of letters, digits and dots begins with, and whether that is certain.

    `linked` says that an invite's path follows the run.
    """
    run = re.split(r"\.\.|--+(?!\w)", run)[0].rstrip(".-")
    certain = (  # An IPv4 address, localhost, and three ways for a usual ending to meet Chinese.
        rf"\d+\.\d+\.\d+\.\d+(?=$|\.\d*{_CJK}|[^\W\d_][^.]*$|{_CJK})",
        rf"localhost(?=$|\.?{_CJK})",
        rf"(?!www\.\w+{_CJK})[\w.-]+?\.{_ENDING}(?=-?\d*{_CJK}[^.]*$)",
        rf"[\w.-]+?\.(com|org|net)(?=\.?\d*{_CJK})",
        rf"[\w.-]*?{_CJK}\.{_CJK_ENDING}(?!\.)|[\w.-]+\.{_CJK_ENDING}$",
    )
    for pattern in certain:
        if name := re.match(pattern, run, re.IGNORECASE):
            return name[0], True
    *labels, last = run.split(".")
    if linked:
        return run, True
    ending = re.fullmatch(rf"([a-zA-Z]{{2,}})\d*{_CJK}.*|((?:{_SPACED}|-)+)", last)
    if ending is None or (ending[1] and not labels):
        return run, False
    last = ending[1] or ending[2]
    # `big2.example.org.Ann` and `big2.example.orgAnn` have run into the next sentence.
    run_on = labels and re.search("[a-z][.-]?[A-Z]", last)
    run_on = run_on or ("".join(labels).islower() and last != last.lower())
    return ".".join([*labels, last]), not run_on and (len(last) > 1 or not labels)


def _host(name: str) -> str | None:
    with contextlib.suppress(ValueError):
        if re.fullmatch(r"[0-9A-Fa-f.:]+(%[\w.-]{1,32})?", name, re.ASCII):
            return str(ipaddress.ip_address(name))
    with contextlib.suppress(idna.IDNAError):
        # Python's own codec is IDNA 2003, for which faß.de is somebody else's fass.de.
        host = name.lower() if name.isascii() else idna.encode(name, uts46=True).decode()
        return host if _NAME.fullmatch(host) else None
    return None
