"""However the game ends, it saves, and the people at its table are told."""

import asyncio
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QCoreApplication, QObject, Qt
from PySide6.QtGui import QSessionManager
from PySide6.QtTest import QTest
from shiboken6 import getCppPointer, wrapInstance
from websockets.asyncio.client import connect

from big2.store.online import OnlineFile
from big2.store.settings import SettingsFile
from big2_qt import driver, launch
from big2_qt.services.storage import LOCK_NAME
from big2_qt.services.tasks import Tasks
from tests.net.party import Raw
from tests.server.people import Person
from tests.server.running import servers

WIDTH = 901
ROOT = Path(__file__).parents[2]


async def start(folder):
    opened = asyncio.get_running_loop().create_future()
    playing = asyncio.ensure_future(
        launch.play(folder, None, pace=0.02, real_network=False, opened=opened.set_result)
    )
    return await opened, playing


async def host(app):
    app.model.settings_view.change(sound=False)
    # Only a proper ending saves this.
    app.window.resize(WIDTH, 500)
    await driver.follow(app.window, "nearby", "hostTable", "openTable", "startMatch")
    app.model.storage.finish_writes()


def tables(folder):
    return json.loads((folder / "nearby/tables.json").read_text(encoding="utf-8"))


async def goodbye_after(end, folder):
    """What a guest at the table is told."""
    async with connect(f"ws://127.0.0.1:{tables(folder)['hosted'][0]['port']}", proxy=None) as link:
        guest = Raw(link)
        assert (await guest.hello("a"))["type"] == "lobby"
        end()
        return (await guest.next("denied"))["reason"]


def assert_saved(folder, *, goes_back):
    assert SettingsFile(folder).load().window_width == WIDTH
    assert bool(tables(folder)["seated_at"]) == goes_back
    assert not (folder / LOCK_NAME).exists()


def test_closing_the_window(complete, tmp_path):
    app, playing = complete(start(tmp_path))
    complete(host(app))
    assert complete(goodbye_after(app.window.close, tmp_path)) == "closed"
    assert complete(playing) == 0
    assert_saved(tmp_path, goes_back=False)


def test_back_from_the_home_screen(complete, tmp_path):
    app, playing = complete(start(tmp_path))
    app.window.resize(WIDTH, 500)
    complete(driver.wait(lambda: app.window.width() == WIDTH, "the new size"))
    QTest.keyClick(app.window, Qt.Key.Key_Back)
    assert complete(playing) == 0
    assert SettingsFile(tmp_path).load().window_width == WIDTH


def test_a_log_off_that_is_called_off_has_saved_and_the_game_goes_on(complete, qapp, tmp_path):
    app, playing = complete(start(tmp_path))
    complete(host(app))
    # Only a system makes a session manager, and the game does not look at it.
    unread = QObject()
    qapp.commitDataRequest.emit(wrapInstance(getCppPointer(unread)[0], QSessionManager))
    assert SettingsFile(tmp_path).load().window_width == WIDTH
    assert complete(goodbye_after(app.window.close, tmp_path)) == "closed"
    complete(playing)


@pytest.mark.parametrize(
    ("way", "goodbye"), [("quit", "closed"), ("log-off", "paused"), ("signal", "paused")]
)
def test_a_process_that_is_told_to_end(complete, tmp_path, way, goodbye):
    command = [sys.executable, "-m", "tests.qt.test_ways_out", tmp_path, way]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, cwd=ROOT, text=True, **pipes) as game:
        try:
            assert game.stdout.readline() == "hosting\n", game.stderr.read()
            told = complete(goodbye_after(lambda: print(file=game.stdin, flush=True), tmp_path))
            _, complaints = game.communicate(timeout=60)
        finally:
            game.kill()
    assert (told, game.returncode) == (goodbye, 0)
    assert "Traceback" not in complaints
    assert_saved(tmp_path, goes_back=goodbye == "paused")


def end(app, playing, way):
    """Quit closes the window first. The system ends the game with its window still showing."""
    app.window.close() if way == "quit" else playing.cancel()


@pytest.mark.parametrize("way", ["quit", "log-off"])
def test_a_nearby_guest_gives_up_the_seat_only_by_choice(complete, tmp_path, way):
    hosting, hosted = complete(start(tmp_path / "host"))
    complete(host(hosting))
    app, playing = complete(start(tmp_path))
    complete(driver.follow(app.window, "nearby", "nearbyScreen"))
    complete(driver.follow(app.window, "table:0", "lobbyTerms"))
    visit = hosting.model.lazy_visit.value.connection.visit

    def people():
        return [seat.here for seat in visit.lobby.seats if not seat.player.bot_level]

    complete(driver.wait(lambda: people() == [True, True], "the guest"))
    end(app, playing, way)
    assert complete(playing) == 0
    complete(driver.wait(lambda: people() != [True, True], "the goodbye"))
    assert people() == ([True] if way == "quit" else [True, False])
    assert bool(tables(tmp_path)["seated_at"]) == (way == "log-off")
    hosting.window.close()
    complete(hosted)


@pytest.mark.parametrize(("way", "in_play"), [("quit", True), ("quit", False), ("log-off", False)])
def test_an_online_guest_keeps_only_a_seat_in_a_match(complete, tmp_path, way, in_play):
    async def join(invite):
        online = await app.model.lazy_online.get()
        online.pasting_view.use(invite)
        await driver.wait(lambda: online.state.stage == "sign-in", "the server")
        online.login_view.playAsGuest()
        await driver.wait(lambda: app.model.lazy_visit.value.connection, "a seat")

    with servers(tmp_path) as start_server:
        server = start_server()
        ann = Person(server)
        with ann.socket:
            app, playing = complete(start(tmp_path))
            app.model.settings_view.change(name="Bo", sound=False)
            complete(join(f"{server.url}/t/{ann.open()}"))
            if in_play:
                ann.send("start")
                complete(driver.wait(lambda: app.model.table_view.session, "the match"))
            end(app, playing, way)
            assert complete(playing) == 0
            ann.until(lambda: not ann.lobby["seats"][1]["player"]["bot"])
            if in_play:
                ann.until(lambda: ann.view and ann.view.presence[1] == "here")
                ann.until(lambda: ann.view.presence[1] != "here")
                assert ann.view.presence[1] == "away"
            else:
                assert ann.expect("lobby")["seats"][1]["player"]["bot"]
    assert OnlineFile(tmp_path).load().interrupted == in_play


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGBREAK" if os.name == "nt" else "SIGHUP"])
def test_each_signal_stops_the_loop(loop, qtbot, monkeypatch, name):
    stops, number = [], getattr(signal, name)
    monkeypatch.setattr(loop, "stop", lambda: stops.append(name))
    before = signal.signal(number, signal.SIG_DFL)
    with launch._exit_on_signals(loop):
        assert callable(signal.getsignal(number))
        signal.raise_signal(number)
        qtbot.waitUntil(lambda: stops == [name])
    assert signal.signal(number, before) is signal.SIG_DFL


def log_off():
    """As Windows does it: the process ends without another turn of the loop."""
    QCoreApplication.exit()
    os._exit(0)


def host_until_a_line_is_read(folder, way):
    ways = {
        "quit": QCoreApplication.quit,
        "log-off": log_off,
        "signal": lambda: signal.raise_signal(signal.SIGTERM),
    }

    async def act(app):
        await host(app)
        print("hosting", flush=True)
        await asyncio.to_thread(sys.stdin.readline)
        ways[way]()

    tasks = Tasks()

    def opened(app):
        tasks.start(act(app))

    return launch.run(
        lambda: launch.play(Path(folder), None, pace=0.02, real_network=False, opened=opened)
    )


if __name__ == "__main__":
    sys.exit(host_until_a_line_is_read(*sys.argv[1:]))
