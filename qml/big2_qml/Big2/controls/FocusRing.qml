import QtQuick
import Big2

// Goes round a Rectangle, to show where the keyboard is.
Rectangle {
    anchors.fill: parent
    anchors.margins: -3 * Theme.dp
    radius: (parent as Rectangle).radius + 3 * Theme.dp
    color: "transparent"
    border.color: Theme.text
    border.width: 2 * Theme.dp
}
