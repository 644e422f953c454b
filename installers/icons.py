"""Draws the game's icon in the sizes and formats that each system asks for."""

from pathlib import Path

from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from installers.product import ICON

SIZES = (16, 24, 32, 48, 64, 128, 256, 512)


def draw(size: int) -> Image.Image:
    image = QImage(size, size, QImage.Format.Format_RGBA8888)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(ICON)).render(painter)
    return Image.frombytes("RGBA", (size, size), bytes(image.constBits()))


def write(path: Path, size: int = 1024) -> Path:
    """A .png of this size, or an .ico or .icns of every size."""
    path.parent.mkdir(parents=True, exist_ok=True)
    smaller = [] if path.suffix == ".png" else [draw(each) for each in SIZES]
    draw(size).save(path, append_images=smaller)
    return path
