import os

import pytest


def require(present, what):
    """A newcomer's machine may lack `what`, but CI's may not."""
    if not present:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"needs {what}")
