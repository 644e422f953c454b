pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import Big2.art

// The player, calling out to whoever is near.
Item {
    id: root

    property alias avatar: face.avatar

    Layout.fillWidth: true
    implicitHeight: 220 * Theme.dp

    Repeater {
        model: 3

        Rectangle {
            required property int index

            anchors.centerIn: parent
            width: (116 + 44 * index) * Theme.dp
            height: width
            radius: width / 2
            color: Qt.alpha(Theme.gold, 0.04)
            border.color: Qt.alpha(Theme.gold, 0.5 - 0.17 * index)
            border.width: 1.5 * Theme.dp
        }
    }
    Avatar {
        id: face

        anchors.centerIn: parent
        width: 80 * Theme.dp
    }
}
