"""What a guest in a browser sees of an operator's orders. `.ci/browser` runs this."""

from tests.qt.test_browser import MARKUP, MISFITS, pytestmark, run
from tests.server.operating import operate
from tests.server.people import Person
from tests.server.running import servers
from tests.support.browser import phones

__all__ = ["pytestmark", "run"]


def test_a_guest_is_invited_noticed_banned_and_let_back_in(run, tmp_path):
    async def evening(server, host):
        invite = f"{server.url}/t/{host.open()}"
        operate(server, "invitation-only", "on")
        async with phones() as phone:
            ann = await phone("Ann")
            await ann.open(invite)
            await ann.page.fill("input[name=name]", "Ann")
            await ann.tap("sit")
            await ann.sees("text=needs an invitation")
            await ann.open(operate(server, "invite"))
            await ann.sees("text=You are invited")
            await ann.join(invite)

            operate(server, "notice", f"{MARKUP} {'Club night is on Friday. ' * 11}")
            await ann.sees(".notice p")
            assert MARKUP in (await ann.texts(".notice p"))[0]
            assert await ann.page.evaluate(MISFITS) == []
            await ann.tap("closeNotice")
            await ann.page.locator(".notice p").wait_for(state="detached")

            operate(server, "ban", "Ann", "--reason", MARKUP)
            await ann.sees("text=has banned your account")
            assert MARKUP in (await ann.texts(".problem"))[0]
            operate(server, "unban", "Ann")
            await ann.tap("sit")
            await ann.sees(".lobby")

    with servers(tmp_path) as start:
        host = Person(server := start(), "Bo")
        run(evening(server, host))
        host.close()
