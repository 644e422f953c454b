"""What a player sees of an operator's orders."""

from tests.faults.walks.rooms import server_with_facebook
from tests.server.operating import listed, operate
from tests.server.people import eventually
from tests.support.online import paste, says


def walk_order(player):
    with server_with_facebook() as (server, _):
        operate(server, "invitation-only", "on")
        eventually(lambda: server.node.orders.invitation_only)
        player.tap("online")
        paste(player, server.url)
        player.item("invitationOnly")
        yield "invitation-only"
        paste(player, f"{server.url}/i/AAAA-AAAA-AAAA")
        player.tap("guest")
        player.item("invitationOnly")
        yield "invitation-refused"
        paste(player, f"Welcome! {operate(server, 'invite')}.")
        player.tap("guest")
        player.item("quickMatch")
        operate(server, "notice", "Club night is <b>Friday</b> at 8. Bring a friend!")
        says(player, "<b>Friday</b>")
        yield "server-notice"
        player.tap("quickMatch", "acceptBots")
        player.until(lambda: player.table.session and player.table.session.cards)
        (me,) = listed(server, "people")
        operate(server, "rename", me["id"], "Player 7")
        player.until(lambda: player.view.players[player.view.seat].name == "Player 7")
        operate(server, "notice", "The server restarts in five minutes.")
        says(player, "five minutes")
        yield "server-notice-at-a-table"
        player.tap("dismissNotice")
        operate(server, "ban", me["id"], "--reason", "Stalling every match. " * 13)
        says(player, "Stalling every match")
        yield "banned"
        operate(server, "unban", me["id"])
        player.tap("retry")
        player.item("quickMatch")
        says(player, "Player 7")
        player.quit()
