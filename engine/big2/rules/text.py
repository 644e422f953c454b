"""Reading words and cards as people type them, and quoting them safely in messages."""

import re
import unicodedata
from collections.abc import Collection

_SUIT_LETTERS = str.maketrans("♦♢♣♧♥♡♠♤", "DDCCHHSS")
_EMOJI_SELECTORS = "\ufe0e\ufe0f"
_LONGEST_QUOTE = 40
_PIECE = 500
# Right words for a value that look more like another value than like it. Keys are squeezed.
_OTHER_NAMES = {
    "anticlockwise": "counter-clockwise",
    "pusoy": "philippines",
    "pusoydos": "philippines",
    "capsa": "indonesia",
    "capsabanting": "indonesia",
    "大老二": "taiwan",
}


def visible(text: str) -> str:
    """Fold full-width forms and drop the invisible marks that chat apps and keyboards add."""
    if text.isascii():
        return text
    # In pieces, because a run of combining marks costs the square of its length to normalise.
    pieces = (text[start : start + _PIECE] for start in range(0, len(text), _PIECE))
    folded = "".join(unicodedata.normalize("NFKC", piece) for piece in pieces)
    for char in set(folded):
        if unicodedata.category(char) == "Cf" or char in _EMOJI_SELECTORS:
            folded = folded.replace(char, "")
    return folded


def notation(text: str) -> str:
    """Ranks and suits in their written form: `10♦` becomes `TD`."""
    return visible(text).strip().upper().translate(_SUIT_LETTERS).replace("10", "T")


def squeezed(text: str) -> str:
    """A word without case or separators, so that `Hong Kong` and `hong_kong` compare equal."""
    return re.sub(r"[\s_\-‐-―−]+", "", visible(text)).casefold()


def nearest(text: str, candidates: Collection[str]) -> str:
    """The candidate that `text` most likely means."""
    from difflib import SequenceMatcher  # Only mistakes pay for this import.

    typed = squeezed(text[:_LONGEST_QUOTE])
    if typed in _OTHER_NAMES and _OTHER_NAMES[typed] in candidates:
        return _OTHER_NAMES[typed]

    def likeness(word: str) -> tuple[float, float]:
        matcher = SequenceMatcher(None, typed, squeezed(word))
        return matcher.ratio(), matcher.quick_ratio()  # Then by the letters in any order.

    return max(candidates, key=likeness)


def shown(value: object, longest: int = _LONGEST_QUOTE) -> str:
    """Somebody's input, short and on one line."""
    match value:
        case None:
            return "null"
        case bool():
            return str(value).lower()
        case int() if value.bit_length() > 64:
            return "a huge number"
        case list() | tuple():
            return "a list"
        case dict():
            return "a table"
    text = str(value)
    if len(text) > longest:
        text = text[:longest] + "..."
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quoted(value: object, longest: int = _LONGEST_QUOTE) -> str:
    """Like `shown`, with text in quotation marks."""
    return f"'{shown(value, longest)}'" if isinstance(value, str) else shown(value)
