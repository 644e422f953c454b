import threading
import weakref
from concurrent.futures import ThreadPoolExecutor


class Loop:
    def __init__(self):
        self.itself = self


def test_garbage_that_a_worker_makes_is_freed_on_the_ui_thread(loop, qtbot):
    freed_on = set()

    def litter():
        weakref.finalize(Loop(), lambda: freed_on.add(threading.current_thread()))
        for _ in range(50_000):
            Loop()

    with ThreadPoolExecutor(1) as worker:
        worker.submit(litter).result()
    qtbot.waitUntil(lambda: bool(freed_on))
    assert freed_on == {threading.main_thread()}
