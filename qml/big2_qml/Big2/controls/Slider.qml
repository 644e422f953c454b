import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Big2

T.Slider {
    id: root

    Layout.fillWidth: true
    implicitHeight: Theme.target
    snapMode: T.Slider.SnapAlways
    opacity: enabled ? 1 : 0.42

    background: Rectangle {
        y: (root.height - height) / 2
        width: root.width
        height: 8 * Theme.dp
        radius: height / 2
        color: Theme.line

        Rectangle {
            width: root.visualPosition * parent.width
            height: parent.height
            radius: height / 2
            color: Theme.gold
        }
    }

    handle: Rectangle {
        x: root.visualPosition * (root.width - width)
        y: (root.height - height) / 2
        width: 28 * Theme.dp
        height: width
        radius: width / 2
        color: Theme.gold

        FocusRing { visible: root.visualFocus }
    }
}
