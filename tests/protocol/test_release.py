"""The wire as the first release spoke it is still read, and still written byte for byte."""

import pytest

from big2.protocol.codec import Unknown, encode
from big2.protocol.messages import Update
from big2.protocol.updates import UpdateEncoder
from tests.protocol.transcripts import NEARBY, ONLINE, message_of, type_of


@pytest.mark.parametrize("line", NEARBY, ids=type_of)
def test_a_nearby_message_is_written_as_it_was_read(line):
    assert encode(message_of(line)) == line[2:]


@pytest.mark.parametrize("line", ONLINE, ids=type_of)
def test_an_online_message_is_written_as_it_was_read(line):
    message = message_of(line)
    assert not isinstance(message, Unknown)
    if isinstance(message, Update):
        assert UpdateEncoder().encode(message) == line[2:]
    else:
        assert encode(message) == line[2:]
