import pytest

from tests.support.needs import require
from training.simulator import compiler


@pytest.fixture(scope="session")
def needs_compiler():
    require(compiler(), "a C++ compiler")


@pytest.fixture
def few_rulesets(monkeypatch):
    monkeypatch.setattr("training.curriculum._RANDOM_RULESETS", 5)
