"""Join codes and typed addresses."""

import contextlib
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from big2.lan.addresses import PORTS, Address, AddressError, AddressFault, join_code, read_typed

MANUAL = (Path(__file__).parents[2] / "docs" / "protocol.md").read_text(encoding="utf-8")
fuzz = settings(max_examples=150, deadline=None, derandomize=True, database=None)


def test_the_codes_in_the_manual_are_true():
    codes = re.findall(r"`(\S+)` is (192\S+)", MANUAL)
    assert [str(read_typed(code)[0]) for code, _ in codes] == [place for _, place in codes] != []


@fuzz
@given(st.ip_addresses(v=4), st.sampled_from(PORTS) | st.integers(1, 65535))
def test_a_code_survives_being_typed(ip, port):
    address = Address(str(ip), port)
    code = join_code(address)
    assert len(code) == (9 if port in PORTS else 13)
    careless = f" {code.lower().replace('0', 'o').replace('1', 'l').replace('-', ' – ')}\n"
    assert read_typed(code) == read_typed(careless) == [address]


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("192.168.1.20", "192.168.1.20:22822"),
        ("１９２。１６８。１。２０：９", "192.168.1.20:9"),
        ("ws://laptop.local:80/", "laptop.local:80"),
        ("fd00::2", "[fd00::2]:22822"),
        ("[FE80::2%wlan0]:7", "[fe80::2%wlan0]:7"),
    ],
)
def test_typed_addresses(typed, first):
    assert str(read_typed(typed)[0]) == first


@pytest.mark.parametrize(
    ("typed", "mistake"),
    [
        (" ", AddressFault.EMPTY),
        (join_code(Address("10.0.0.1", PORTS[0])).replace("1", "2", 1), AddressFault.MISTYPED_CODE),
        ("ABC", AddressFault.MISTYPED_CODE),
        ("10.0.0.1:70000", AddressFault.BAD_PORT),
        ("10.0.0.300", AddressFault.NOT_AN_ADDRESS),
        ("user@host.local/path", AddressFault.NOT_AN_ADDRESS),
    ],
)
def test_mistakes_are_named(typed, mistake):
    with pytest.raises(AddressError) as raised:
        read_typed(typed)
    assert raised.value.fault is mistake


@fuzz
@given(st.text(max_size=30) | st.text("0123456789af.:[]%-", max_size=30))
def test_any_typed_text_is_an_address_or_a_mistake(text):
    with contextlib.suppress(AddressError):
        assert all(0 < address.port < 65536 for address in read_typed(text))
