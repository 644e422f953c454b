import logging
from functools import partial

import pytest

from tests.server.clubs import Member
from tests.server.facebook import FakeFacebook
from tests.server.people import Person
from tests.server.running import DATABASE_URL, servers
from tests.server.social import Neighbour


@pytest.fixture
def start(tmp_path, caplog):
    """Starts servers. An error that one of them only logs fails the test."""
    with servers(tmp_path) as start:
        yield start
    records = caplog.get_records("call")
    assert [record.getMessage() for record in records if record.levelno >= logging.ERROR] == []


@pytest.fixture
def server(start):
    return start()


@pytest.fixture
def facebook():
    fake = FakeFacebook()
    yield fake
    fake.close()


@pytest.fixture
def social(start, facebook):
    server = start(facebook=facebook.app)
    facebook.register(server.url)
    return server


@pytest.fixture
def person(start):
    made = []

    def person(*arguments, kind=Person, **options):
        made.append(kind(*arguments, **options))
        return made[-1]

    yield person
    for each in made:
        each.close()


@pytest.fixture
def member(person):
    return partial(person, kind=Member)


@pytest.fixture
def neighbour(person):
    return partial(person, kind=Neighbour)


@pytest.fixture
def nodes(start, server):
    """Two, where the tests have PostgreSQL and Valkey. Otherwise one, twice."""
    return server, start() if DATABASE_URL else server
