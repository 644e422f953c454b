import QtQuick
import Big2

// A short remark on the felt. It fades out still showing its last words.
Rectangle {
    id: root

    property string text
    property real maxWidth: Infinity
    property alias textColor: label.color
    property alias font: label.font

    implicitWidth: Math.min(maxWidth, Math.ceil(label.implicitWidth) + 24 * Theme.dp)
    implicitHeight: label.implicitHeight + (Theme.low ? 7 : 11) * Theme.dp
    radius: Math.min(height / 2, Theme.radius)
    color: Theme.well
    opacity: text !== "" ? 1 : 0
    visible: opacity > 0
    onTextChanged: if (text !== "") label.text = text

    Behavior on opacity { NumberAnimation { duration: Theme.quick } }

    Label {
        id: label

        anchors.centerIn: parent
        width: root.width - 24 * Theme.dp
        horizontalAlignment: Text.AlignHCenter
        font.pixelSize: Theme.fontSmall
        wrapMode: Text.Wrap
        elide: Text.ElideNone
    }
}
