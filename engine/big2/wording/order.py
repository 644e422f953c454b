"""What a player is told of the orders of a server's operator, in the app and in a browser."""

from big2.wording import translate


def notice_text(notice: str) -> str:
    return translate("Online", "From this server: {notice}").format(notice=notice)


def banned_text() -> str:
    return translate("Online", "Whoever runs this server has banned your account.")


def reason_text(reason: str) -> str:
    return translate("Online", "The reason given: {reason}").format(reason=reason)


def invitation_needed_text() -> str:
    return translate(
        "Online",
        "A new account here needs an invitation that has not run out. "
        "Ask whoever runs the server for one.",
    )


def admission_page() -> tuple[str, str]:
    """Its title and its text."""
    return translate("Online", "You are invited to a Big 2 server"), translate(
        "Online",
        "In the app, paste this page’s address under Play online. "
        "To play in this browser instead, now open the invite to a table.",
    )


def broken_invitation_page() -> tuple[str, str]:
    return translate("Online", "That is not an invite"), translate("Online", "Ask for it again.")
