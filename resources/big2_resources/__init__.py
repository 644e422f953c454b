"""Art, packaged so that `importlib.resources` finds it."""
