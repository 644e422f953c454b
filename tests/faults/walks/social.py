"""Friends, blocks and reports, and an account's codes."""

from contextlib import ExitStack, closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.server.running import servers
from tests.server.social import Neighbour, have_played, new_code
from tests.support.online import paste, says

NAMES = ("Mei", "Kai", "阿美", "Siti Nurhaliza", "Budi", "Grandma Lau")


def walk_social(player):
    with ExitStack() as stack:
        server = stack.enter_context(servers(Path(stack.enter_context(TemporaryDirectory()))))()
        people = [stack.enter_context(closing(Neighbour(server, name))) for name in NAMES]
        mei, kai, amei, siti, budi, lau = people
        for number, each in enumerate(people):
            server.execute(f"UPDATE account SET avatar = {number} WHERE id = '{each.id}'")
        for other in (siti, budi):
            have_played(mei, other)
            mei.view = None
        for friend in (kai, amei):
            mei.change("add-friend", code=friend.code())
        amei.close()
        siti.do("befriend", mei)
        mei.do("block", lau)

        player.tap("online")
        paste(player, server.url)
        player.item("guest")
        yield "welcome"
        player.tap("haveAccount")
        yield "sign-in-code"
        player.item("entry").setProperty("text", new_code(server, mei.token, "move").json()["code"])
        player.tap("useEntry")
        player.item("acceptRequest")
        yield "friend-request"
        player.tap("account")
        yield "guest-account"
        for button in ("moveAccount", "recoveryCode"):
            player.tap(button)
            says(player, server.url.removeprefix("http://"))
            yield button
            player.tap("codeDone")
        player.tap("back", "friends")
        player.item("invite:1")
        yield "friends-of-a-guest"
        player.tap("list:silenced")
        yield "blocked"
        player.tap("list:recent")
        yield "recent"
        player.tap("more:0")
        yield "contact"
        player.tap("report", "offence:stalling")
        yield "report"
        player.tap("sendReport")
        player.until(lambda: not player.sees("sendReport"))
        player.tap("askRematch")
        player.item("startMatch")
        budi.join(budi.expect("invited")["table"])
        says(player, "Budi")
        player.tap("seated:1")
        player.item("block")
        yield "person-online"
