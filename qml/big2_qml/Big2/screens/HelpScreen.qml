import QtQuick
import "../controls"

Page {
    objectName: "helpScreen"
    title: qsTr("How to play")
}
