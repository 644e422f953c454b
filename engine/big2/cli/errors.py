"""How a command, or one request to it, fails."""


class CommandError(Exception):
    """A mistake of the caller's. Its message names the cause and is shown as one line."""
