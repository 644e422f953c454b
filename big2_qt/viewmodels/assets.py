"""Tells QML where the art is, which differs between a checkout, a wheel and a bundle."""

from importlib.resources import files

from PySide6.QtCore import Property, QObject, QUrl
from PySide6.QtQml import QmlElement, QmlSingleton

QML_IMPORT_NAME = "Big2.Backend"
QML_IMPORT_MAJOR_VERSION = 1

ART = files("big2_resources") / "art"


@QmlElement
@QmlSingleton
class Assets(QObject):
    art = Property(QUrl, lambda _: QUrl.fromLocalFile(f"{ART}/"), constant=True)
