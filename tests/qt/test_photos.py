from concurrent.futures import ThreadPoolExecutor

import shiboken6
from PIL import Image
from PySide6.QtCore import QUrl
from PySide6.QtQml import QQmlComponent, QQmlEngine

from big2_qt.viewmodels.online.pictures import _save_round


def test_photos_are_cut_round_while_the_window_loads_pictures(qapp, tmp_path):
    """Both threads want Qt's lock on its decoders, and the interpreter's."""
    square, disc = tmp_path / "square.png", tmp_path / "disc.png"
    Image.new("RGB", (8, 8), "red").save(square)
    engine = QQmlEngine()
    component = QQmlComponent(engine)
    component.setData(b"import QtQuick; Image { cache: false }", QUrl())
    picture = component.create()
    with ThreadPoolExecutor(1) as worker:
        cutting = worker.submit(lambda: {_save_round(square.read_bytes(), disc) for _ in range(50)})
        while not cutting.done():
            picture.setProperty("source", QUrl.fromLocalFile(square))
            picture.setProperty("source", QUrl())
    for each in (picture, component, engine):
        shiboken6.delete(each)
    assert cutting.result() == {True}
    with Image.open(disc) as photo:
        assert (photo.getpixel((80, 80)), photo.getpixel((0, 0))[3]) == ((255, 0, 0, 255), 0)
