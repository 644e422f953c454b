"""The words that only the app needs. Those that a browser shows too are in `big2.wording`."""

from functools import cache

from PySide6.QtCore import QCoreApplication

from big2 import wording
from big2.wording import paragraph, translate

__all__ = ["forget_translations", "paragraph", "translate"]


@cache
def _translated(context: str, text: str) -> str:
    """A move asks for hundreds of words, and each call into Qt lets go of the interpreter."""
    return QCoreApplication.translate(context, text)


forget_translations = _translated.cache_clear
wording.translate_with(_translated)
