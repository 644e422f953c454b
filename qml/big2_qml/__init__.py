"""The QML module `Big2`, packaged so that `importlib.resources` finds it."""
