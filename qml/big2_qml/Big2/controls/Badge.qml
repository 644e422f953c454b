import QtQuick
import Big2
import Big2.art

// A small round mark on a face: a number or an icon.
Rectangle {
    id: root

    property string text
    property string iconName
    property bool lit
    readonly property color ink: lit ? Theme.ink : Theme.text

    height: width
    radius: width / 2
    color: lit ? Theme.gold : Theme.deep
    border.color: lit ? Theme.goldEdge : Theme.line

    Figure {
        anchors.centerIn: parent
        text: root.text
        color: root.ink
        font.pixelSize: 0.7 * root.width
        Accessible.ignored: true
    }
    Icon {
        anchors.centerIn: parent
        width: 0.66 * root.width
        name: root.iconName
        color: root.ink
    }
}
