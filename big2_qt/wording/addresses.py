"""What is wrong with a join code or an address that was typed."""

from big2.lan.addresses import AddressFault
from big2_qt.wording import translate


def address_fault_text(fault: AddressFault) -> str:
    return {
        AddressFault.EMPTY: translate("Lan", "Type the code that is on the host’s screen."),
        AddressFault.MISTYPED_CODE: translate(
            "Lan", "That is not a join code. Compare it with the host’s screen."
        ),
        AddressFault.BAD_PORT: translate("Lan", "The port must be a number from 1 to 65535."),
        AddressFault.NOT_AN_ADDRESS: translate(
            "Lan", "That is not an address. One looks like 192.168.1.20:22822 or [fd00::2]:22822."
        ),
    }[fault]
