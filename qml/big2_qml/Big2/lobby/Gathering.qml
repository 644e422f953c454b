pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import Big2.art

// Who will sit where, seen from the player's own seat.
Item {
    id: root

    required property var seats
    required property bool clockwise
    readonly property int own: Math.max(0, seats.findIndex(seat => seat.mine))

    Layout.fillWidth: true
    implicitHeight: 204 * Theme.dp

    Rectangle {
        id: board

        anchors.centerIn: parent
        width: 400 * Theme.dp
        height: 140 * Theme.dp
        radius: height / 2
        color: Theme.well
        border.color: Qt.alpha(Theme.gold, 0.45)
        border.width: 2 * Theme.dp

        Repeater {
            model: 3

            CardBack {
                required property int index

                anchors.centerIn: parent
                anchors.horizontalCenterOffset: (index - 1) * 16 * Theme.dp
                width: 44 * Theme.dp
                rotation: (index - 1) * 14
            }
        }
        Repeater {
            model: root.seats.length

            Face {
                required property int index
                readonly property var seat: root.seats[index] ?? {}
                readonly property real angle: 2 * Math.PI * (index - root.own) / Math.max(1, root.seats.length) * (root.clockwise ? -1 : 1)

                x: (board.width * (1 + Math.sin(angle)) - width) / 2
                y: (board.height * (1 + Math.cos(angle)) - height) / 2
                width: (seat.level || !seat.here ? 44 : 64) * Theme.dp
                avatar: seat.avatar ?? 0
                picture: seat.picture ?? ""

                Behavior on width { NumberAnimation { duration: Theme.slide } }
            }
        }
    }
}
