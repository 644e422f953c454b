import QtQuick
import QtQuick.Layouts
import Big2
import Big2.art

// A table seen from above, as large as fits with room for a seat on each side.
Item {
    id: root

    readonly property real faceSize: Math.round(Math.max(44 * Theme.dp, Math.min(0.19 * height, 0.17 * width, 128 * Theme.dp)))
    property size seatSize: Qt.size(faceSize, faceSize)
    // How far above a seat's middle the table's edge passes.
    readonly property real lift: (seatSize.height - faceSize) / 4
    readonly property real across: Math.max(1, Math.min(width - seatSize.width, 2.1 * (height - seatSize.height)) / 2)
    readonly property real down: Math.max(1, Math.min((height - seatSize.height) / 2, 1.2 * across))
    readonly property real wood: 0.17 * faceSize

    // The point on the edge that is this share of the way round, anticlockwise from the bottom.
    function spot(share: real): point {
        return Qt.point(width / 2 + across * Math.sin(2 * Math.PI * share), height / 2 + down * Math.cos(2 * Math.PI * share));
    }

    Layout.fillWidth: true
    Layout.fillHeight: true
    implicitHeight: 180 * Theme.dp

    TableTop {
        x: (root.width - width) / 2
        y: (root.height - height) / 2 - root.lift
        width: 2 * root.across + root.wood
        height: 2 * root.down + root.wood
    }
    CardFan {
        anchors.centerIn: parent
        width: 1.5 * root.across - root.seatSize.width
        height: Math.min(1.3 * root.faceSize, 0.75 * (2 * root.down - root.seatSize.height))
        cards: [-1, -1, -1]
        spread: 11
    }
}
