import gc
import os

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
# The first launch takes its language and rules from the locale.
os.environ.update(LC_ALL="C.UTF-8", LANGUAGE="en")


def pytest_collection_finish():
    """The garbage collector would otherwise go through every module again and again."""
    gc.freeze()
    gc.set_threshold(10_000)
