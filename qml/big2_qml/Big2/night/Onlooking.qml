import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../controls"
import "../table"

// What a table has in place of a hand: who waits for a seat, and either the player's own part or,
// in the middle of the room, how to join.
Item {
    id: root

    required property VisitViewModel visit
    required property TableGeometry geometry
    readonly property EveningViewModel evening: visit.evening

    signal peopleWanted

    ColumnLayout {
        x: root.geometry.bench.x
        y: root.geometry.bench.y + root.geometry.bench.height - height
        width: root.geometry.bench.width
        spacing: root.geometry.gap

        Paragraph {
            objectName: "comingIn"
            visible: text !== "" && !Theme.phone
            text: root.evening.changes
            color: Theme.gold
            font.pixelSize: Theme.fontBody
            font.bold: true
        }
        Bench {
            Layout.fillWidth: true
            Layout.maximumWidth: implicitWidth
            evening: root.evening
            worded: !Theme.narrow
            faceSize: (Theme.phone ? 34 : 56) * Theme.dp
            onClicked: root.peopleWanted()
        }
    }
    Item {
        x: root.geometry.aside.x
        y: root.geometry.aside.y
        width: root.geometry.aside.width
        height: root.geometry.aside.height

        Pill {
            objectName: "ownPart"
            anchors.right: parent.right
            anchors.bottom: parent.bottom
            anchors.bottomMargin: Math.max(0, (Theme.target - height) / 2)
            maxWidth: parent.width
            text: root.evening.status
            textColor: Theme.gold
            font.pixelSize: Theme.phone ? Theme.fontSmall : Theme.fontLarge
            font.bold: true
            onTextChanged: if (text !== "") Accessible.announce(text)
        }
        JoinCard {
            anchors.fill: parent
            visible: root.evening.inTheMiddle
            lobby: root.visit.lobby
            locked: root.evening.locked
        }
    }
}
