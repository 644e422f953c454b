"""A player's first steps on the Online screen."""

import threading

from big2.rules import PASS
from tests.server.people import PAIR, dialog_links, http


def clicking(choice):
    """A browser in which the player gives this answer to Facebook's dialog."""

    def browse(url):
        browser = http()
        browser.get(dialog_links(browser, url)[choice])

    def open_browser(url):
        threading.Thread(target=browse, args=[url], daemon=True).start()
        return True

    return open_browser


def paste(player, text, by="pasteInvite"):
    player.tap(by)
    player.item("pasted").setProperty("text", text)
    player.tap("usePasted")


def arrive(launch, text, folder, **settings):
    player = launch((1024, 600), folder=folder, **{"rules": PAIR} | settings)
    player.tap("online")
    paste(player, text)
    return player


def guest(launch, text, folder, name="Ann", **settings):
    player = arrive(launch, text, folder, name=name, **settings)
    player.tap("guest")
    return player


def says(player, words):
    player.until(lambda: any(words in text for text in player.words()))


def play_out(*players):
    """Touch at the table has its own tests, and is slow."""

    def step():
        for session in (player.table.session for player in players):
            if session and session.my_turn:
                session.select(list(session.offers.values())[-1][0] if session.offers else PASS)
                session.play() or session.pass_turn()
        return all(player.table.scores_view.state.deal_over for player in players)

    players[0].until(step)
