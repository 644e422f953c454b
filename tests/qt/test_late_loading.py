import subprocess
import sys
import threading

from PySide6.QtCore import QObject

from big2.store.first_deal import FirstDealFile
from big2_qt import driver
from big2_qt.app import App
from big2_qt.services import lazy
from big2_qt.services.storage import Storage
from tests.support.kinds import kind_of
from tests.support.player import PATIENCE_MS

SLOW = {"websockets", "requests", "numpy", "sqlmodel", "pydantic", "big2_qt.viewmodels.coach"}
# Many classes, which Home does not need.
SLOW |= {"big2.protocol.messages", "big2.table.room_host", "big2_qt.viewmodels.table"}


def test_the_first_frame_imports_nothing_slow():
    script = "import sys, big2_qt.main, big2_qt.launch; print(*sys.modules)"
    imported = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert SLOW.intersection(imported) == set()


def test_loading_keeps_no_source_and_then_lets_garbage_be_collected():
    script = """
import gc, linecache
from big2_qt.services import loading
with loading.hurried():
    import big2_qt.launch
    print(gc.isenabled(), any("big2_qt" in file for file in linecache.cache))
    from PySide6.QtCore import QCoreApplication
    app = QCoreApplication([])
    loading.finished()
    from big2_qt.services.garbage import Collector
    print(app.findChild(Collector).isActive(), gc.get_freeze_count() > 0)
"""
    said = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert said.split() == ["False", "False", "True", "True"]


def test_play_works_before_the_table_is_loaded_and_no_face_is_missing(loop, qtbot, tmp_path):
    app = App(tmp_path, pace=0)
    try:
        assert app.model.table is None
        driver.find(app.window, "play").click()
        seen = []
        app.model.table_view.hand_view.changed.connect(
            lambda: loop.call_soon(lambda: seen.append(faces_in_hand(app)))
        )
        qtbot.waitUntil(lambda: bool(seen), timeout=PATIENCE_MS)
        assert seen[0] == 13
    finally:
        app.close()


def test_a_first_deal_is_stored_and_shown_before_the_database_is_loaded(
    loop, qtbot, tmp_path, monkeypatch
):
    monkeypatch.setattr(Storage, "load_database", lambda _: loop.create_future())
    app = App(tmp_path)
    try:
        driver.find(app.window, "play").click()
        session = app.model.table_view.session
        qtbot.waitUntil(lambda: session.cards is not None, timeout=PATIENCE_MS)
        assert FirstDealFile(tmp_path).load().deals[0].hands[0] == session.cards.hand
        assert list(tmp_path.glob("*.sqlite3")) == []
    finally:
        app.close()


def test_each_table_is_built_out_of_sight_with_its_whole_deck(launch):
    player = launch(whole=True, auto_pass=False)
    cards, built = player.table.cards_model, []
    cards.rowsInserted.connect(lambda: built.append(player.table.session))
    for tables in (1, 2):
        player.until(lambda tables=tables: len(built) == 52 * tables)
        assert not player.sees("tableScreen")
        player.tap("play")
        assert player.await_turn()
        player.take_turn()
        player.table.leave()
    assert set(built) == {None}
    player.until(lambda: len(player.window.findChildren(QObject, "tableScreen")) == 1)


def faces_in_hand(app):
    items = driver.visible_items(app.window.contentItem())
    hand = [item for item in items if item.objectName().startswith("hand:")]
    parts = [part for card in hand for part in driver.visible_items(card)]
    return sum(kind_of(part) == "CardFace" for part in parts)


def test_a_feature_is_imported_off_the_ui_thread_and_opens_once(launch, monkeypatch):
    threads, proceed = [], threading.Event()

    def slow_import(module):
        if "coach" in module:
            threads.append(threading.current_thread())
            proceed.wait(10)

    monkeypatch.setattr(lazy, "import_module", slow_import)
    player = launch()
    player.tap("coach")
    player.tap("coach")
    assert player.model.coach is None
    proceed.set()
    player.item("puzzles:mixed")
    player.tap("back")
    player.item("play")
    assert [thread is threading.main_thread() for thread in threads] == [False]
