"""Puts the engine's values into the player's words. Each message is whole, for translation."""

from PySide6.QtCore import QCoreApplication

translate = QCoreApplication.translate
