"""The words that only the app needs. Those that a browser shows too are in `big2.wording`."""

from PySide6.QtCore import QCoreApplication

from big2 import wording
from big2.wording import paragraph, translate

__all__ = ["paragraph", "translate"]

wording.translate_with(QCoreApplication.translate)
