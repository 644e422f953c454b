import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../controls"
import "../lobby"

// The player as a server knows them: face, name and record.
Panel {
    id: root

    required property ListEntry person
    property alias showsFace: room.visible

    tint: Theme.mulberry
    fills: true

    Item {
        id: room

        Layout.fillWidth: true
        Layout.fillHeight: true
        implicitHeight: 90 * Theme.dp

        Face {
            id: face

            anchors.centerIn: parent
            width: Math.min(0.7 * parent.width, parent.height, 340 * Theme.dp)
            avatar: root.person.avatar
            picture: root.person.picture
        }
    }
    Caption {
        title: root.person.name
        text: root.person.detail
        // The name stays with the face in a tall card.
        transform: Translate { y: -Math.max(0, room.visible ? (room.height - face.height) / 2 - Theme.gap : 0) }
    }
}
