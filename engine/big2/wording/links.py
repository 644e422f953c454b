"""What a browser shows at a link that is meant for the app: a title, and the text under it."""

from big2.wording import paragraph, translate


def server_page() -> tuple[str, str]:
    return translate("Online", "A Big 2 server"), _paste_text()


def club_page(club: str) -> tuple[str, str]:
    return translate("Online", "You are invited to {club}").format(club=club), _paste_text()


def friend_page() -> tuple[str, str]:
    return translate("Online", "A friend plays Big 2 here"), _paste_text()


def account_page() -> tuple[str, str]:
    warning = translate("Online", "Show it to nobody else.")
    return translate("Online", "Your Big 2 account"), paragraph(_paste_text(), warning)


def _paste_text() -> str:
    return translate("Online", "Open Big 2, choose Play online, and paste this page’s address.")
