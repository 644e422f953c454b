import QtQuick
import Big2

Transition {
    id: root

    property bool entering

    NumberAnimation {
        property: "opacity"
        from: root.entering ? 0 : 1
        to: root.entering ? 1 : 0
        duration: Theme.slide
        easing.type: root.entering ? Easing.InOutQuad : Easing.OutCubic
    }
}
