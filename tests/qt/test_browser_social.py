"""A guest in a browser blocks somebody, and moves their account. `.ci/services` runs this."""

from big2.online.invites import read_account_code
from tests.qt.test_browser import MARKUP, MISFITS, pytestmark, run
from tests.server.operating import listed
from tests.server.people import Person
from tests.server.running import servers
from tests.server.social import use_code
from tests.support.browser import phones

__all__ = ["pytestmark", "run"]


def test_a_guest_reports_and_blocks_then_moves_and_recovers_the_account(run, tmp_path):
    async def evening(server, host):
        invite = f"{server.url}/t/{host.open()}"
        async with phones() as phone:
            ann = await phone("Ann")
            await ann.join(invite)
            await ann.tap("menu", "people", "report", "stalling")
            await ann.sees("text=Your report has gone")
            assert listed(server, "reports")[0]["reason"] == "stalling"
            await ann.tap("block", "confirm")
            await ann.sees("[data-id=unblock]")
            await ann.sees("[data-id=mutePerson][aria-checked=true]")
            assert await ann.page.evaluate(MISFITS) == []
            await ann.tap("unblock")
            await ann.page.locator("[data-id=unblock]").wait_for(state="detached")

            await ann.tap("close", "menu", "account", "recovery")
            await ann.sees(".code")
            (recovery,) = await ann.texts(".code")
            await ann.tap("close", "menu", "leave", "confirm")
            await ann.sees(".door")
            await ann.tap("account", "move")
            await ann.sees("text=within 10 minutes")
            code = read_account_code((await ann.texts(".code"))[0]).account
            app = Person(server, "Tablet", use_code(server, code).json()["token"])
            app.close()
            assert app.welcome["profile"]["name"] == "Ann"

            other = await phone("")
            await other.open(invite)
            await other.tap("account")
            for typed, shown in ((code, "text=does not work"), (recovery, "text=Your account")):
                await other.page.fill("input[name=code]", typed)
                await other.tap("useCode")
                await other.sees(shown)
            await other.tap("sit")
            await other.sees(".lobby >> text=Ann")

    with servers(tmp_path) as start:
        host = Person(server := start(), MARKUP[:24])
        run(evening(server, host))
        host.close()
