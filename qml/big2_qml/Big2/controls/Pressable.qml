import QtQuick
import QtQuick.Templates as T
import Big2

// What every button shares: a rounded face that answers to hover, press and the keyboard.
T.Button {
    id: root

    property color fill: Theme.well
    property color outline: "transparent"
    property real radius: height / 2

    implicitWidth: Math.max(Theme.target, implicitContentWidth + leftPadding + rightPadding)
    implicitHeight: Math.max(Theme.target, implicitContentHeight + topPadding + bottomPadding)
    hoverEnabled: true
    opacity: enabled ? 1 : 0.42
    scale: down ? 0.97 : 1
    Accessible.name: text
    Keys.onReturnPressed: click()
    Keys.onEnterPressed: click()

    background: Rectangle {
        radius: root.radius
        color: root.fill
        border.color: root.outline
        border.width: root.outline.a > 0 ? Math.round(1.4 * Theme.dp) : 0

        Behavior on color { ColorAnimation { duration: Theme.quick } }

        Rectangle {
            anchors.fill: parent
            radius: root.radius
            color: Theme.raised
            visible: root.enabled && (root.hovered || root.down)
        }
        FocusRing { visible: root.visualFocus }
    }

    Behavior on scale { NumberAnimation { duration: Theme.quick } }
    Behavior on opacity { NumberAnimation { duration: Theme.quick } }

    HoverHandler { cursorShape: Qt.PointingHandCursor }
}
