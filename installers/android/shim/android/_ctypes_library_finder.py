"""python-for-android patches `ctypes.util` to import this, and ifaddr imports `ctypes.util`."""


def find_library(name: str) -> str:
    return f"lib{name}.so"
