pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Big2
import Big2.Backend
import "../controls"
import "sentences.js" as Sentences

// What players say, and why play has stopped. Both show above any sheet, a result included.
Item {
    id: root

    required property TableViewModel table
    required property TableGeometry geometry

    parent: T.Overlay.overlay
    z: 5

    Repeater {
        model: root.table.seats

        Pill {
            id: bubble

            required property SeatViewModel modelData
            readonly property rect me: root.geometry.me
            readonly property point at: modelData.place === 0 ? Qt.point(me.x + me.width / 2, me.y - height / 2) : root.geometry.seats[modelData.place]

            objectName: `said:${modelData.place}`
            x: Math.max(root.geometry.edge, Math.min(at.x - width / 2, root.geometry.width - root.geometry.edge - width))
            y: at.y - height / 2 + (modelData.place === 2 ? root.geometry.avatarSize * 0.7 : root.geometry.avatarSize * 0.25)
            color: Theme.cardFace
            border.color: Theme.gold
            textColor: Theme.ink
            font.pixelSize: Theme.fontBody
            scale: 0.6 + 0.4 * opacity

            Connections {
                target: bubble.modelData

                function onSaid(text: string) {
                    bubble.text = text;
                    bubble.Accessible.announce(Sentences.filled(qsTr("%1 says: %2"), [bubble.modelData.name, text]));
                    reading.restart();
                }
            }
            Timer {
                id: reading

                interval: 2600
                onTriggered: bubble.text = ""
            }
        }
    }
    Pill {
        objectName: "banner"
        x: (root.geometry.width - width) / 2
        y: Theme.low ? root.geometry.edge : root.geometry.ring.y
        maxWidth: Math.min(root.geometry.width - 2 * root.geometry.edge, 520 * Theme.dp)
        text: root.table.banner
        color: Theme.alarm
        border.color: Theme.text
        font.pixelSize: Theme.fontBody
        onTextChanged: if (text !== "") Accessible.announce(text)
    }
}
