import QtQuick
import "../controls"

Page {
    property var rules
    property string rulesTitle

    objectName: "helpScreen"
    title: qsTr("How to play")
}
