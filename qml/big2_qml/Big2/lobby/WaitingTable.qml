pragma ComponentBehavior: Bound
import QtQuick
import Big2

// The player at a table whose other seats are still to fill.
RoundTable {
    id: root

    property alias avatar: face.avatar
    property alias picture: face.picture
    property int seats: 4
    property bool seated: true
    // People in the other seats, whose faces are not known yet.
    property int others

    Repeater {
        model: Math.max(0, root.seats - (root.seated ? 1 : 0))

        FreeSeat {
            required property int index
            readonly property point at: root.spot((index + 1) / root.seats)

            x: at.x - width / 2
            y: at.y - width / 2
            width: root.faceSize
            iconName: "person"
            iconColor: index < root.others ? Theme.gold : Qt.lighter(Theme.felt, 1.4)
        }
    }
    Face {
        id: face

        x: (root.width - width) / 2
        y: root.spot(0).y - width / 2
        width: root.faceSize
        visible: root.seated
    }
}
