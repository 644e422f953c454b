import subprocess
import sys
import threading

from big2_qt.services import lazy

SLOW = {"websockets", "requests", "numpy", "sqlmodel", "pydantic", "big2_qt.viewmodels.coach"}
SLOW |= {"big2.protocol.codec", "big2.table.room_host"}  # Many classes, which Home does not need.


def test_the_first_frame_imports_nothing_slow():
    script = "import sys, big2_qt.main, big2_qt.launch; print(*sys.modules)"
    imported = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert SLOW.intersection(imported) == set()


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
