pragma ComponentBehavior: Bound
import QtQuick
import Big2
import Big2.Backend
import "../controls"

// A lobby's people round their table, in the order of play.
RoundTable {
    id: root

    required property LobbyViewModel lobby
    // The table stays still for the host, so that two who swap are seen to.
    readonly property int nearest: lobby.hosting ? 0 : lobby.ownSeat

    signal personWanted(string person)

    function place(seat: real): point {
        return spot((seat - nearest) / Math.max(1, lobby.seats.count) * (lobby.clockwise ? -1 : 1));
    }

    // The host needs room for the buttons between the seats.
    implicitHeight: (!Theme.low ? 340 : lobby.hosting ? 310 : 270) * Theme.dp
    seatSize: Qt.size(Math.min(0.32 * width, 190 * Theme.dp), 0.88 * faceSize + 1.15 * (Theme.fontBody + Theme.fontSmall) + (Theme.phone ? 8 : 16) * Theme.dp)

    Repeater {
        model: root.lobby.seats

        Seat {
            x: root.place(index).x - width / 2
            y: root.place(index).y - height / 2
            width: root.seatSize.width
            height: root.seatSize.height
            faceSize: root.faceSize
            lobby: root.lobby
            onChosen: root.personWanted(seat.person)
        }
    }
    Repeater {
        model: root.lobby.hosting ? root.lobby.seats.count - 1 : 0

        IconButton {
            required property int index
            readonly property point at: root.place(index + 0.5)
            readonly property list<string> names: root.lobby.seats.items.map(seat => seat.name)

            objectName: `moveUp:${index + 1}`
            x: at.x - width / 2
            y: at.y - height / 2
            fill: Theme.woodDark
            outline: Qt.alpha(Theme.goldDark, 0.6)
            iconName: "swap"
            text: qsTr("Swap the seats of %1 and %2").arg(names[index]).arg(names[index + 1])
            onClicked: root.lobby.moveUp(index + 1)
        }
    }
}
