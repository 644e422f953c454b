import builtins
import gc
import os

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
# Frames that no test looks at only cost time. `WindowPlayer.settle` asks for those it needs.
os.environ.setdefault("QT_QPA_UPDATE_IDLE_TIME", "200")
# As in the game, but before any test imports numpy. Its idle threads would spin.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# The first launch takes its language and rules from the locale.
os.environ.update(LC_ALL="C.UTF-8", LANGUAGE="en")


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """Imports as the game does (`services/loading.py`), which the server's tests cannot load."""
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.set_threshold(10_000)
        gc.enable()
