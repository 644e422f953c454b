import os

import pytest

from training.simulator import compiler


@pytest.fixture(scope="session")
def needs_compiler():
    if compiler() is None:
        if os.environ.get("CI") == "true":
            pytest.fail("CI must have a C++ compiler to check the training simulator")
        pytest.skip("no C++ compiler")
