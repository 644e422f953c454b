import QtQuick
import Big2.Backend

// The player's own picture and score, in a corner.
Item {
    id: root

    required property SeatViewModel seat
    required property TableGeometry geometry
    required property bool yours

    readonly property bool inRow: geometry.portrait
    readonly property real size: inRow ? Math.min(height * 0.9, width * 0.32) : Math.min(geometry.avatarSize, height * 0.54)

    objectName: "seat:0"
    x: geometry.me.x
    y: geometry.me.y
    width: geometry.me.width
    height: geometry.me.height
    Accessible.role: Accessible.StaticText
    Accessible.name: yours ? qsTr("Your score: %1").arg(seat.score) : `${seat.name}: ${seat.score}`

    Portrait {
        x: root.inRow ? 2 : (root.width - width) / 2
        y: root.inRow ? (root.height - height) / 2 : words.y - height * 1.12
        width: root.size
        seat: root.seat
        lit: root.seat.toMove
    }
    NameAndScore {
        id: words

        x: root.inRow ? root.size * 1.25 : 0
        y: root.inRow ? (root.height - height) / 2 : root.height - height
        width: root.width - x
        alignment: root.inRow ? Text.AlignLeft : Text.AlignHCenter
        seat: root.seat
        lit: root.seat.toMove
        name: root.seat.toMove && root.yours ? qsTr("Your turn") : root.seat.name
    }
}
