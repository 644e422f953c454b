"""Puts the engine's values into the player's words. Each message is whole, for translation."""

import re

from PySide6.QtCore import QCoreApplication

translate = QCoreApplication.translate


def paragraph(*sentences: str) -> str:
    """Leaves out empty ones. Chinese puts no space after a sentence."""
    return re.sub("(?<=[。！？]) ", "", " ".join(filter(None, sentences)))
